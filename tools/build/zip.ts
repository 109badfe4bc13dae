import { zipSync } from "fflate";
import { readFolder } from "../files.ts";

// A zip stores local time, so a date given in local time makes the same bytes in every time zone.
const FIXED_TIME = new Date(2000, 0, 1, 12);

/** The same files always give the same bytes. Source maps are left out. */
export function zipFolder(folder: string): Uint8Array {
  const files = [...readFolder(folder)].filter(([file]) => !file.endsWith(".map"));
  return zipSync(Object.fromEntries(files), { level: 9, mtime: FIXED_TIME });
}
