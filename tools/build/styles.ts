import path from "node:path";
import { compileString } from "sass";
import { SYSTEM_ID } from "../paths.ts";
import { rulesetStyles } from "./sources.ts";

/** The shared styles, then each ruleset's `styles/_index.scss`, which can `@use` any shared file by its name. */
export function compileStyles(root: string): string {
  const entries = [SYSTEM_ID, ...rulesetStyles(root).filter((file) => file.endsWith("/styles/_index.scss"))];
  const source = entries.map((entry, index) => `@use "${entry}" as entry${index};`).join("\n");
  const loadPaths = [path.join(root, "styles"), root];
  return compileString(source, { loadPaths, style: "compressed", charset: false }).css;
}
