import { readFolder } from "../files.ts";
import { BUILT_SYSTEM, SYSTEM_ID } from "../paths.ts";

/** In bytes, uncompressed. */
export const SIZE_GOALS = { playerScript: 250_000, folder: 3_000_000 };

export const PLAY_CHUNK = /^scripts\/play-[\w-]+\.mjs$/;

/** The entry, and the one chunk that it imports. Every other chunk is fetched only when a GM needs it. */
export function isPlayerScript(file: string): boolean {
  return file === `${SYSTEM_ID}.mjs` || PLAY_CHUNK.test(file);
}

function bytesOf(isCounted: (file: string) => boolean): number {
  return [...readFolder(BUILT_SYSTEM)].reduce((sum, [file, { length }]) => sum + (isCounted(file) ? length : 0), 0);
}

export function builtSizes() {
  return {
    playerScript: bytesOf(isPlayerScript),
    folder: bytesOf((file) => !file.endsWith(".map")),
  };
}
