import path from "node:path";
import { listFiles } from "../files.ts";

/** The files in one kind of folder of every ruleset, as paths from the root. */
function rulesetFiles(root: string, folder: "lang" | "styles"): string[] {
  const files = listFiles(path.join(root, "src/rulesets"));
  return files.filter((file) => file.split("/")[1] === folder).map((file) => `src/rulesets/${file}`);
}

/** The shared `lang/<language>/*.json`, then each ruleset's `lang/<language>.json`. */
export function languageFiles(root: string): string[] {
  const shared = listFiles(path.join(root, "lang")).map((file) => `lang/${file}`);
  return [...shared, ...rulesetFiles(root, "lang")].filter((file) => file.endsWith(".json"));
}

export function rulesetStyles(root: string): string[] {
  return rulesetFiles(root, "styles");
}

/** All of src/ but words and styles, which are built without the bundler. */
export function scriptFiles(root: string): string[] {
  const others = new Set([...languageFiles(root), ...rulesetStyles(root)]);
  return listFiles(path.join(root, "src"))
    .map((file) => `src/${file}`)
    .filter((file) => !others.has(file));
}
