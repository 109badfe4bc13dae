import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import * as disciplines from "../../../src/engine/disciplines/index.ts";
import { nested } from "../../../src/engine/lists/entries.ts";
import * as lists from "../../../src/engine/lists/index.ts";
import * as redux from "../../../src/engine/redux/index.ts";
import * as sanctioned from "../../../src/engine/sanctioned/index.ts";
import * as simpleTwenty from "../../../src/engine/simpleTwenty/index.ts";
import * as skillTwenty from "../../../src/engine/skillTwenty/index.ts";

const { weapons, armour } = skillTwenty.listColumns;

describe("a plan", () => {
  const existing = [
    { name: "Axe", system: { key: "axe", skill: "melee", damage: "d8+1", lethal: true } },
    { name: "Bow", system: { key: "bow", skill: "ranged", damage: "1d6", lethal: true } },
    { name: "Cosh", system: { key: "sap", skill: "melee", damage: "1d4", lethal: false } },
  ];
  const planFor = (text) => lists.plan(lists.read(text, weapons).rows, existing, weapons);

  it("creates, updates or leaves each row, and takes a blank for no change", () => {
    const plan = planFor("Name,Skill,Damage,Lethal\nAxe,Melee,1d8 + 1,\nBow,Ranged,1d8,yes\nNet,Ranged,0,no");
    expect(plan).toMatchObject({
      create: [{ name: "Net" }],
      update: [{ entry: existing[1], differences: [{ field: "damage", from: "1d6", to: "1d8" }] }],
      unchanged: [{ entry: existing[0] }],
    });
  });

  it("renames by key", () => {
    expect(planFor("Name,Key,Skill,Damage\nLongbow,BOW,Ranged,1d6").update).toMatchObject([
      { differences: [{ field: "name", from: "Bow", to: "Longbow" }] },
    ]);
  });

  it("knows a renamed entry by its name, unless another row has its key", () => {
    expect(planFor("Name,Skill,Damage\nCosh,Melee,1d4")).toMatchObject({
      create: [],
      unchanged: [{ entry: existing[2] }],
    });
    expect(planFor("Name,Skill,Damage\nCosh,Melee,1d4\nSap,Melee,1d4").create).toMatchObject([{ name: "Cosh" }]);
  });
});

it("writes nothing that a spreadsheet would run, and leaves numbers as numbers", () => {
  const entry = { name: "=1+1", system: { key: "trap", defence: { laser: -2 }, description: " @SUM(A1)\n+2" } };
  const [, cells] = Papa.parse(lists.write([entry], armour), { delimiter: "," }).data;
  expect(cells).toEqual(["'=1+1", "", "", "-2", "", "", "", "trap", "'@SUM(A1)\n+2"]);
});

const texts = fc
  .string({ unit: fc.constantFrom(..."aé7 .“”,;|\"'=+-@#(\n\t") })
  .map((text) => text.trim())
  .filter(Boolean);
const lines = texts.map((text) => text.replace(/\s+/g, " "));

const ranges = fc
  .tuple(fc.integer({ min: 1, max: 500 }), fc.nat(4), fc.constantFrom("m", "ft"))
  .map(([near, times, units]) => ({ near, far: near * times, units }));

function valuesFor(column) {
  const { kind, field, choices, range } = column;
  if (kind === "text") return field === "name" ? lines : texts;
  if (kind === "list") return fc.uniqueArray(choices ? fc.constantFrom(...choices) : lines, { minLength: 1 });
  if (kind === "choice") return fc.constantFrom(...choices);
  if (kind === "integer") return fc.integer(range ?? { min: -99, max: 99 });
  if (kind === "damage") return fc.constantFrom("1d6", "2d4 - 1", "-1");
  if (kind === "money") return fc.integer({ min: 1, max: 1_000_000 });
  if (kind === "weight") return fc.integer({ min: 1, max: 99_999 }).map((hundredths) => hundredths / 100);
  if (kind === "range") return ranges;
  return kind === "key" ? fc.constantFrom("climb", "planBX", "colt45", "剣") : fc.boolean();
}

describe.each(Object.entries({ skillTwenty, simpleTwenty, disciplines, sanctioned, redux }))("%s", (_, ruleset) => {
  it.each(Object.entries(ruleset.listColumns))("%s read back as written, and change nothing", (_, columns) => {
    const entries = fc
      .record(Object.fromEntries(columns.map((column) => [column.field, valuesFor(column)])))
      .map(({ name, ...fields }) => ({ name, system: nested(Object.entries(fields)) }));
    const property = fc.property(
      fc.uniqueArray(entries, { minLength: 1, selector: (e) => e.system.key }),
      (written) => {
        const { rows, errors, warnings } = lists.read(lists.write(written, columns), columns);
        expect([errors, warnings]).toEqual([[], []]);
        expect(rows.map(({ name, system }) => ({ name, system }))).toEqual(written);
        expect(lists.plan(rows, written, columns)).toMatchObject({ create: [], update: [] });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
