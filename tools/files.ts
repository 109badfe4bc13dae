import fs from "node:fs";
import path from "node:path";
import { at } from "./errors.ts";

/** Contents by relative path. */
export type Files = Map<string, string | Buffer>;

/** The files under a folder, if it exists: sorted, relative and with forward slashes on every platform. */
export function listFiles(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();
}

export function readFolder(folder: string): Map<string, Buffer> {
  return new Map(listFiles(folder).map((file) => [file, fs.readFileSync(path.join(folder, file))]));
}

export function readText(root: string, file: string): string {
  return new TextDecoder().decode(fs.readFileSync(path.resolve(root, file)));
}

export function readJson(root: string, file: string): unknown {
  return at(file, (): unknown => JSON.parse(readText(root, file)));
}

/** Leaves an unchanged file alone, so that Foundry hot reloads only what changed. */
export function writeFile(file: string, content: string | Uint8Array): void {
  if (fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(content))) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

export function writeJson(file: string, data: unknown): void {
  writeFile(file, `${JSON.stringify(data, null, 2)}\n`);
}

/** Makes a folder hold these files and no others. */
export function writeFolder(folder: string, files: Files): void {
  for (const file of listFiles(folder)) if (!files.has(file)) remove(path.join(folder, file));
  for (const [file, content] of files) writeFile(path.join(folder, file), content);
}

/** Removes a link itself, never what it points to. */
export function remove(target: string): void {
  fs.rmSync(target, { recursive: true, force: true });
}
