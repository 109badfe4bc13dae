import { parseAst } from "vite";
import { expect, it } from "vitest";
import { arrows } from "../../tools/build/arrows.ts";
import { sharedStrings } from "../../tools/build/shared-strings.ts";

const using = (plugin) => (code: string) => plugin.renderChunk.call({ parse: parseAst }, code).code;
const withArrows = using(arrows());
const withSharedStrings = using(sharedStrings());
const resultOf = async (code: string) =>
  (await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`)).default;

it.each([
  ["a call ahead of the declaration", "export default twice(4);\nfunction twice(n, by = 2) { return n * by; }", 8],
  [
    "recursion",
    "export default f(4);\nfunction f(n) { return n ? n * g(n) : 1; }function g(n) { return f(n - 1); }",
    24,
  ],
  ["an async function", "export default await one();\nasync function one() { return await 1; }", 1],
])("makes arrows that allow %s", async (_name, code, expected) => {
  expect(withArrows(code)).not.toContain("function");
  expect(await resultOf(withArrows(code))).toBe(expected);
});

it.each([
  "function own() { return this; }",
  "function all() { return arguments; }",
  "function made() { return new.target; }",
  "function* each() { yield 1; }",
])("leaves %s alone", (declaration) => {
  const code = `let first;\n${declaration}`;
  expect(withArrows(code)).toBe(code);
});

it("writes a repeated string once, wherever a variable may stand", async () => {
  const code = `function pick(given = "a \\"long\\" text") { switch (given) { case'a "long" text': return'a "long" text'; } }
    export default [pick(), 'a "long" text'.length, "short", "short"];`;
  const shrunk = withSharedStrings(withArrows(code));
  expect(shrunk.match(/long/g)).toHaveLength(1);
  expect(await resultOf(shrunk)).toEqual(['a "long" text', 13, "short", "short"]);
});

it("leaves the names of properties and modules as they are", async () => {
  const code = `import "node:assert"; await import("node:assert");
    const { "node:assert": found } = { "node:assert": "node:assert" };
    export default [found, "node:assert"];`;
  const shrunk = withSharedStrings(code);
  expect(shrunk.match(/node:assert/g)).toHaveLength(5);
  expect(await resultOf(shrunk)).toEqual(["node:assert", "node:assert"]);
});
