import { gzipSync } from "node:zlib";
import { readFolder } from "../files.ts";
import { BUILT_SYSTEM } from "../paths.ts";

/** In bytes. Scripts count gzipped, as a browser fetches them. */
export const SIZE_GOALS = { scripts: 300_000, folder: 15_000_000 };

const total = (files: readonly Uint8Array[]) => files.reduce((sum, { length }) => sum + length, 0);

export function builtSizes() {
  const files = [...readFolder(BUILT_SYSTEM)];
  return {
    scripts: total(files.flatMap(([name, bytes]) => (name.endsWith(".mjs") ? gzipSync(bytes) : []))),
    folder: total(files.flatMap(([name, bytes]) => (name.endsWith(".map") ? [] : bytes))),
  };
}
