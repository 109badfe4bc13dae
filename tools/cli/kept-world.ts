import fs from "node:fs";
import path from "node:path";
import { at, InputError } from "../errors.ts";
import { remove } from "../files.ts";

export const DEFAULT_WORLD_FILE = ".skillwright/world.json";

function isAnotherProcess(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Two servers would write over each other's world, so a lock file names the process that has it. */
export function holdWorld(file: string): void {
  const lock = `${file}.lock`;
  at(file, () => {
    if (fs.existsSync(lock) && isAnotherProcess(Number(fs.readFileSync(lock, "utf8")))) {
      throw new InputError(
        `Another preview has this world open. Stop it, or use --world. If none runs, delete ${lock}.`,
      );
    }
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(lock, String(process.pid));
  });
  process.once("exit", () => remove(lock));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit());
}

/** Renames the world, if there is one, and returns its new path. */
export function setWorldAside(file: string): string | undefined {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const { dir, name, ext } = path.parse(file);
  const aside = path.join(dir, `${name}-${new Date().toISOString().replace(/[:.]/g, "-")}${ext}`);
  at(file, () => fs.renameSync(file, aside));
  return aside;
}
