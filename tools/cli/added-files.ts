import fs from "node:fs";
import path from "node:path";

/** Foundry renames a pack's files as it runs, and those of two versions must never be mixed. */
const DATABASE_FILE = /^(CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(ldb|log|sst))$/;

const statOf = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false });

/** The files, folders and links in an installed copy that a build does not have, as relative paths. */
export function addedFiles(installed: string, build: string): string[] {
  if (!statOf(installed)?.isDirectory()) return [];
  const isPack = fs.existsSync(path.join(build, "CURRENT"));
  return fs.readdirSync(installed, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    const built = statOf(path.join(build, name));
    if (!built) return isPack && DATABASE_FILE.test(name) ? [] : [name];
    if (!entry.isSymbolicLink() && entry.isDirectory() !== built.isDirectory()) {
      throw new Error(`${path.join(installed, name)} has a name that the new version needs. Move it elsewhere first.`);
    }
    return addedFiles(path.join(installed, name), path.join(build, name)).map((inner) => path.join(name, inner));
  });
}
