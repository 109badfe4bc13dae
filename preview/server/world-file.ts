import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { WorldData } from "../shared/protocol.ts";
import { parseWorld } from "./world-data.ts";

export function readWorldFile(file: string): WorldData | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return parseWorld(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} cannot be opened as a world (${String(cause)}). Move it away to start afresh.`, { cause });
  }
}

/** Writes beside the file and renames, so that an interruption leaves the last world whole. */
export function writeWorldFile(file: string, world: WorldData): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world));
  renameSync(`${file}.new`, file);
}
