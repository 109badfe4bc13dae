import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readFolder, remove, writeFile } from "../../tools/files.ts";

/** A folder with these files, removed when the test ends. A name that ends in a slash is an empty folder. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "skillwright-test-")));
  onTestFinished(() => remove(folder));
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith("/")) fs.mkdirSync(path.join(folder, name), { recursive: true });
    else writeFile(path.join(folder, name), content);
  }
  return folder;
}

export function contentsOf(folder: string) {
  return Object.fromEntries([...readFolder(folder)].map(([name, content]) => [name, content.toString()]));
}
