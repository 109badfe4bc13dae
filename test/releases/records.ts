// What each release has promised: test/fixtures/releases/<version>.names.txt and <version>.world.json.
import { appendFileSync, existsSync } from "node:fs";
import path from "node:path";
import { listFiles, readJson, readText, writeFile } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

type Kind = "names.txt" | "world.json";

const FOLDER = path.join(ROOT, "test/fixtures/releases");

export const VERSION: string = readJson(ROOT, "package.json").version;

/** Each version's record of one kind. */
export function records(kind: Kind): { version: string; text: string }[] {
  const files = listFiles(FOLDER).filter((file) => file.endsWith(`.${kind}`));
  return files.map((file) => ({ version: file.replace(`.${kind}`, ""), text: readText(FOLDER, file) }));
}

export const namesIn = (recorded: { text: string }[]) =>
  recorded.flatMap(({ text }) => text.split(/\r?\n/).filter(Boolean));

/** A record only ever grows, since worlds and macros may hold whatever has been in it. */
export function recordNames(names: string[]) {
  appendFileSync(path.join(FOLDER, `${VERSION}.names.txt`), names.map((name) => `${name}\n`).join(""));
}

export function recordWorld(text: string) {
  const file = path.join(FOLDER, `${VERSION}.world.json`);
  if (existsSync(file)) throw new Error(`${VERSION} has its world already. Set the next version first.`);
  writeFile(file, text);
}
