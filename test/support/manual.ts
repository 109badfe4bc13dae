// Reads the README and the docs, for the tests that keep them true.
import path from "node:path";
import { marked } from "marked";
import { listFiles, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const DOCS = listFiles(path.join(ROOT, "docs")).filter((file) => file.endsWith(".md"));

export const PAGES = ["README.md", "CHANGELOG.md", "CREDITS.md", ...DOCS.map((file) => `docs/${file}`)];

export const tokensOf = (page: string) => marked.lexer(readText(ROOT, page));

/** Every block of code, named by its page and the heading above it. */
export const EXAMPLES = PAGES.flatMap((page) => {
  let heading = "";
  return tokensOf(page).flatMap(({ type, text, lang }) => {
    if (type === "heading") heading = text;
    return type === "code" ? { name: `${path.basename(page)}: ${heading}`, lang, text } : [];
  });
});

export const example = (name: string) => EXAMPLES.find((each) => each.name === name).text;

const isLibraryUse = ({ text }) => text.includes('from "skillwright/engine"');

export const LIBRARY_EXAMPLES = EXAMPLES.filter(isLibraryUse);
export const MACRO_EXAMPLES = EXAMPLES.filter((each) => each.lang === "js" && !isLibraryUse(each));

/**
 * An example as the body of an async function. Its imports are looked up in `modules`, and each line of the form
 * `expression; // → value` adds both to `claims`.
 */
export function runnable(text: string): string {
  return text
    .replace(/^import (\{.+\}) from (".+");$/gm, "const $1 = modules[$2];")
    .replace(/^(.+); \/\/ → (.+)$/gm, "claims.push([$1, $2]);");
}

const AsyncFunction = async function () {}.constructor;

/** Runs code in this process, with these names in scope. */
export const runWith = (scope: object, code: string) =>
  new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope));
