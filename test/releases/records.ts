// What each release has promised: test/fixtures/releases/<version>.names.txt and <version>.world.json.
import { execFileSync } from "node:child_process";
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

/** Writes this version's record. That of a version which has been tagged is never written again. */
export function record(kind: Kind, text: string) {
  if (execFileSync("git", ["tag", "--list", `v${VERSION}`], { cwd: ROOT }).length) {
    throw new Error(`v${VERSION} has been released. Set the next version first, as docs/releasing.md says.`);
  }
  writeFile(path.join(FOLDER, `${VERSION}.${kind}`), text);
}
