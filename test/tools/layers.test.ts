import { readFileSync } from "node:fs";
import path from "node:path";
import { Linter } from "eslint";
import typescript from "typescript-eslint";
import { expect, it } from "vitest";
import { LAYERS, layers } from "../../tools/lint/layers.js";
import { ROOT } from "../../tools/paths.ts";

function faults(file, code) {
  const config = {
    files: ["**/*.ts"],
    languageOptions: { parser: typescript.parser },
    plugins: { skillwright: { rules: { layers } } },
    rules: { "skillwright/layers": ["error", { root: ROOT }] },
  };
  return new Linter({ cwd: ROOT }).verify(code, config, path.join(ROOT, file)).map(({ message }) => message);
}

it.each([
  ["src/rulesets/index.ts", 'import "./redux/index.ts"'],
  ["src/engine/index.ts", 'export * as redux from "./redux/index.ts"'],
  ["src/rulesets/redux/a.ts", 'import "../../engine/redux/a.ts"'],
  ["src/sheets/a.ts", 'import "../checks/a.ts"'],
])("lets %s %s", (file, code) => {
  expect(faults(file, code)).toEqual([]);
});

it.each([
  ["src/items/a.ts", 'import "../sheets/a.ts"', "sheets is above items"],
  ["src/harm/a.ts", 'await import("../checks/a.ts")', "checks is above harm"],
  ["src/contract/a.ts", 'import type { A } from "../cards/a.ts"', "cards is above contract"],
  ["src/main.ts", 'import "./rulesets/redux/index.ts"', "Shared code never"],
  ["src/engine/core/a.ts", 'import type { A } from "../../platform/a.ts"', "The engine depends on nothing"],
  ["src/engine/core/a.ts", 'export * from "../redux/a.ts"', "Shared code never"],
  ["src/sheets/a.ts", 'import type { A } from "../rulesets/redux/a.ts"', "Shared code never"],
  ["src/rulesets/redux/a.ts", 'import "../../engine/sanctioned/a.ts"', "never imports another"],
  ["src/main.ts", 'import "../preview/a.ts"', "nothing from outside"],
  ["preview/a.ts", 'import "../src/main.ts"', "knows nothing of the system"],
  ["src/unplaced/a.ts", 'import "../items/a.ts"', "its place"],
])("stops %s: %s", (file, code, reason) => {
  expect(faults(file, code)).toEqual([expect.stringContaining(reason)]);
});

it("is in the order of the manual's table", () => {
  const manual = readFileSync(path.join(ROOT, "docs/architecture.md"), "utf8");
  expect(manual.match(/(?<=^\| `)\w+(?=\/)/gm)).toEqual(LAYERS);
});
