// The preview also fails any browser test that asks for a key which is missing. These checks reach the code that no test runs.
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { readFolder } from "../../tools/files.ts";
import { BUILT_SYSTEM, ROOT } from "../../tools/paths.ts";
import { RULESETS } from "../support/rulesets.ts";

const read = (folder, root = ROOT) =>
  [...readFolder(path.join(root, folder))].map(([file, bytes]) => [file, String(bytes)]);
const [scripts, templates] = [read("src").filter(([file]) => !/\/(lang|styles)\//.test(file)), read("templates")];
const source = [...scripts, ...templates].map(([, text]) => text).join("\n");

const keysOf = (value, at = []) =>
  typeof value === "string" ? [at.join(".")] : Object.keys(value).flatMap((key) => keysOf(value[key], [...at, key]));
const { SKILLWRIGHT, TYPES } = JSON.parse(Object.fromEntries(read("lang", BUILT_SYSTEM))["en.json"]);

/** A key as code may write it: also without the ruleset whose own wording it is, and without its plural form. */
function spellings(key) {
  const short = key.replace(/\.(one|other)$/, "");
  return [key, short].flatMap((form) => [form, form.replace(new RegExp(`^(${RULESETS.join("|")})\\.`), "")]);
}
const known = new Set(keysOf(SKILLWRIGHT).flatMap(spellings));
const matches = (pattern, text = source) => [...text.matchAll(pattern)].map(([, found]) => found);

test("every key that the code names has a text", () => {
  const named = [
    ...matches(/\b(?:t|counted|Refusal)\(\s*"([\w.]+)"/g),
    ...matches(/\bterm\([\w.]+, "([\w.]+)"/g),
    ...matches(/sw-t ["']([\w.]+)["']/g),
  ];
  expect(named.length).toBeGreaterThan(300);
  expect(named.filter((key) => !known.has(key))).toEqual([]);
});

test("every warning and error of the engine has a text", () => {
  const engine = scripts.flatMap(([file, text]) => (file.startsWith("engine/") ? text : [])).join("\n");
  const codes = matches(/(?:\bcode: |RuleError\(\s*)"(\w+)"/g, engine);
  expect(codes.length).toBeGreaterThan(30);
  expect(
    codes.filter((code) => !["Warning", "Error", "List.Problem"].some((part) => known.has(`${part}.${code}`))),
  ).toEqual([]);
});

test("every text is used", () => {
  const quoted = new Set(matches(/["'`](?:SKILLWRIGHT\.|\$\{[\w.]+\}\.)?([\w.]+?)(?=["'`]|\.?\$\{)/g));
  const words = new Set([...matches(/(\w+)/g), ...matches(/"([\w-]+)"/g), "FIELDS"]);
  const endings = new RegExp(`(${matches(/\}([A-Z]\w+)`/g).join("|")})$`);
  const isWord = (part) => words.has(part) || words.has(part.replace(endings, ""));
  /** Named whole, or built from a named start and words that the code has. */
  const isUsed = (parts) =>
    parts.some((_part, index) => {
      const start = parts.slice(0, index + 1).join(".");
      return quoted.has(start) && !RULESETS.includes(start) && parts.slice(index + 1).every(isWord);
    });
  const unused = (keys) => keys.filter((key) => !spellings(key).some((form) => isUsed(form.split("."))));
  expect(unused(["Sheet.neverWritten", "redux.Nowhere.label"])).toHaveLength(2);
  expect(unused(keysOf(SKILLWRIGHT))).toEqual([]);
});

test("every type has a name, and no other", () => {
  const { documentTypes } = JSON.parse(Object.fromEntries(read("", BUILT_SYSTEM))["system.json"]);
  const types = Object.entries(documentTypes).flatMap(([name, all]) =>
    Object.keys(all).map((type) => `${name}.${type}`),
  );
  expect(keysOf(TYPES).sort()).toEqual(types.sort());
});

test("no template holds words of its own", () => {
  const worded = templates.flatMap(([file, text]) => {
    const markup = text.replace(/<style>[^]*?<\/style>|\{\{!--[^]*?--\}\}|\{\{[^]*?\}\}+/g, "");
    const labels = matches(/\s(?:aria-label|alt|title|placeholder|data-tooltip(?:-text)?)="([^"]*)"/g, markup);
    const words = [markup.replace(/<[^>]*>/g, ""), ...labels].join(" ").match(/\p{L}{2,}/gu);
    return words ? `${file}: ${words.join(" ")}` : [];
  });
  expect(worded).toEqual([]);
});

test("no script outside the engine holds a phrase, but in an error for programmers", () => {
  const phrases = [];
  const NOT_FOR_USERS = ["contract/define-ruleset.ts"];
  for (const [file, text] of scripts.filter(([file]) => file.endsWith(".ts") && !file.startsWith("engine/"))) {
    if (NOT_FOR_USERS.includes(file)) continue;
    const visit = (node) => {
      const isForProgrammers = /^(new \w*Error|console\.\w+)\(/.test(
        ts.isCallLikeExpression(node) ? node.getText() : "",
      );
      if (isForProgrammers) return;
      const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
      if (isText && /\b[A-Z][a-z]+ [a-z]|\b[a-z]+ [a-z]+ [a-z]/.test(node.text)) phrases.push(`${file}: ${node.text}`);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  expect(phrases).toEqual([]);
});
