import { parseAst } from "vite";
import { expect, it } from "vitest";
import { arrows } from "../../tools/build/arrows.ts";

const converted = (code: string): string => arrows().renderChunk.call({ parse: parseAst }, code).code;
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
  expect(converted(code)).not.toContain("function");
  expect(await resultOf(converted(code))).toBe(expected);
});

it.each([
  "function own() { return this; }",
  "function all() { return arguments; }",
  "function made() { return new.target; }",
  "function* each() { yield 1; }",
])("leaves %s alone", (declaration) => {
  const code = `let first;\n${declaration}`;
  expect(converted(code)).toBe(code);
});
