import { expect, test } from "vitest";
import { aimFortes } from "../../src/migration/forte-aims.ts";
import { renameWeightToHeft } from "../../src/migration/weapon-heft.ts";

/** A step may be given data that it has migrated already, so each is run twice. */
function after(step, system) {
  const copy = { ...system };
  step(copy);
  step(copy);
  return copy;
}

test("a weapon's light, medium or heavy becomes its heft, and a weight that is a number stays", () => {
  expect(after(renameWeightToHeft, { weight: "heavy", cap: 4 })).toEqual({ heft: "heavy", cap: 4 });
  for (const system of [{ weight: 2.5, heft: "light" }, {}]) expect(after(renameWeightToHeft, system)).toEqual(system);
});

test.each([
  ["For every 10 ranks, deal 1 more damage with a service pistol.", "damage", true],
  ["For every 10 ranks, deal 1 more damage against an unaware target.", "damage", false],
  ["For every 10 ranks, add +1 to each face of an Acrobatics check made during a chase on foot.", "faces", false],
])("a forté in the system's own words gets its aim: %s", (benefit, forteAim, isConstant) => {
  expect(after(aimFortes, { kind: "forte", benefit })).toEqual({ kind: "forte", benefit, forteAim, isConstant });
});

test("a GM's own forté, one that has an aim, and any other skill are left alone", () => {
  const benefit = "For every 10 ranks, deal 1 more damage with a service pistol.";
  const untouched = [
    { kind: "forte", benefit: "You never spill a drink." },
    { kind: "forte", benefit, forteAim: "none" },
    { kind: "skill", benefit },
    {},
  ];
  for (const system of untouched) expect(after(aimFortes, system)).toEqual(system);
});
