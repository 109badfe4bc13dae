import { expect, it } from "vitest";
import { damageDealt } from "../../../src/engine/core/damage.ts";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as redux from "../../../src/engine/redux/index.ts";

it("sets a shot by range and a blow by Dodge", () => {
  expect(redux.RANGES.map((range) => redux.shotTarget(range))).toEqual([6, 9, 12, 15]);
  expect(totalOf(redux.passiveParts(redux.skillParts(4)))).toBe(10);
  expect(totalOf(redux.passiveParts(redux.skillParts(4), { key: "dex", value: 7 }))).toBe(17);
});

it("gives 10 hit points and 2 for each point of Body Type", () => {
  expect(totalOf(redux.hitPointParts(7))).toBe(24);
});

it.each([
  ["cool", 2, 12],
  ["success", 2, 5],
  ["flimsySuccess", 2, 1],
  ["flimsySuccess", 4, 0],
])("turns a rolled 7 on a %s against armour %i into %i", (grade, armour, damage) => {
  expect(damageDealt(7 + totalOf(redux.gradeDamageParts(7, grade)), armour, 0)).toBe(damage);
});

it("counts the best armour alone", () => {
  expect(redux.bestArmour([{ reduction: 1 }, { reduction: 4 }, { reduction: 2 }])).toEqual({ reduction: 4 });
});
