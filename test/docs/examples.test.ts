// The examples that need a table are run by test/browser/shared/examples.test.ts.
import { expect, test } from "vitest";
import * as library from "../../src/engine/index.ts";
import { readJson } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { example, EXAMPLES, LIBRARY_EXAMPLES, PAGES, runnable, runWith, tokensOf } from "../support/manual.ts";

test.each(LIBRARY_EXAMPLES)("$name", async ({ text }) => {
  const claims = [];
  await runWith({ claims, modules: { "skillwright/engine": library } }, runnable(text));
  expect(claims).not.toEqual([]);
  for (const [actual, claimed] of claims) expect(actual).toEqual(claimed);
});

test("the sample list can be imported", () => {
  const [{ text }] = EXAMPLES.filter(({ lang }) => lang === "csv");
  const { rows, errors, warnings } = library.lists.read(text, library.skillTwenty.listColumns.weapons);
  expect([rows.map(({ name }) => name), errors, warnings]).toEqual([["Axe", "Stunner"], [], []]);
});

test("the sample migration renames its field, once", async () => {
  const migration = await runWith({}, `return ${example("data.md: Adding a migration")}`);
  const system = { amount: 3 };
  migration.Item(system, "gear");
  migration.Item(system, "gear");
  expect(system).toEqual({ quantity: 3 });
});

test("no other example is left unrun", () => {
  const others = EXAMPLES.filter(({ lang }) => !["js", "sh", "csv", "mermaid", "text", "", undefined].includes(lang));
  expect(others.map(({ name }) => name)).toEqual([
    "data.md: Adding a migration",
    "preview.md: Browser tests",
    "releasing.md: Roll tables",
    "releasing.md: Adventures",
  ]);
});

test("every npm script that the manual names exists", () => {
  const manual = PAGES.flatMap(tokensOf).map(({ raw }) => raw);
  const named = Array.from(manual.join("").matchAll(/npm run ([\w:]+)/g), ([, script]) => script);
  expect(named).toContain("release");
  expect(named.filter((script) => !(script in readJson(ROOT, "package.json").scripts))).toEqual([]);
});
