import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { WorldData } from "../shared/protocol.ts";
import { parseWorld } from "./world-data.ts";

export function readWorldFile(file: string): WorldData | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return parseWorld(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    const advice = "It was left as it is. The option --fresh sets it aside and starts a new world.";
    throw new Error(`${file} cannot be opened as a world (${String(cause)}). ${advice}`, { cause });
  }
}

/** Writes beside the file and renames, so that an interruption leaves the last world whole. */
export function writeWorldFile(file: string, world: WorldData): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(world));
    renameSync(`${file}.new`, file);
  } catch (error) {
    // The tabs already have the change, and the next write tries again.
    console.error(`The world could not be saved in ${file}: ${String(error)}`);
  }
}
