import { expect, test } from "vitest";
import { readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { packOf, RULESETS } from "../support/rulesets.ts";
import { publicNames } from "./public-names.ts";
import { namesIn, records } from "./records.ts";

const current = await publicNames();
/** Fields that a migration has moved, with an upgrade step in the changelog. */
const MOVED = /^field (\w+\.(ledger|applied)\.\*|disciplinesWeapon\.weight = \w+)$/;
const recorded = namesIn(records("names.txt")).filter((name) => !MOVED.test(name));
const without = (names, others) => names.filter((name) => !others.includes(name));

test("no public name has gone", () => {
  expect(recorded.length).toBeGreaterThan(1000);
  const advice = "Worlds, macros and modules hold these, so put them back (docs/data.md, What every release keeps)";
  expect(without(recorded, current), advice).toEqual([]);
});

test("every public name is recorded", () => {
  const advice = 'Once released these stay for ever. If they are well chosen, run "npm run record -- names"';
  expect(without(current, recorded), advice).toEqual([]);
});

test("the pages for macro and module authors give every name that a script may use", () => {
  const words = new Set(
    ["api", "modules"]
      .map((page) => readText(ROOT, `docs/${page}.md`))
      .join()
      .match(/[\w<>-]+/g),
  );
  const anyRuleset = new RegExp(`^(${RULESETS.join("|")})`);
  const anyPack = new RegExp(`^(${RULESETS.map((id) => packOf(id, "")).join("|")})`);
  const isGiven = (name) => {
    const word = name.split(" ")[1].split(".").at(-1);
    return [word, word.replace(anyRuleset, "<id>"), word.replace(anyPack, "<kebab-id>-")].some((form) =>
      words.has(form),
    );
  };
  expect(current.filter((name) => !/^(field|entry|command) /.test(name) && !isGiven(name))).toEqual([]);
});
