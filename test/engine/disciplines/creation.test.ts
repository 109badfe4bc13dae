import fc from "fast-check";
import { expect, it } from "vitest";
import { TOUGHNESSES } from "../../../src/engine/core/creation.ts";
import * as rules from "../../../src/engine/disciplines/index.ts";

const { ABILITIES, DISCIPLINE_KEYS, newCharacter, creationSteps, finishCreation } = rules;
const warningsOf = (build) => creationSteps(build).flatMap(({ warnings }) => warnings.map(({ code }) => code));
const column = (build, field) => ABILITIES.map((ability) => build.abilities[ability][field]);
const total = (values) => values.reduce((a, b) => a + b);

function expectLegal(build) {
  expect(total(column(build, "value"))).toBe(2);
  expect(new Set(build.disciplines).size).toBe(Math.min(24, 4 + build.feats - Number(build.dodge)));
  expect(total(column(build, "primary"))).toBe(Math.min(12, Math.floor(build.level / 3)));
  expect(total(column(build, "secondary"))).toBe(Math.min(6, Math.floor(build.level / 4)));
  expect(Math.max(...column(build, "primary"))).toBeLessThanOrEqual(2);
  expect(Math.max(...column(build, "secondary"))).toBeLessThanOrEqual(1);
  expect(creationSteps(build).filter(({ done, warnings }) => !done || warnings.length)).toEqual([]);
}

it("asks a blank character for two ability points and four disciplines", () => {
  const open = creationSteps(newCharacter()).filter(({ done }) => !done);
  expect(open.map(({ key, budget }) => [key, budget.total])).toEqual([
    ["abilityBonuses", 2],
    ["disciplines", 4],
  ]);
});

it("warns of overspending, a rank over its cap and Dodge without a feat", () => {
  expect(warningsOf(newCharacter({ abilities: { str: { value: 4 }, int: { value: -2 } } }))).toEqual([]);
  expect(warningsOf(newCharacter({ abilities: { str: { value: 3 } } }))).toEqual(["overspent"]);
  expect(warningsOf(newCharacter({ level: 12, abilities: { str: { primary: 3 } } }))).toEqual(["primaryOverCap"]);
  expect(warningsOf(newCharacter({ dodge: true }))).toEqual(["dodgeWithoutFeat"]);
});

it("finishes any legal start legally, and keeps every choice", () => {
  const row = fc.record(
    { value: fc.integer({ min: -2, max: 2 }), primary: fc.nat(2), secondary: fc.nat(1) },
    { requiredKeys: [] },
  );
  const starts = fc
    .record({
      level: fc.integer({ min: 1, max: 45 }),
      abilities: fc.dictionary(fc.constantFrom(...ABILITIES), row),
      disciplines: fc.uniqueArray(fc.constantFrom(...DISCIPLINE_KEYS), { maxLength: 6 }),
      feats: fc.nat(25),
      dodge: fc.boolean(),
    })
    .map(newCharacter)
    .filter((start) => warningsOf(start).length === 0);
  fc.assert(
    fc.property(starts, (start) => {
      const finished = finishCreation(start);
      expectLegal(finished);
      expect(finished.disciplines).toEqual(expect.arrayContaining(start.disciplines));
      for (const field of ["value", "primary", "secondary"]) {
        expect(column(finished, field).every((value, index) => value >= column(start, field)[index])).toBe(true);
      }
      expect(finishCreation(finished)).toEqual(finished);
    }),
    { seed: 3 },
  );
});

it("builds on what was chosen", () => {
  const wizard = finishCreation(newCharacter({ disciplines: ["intUse"] }));
  expect(wizard.disciplines).toEqual(["intUse", "intOffense", "conState", "dexDefense"]);
  expect(wizard.abilities.int.value).toBe(1);
});

it("makes legal NPCs that rise in level with toughness", () => {
  const npcs = TOUGHNESSES.map((toughness) => rules.quickNpc(toughness, ["dexOffense", "dexOffense"]));
  npcs.forEach(expectLegal);
  expect(npcs.map(({ level, disciplines }) => [level, disciplines[0]])).toEqual(
    [2, 4, 8].map((n) => [n, "dexOffense"]),
  );
  expectLegal(rules.quickNpc("weak", DISCIPLINE_KEYS.slice(0, 7)));
});
