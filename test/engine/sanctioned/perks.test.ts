import { expect, test } from "vitest";
import { forteBonus, synergyDice } from "../../../src/engine/sanctioned/perks.ts";

test("a forté adds 1 for every whole 10 ranks", () => {
  expect([0, 9, 10, 19, 21, 50].map(forteBonus)).toEqual([0, 0, 1, 1, 2, 5]);
});

test("a synergy lends a die from a rank bonus of 3, and its counter bonus unless that goes elsewhere", () => {
  expect(synergyDice({ rankBonus: 2, counterBonus: 0 }, "synergy")).toBe(0);
  expect(synergyDice({ rankBonus: 3, counterBonus: 0 }, "synergy")).toBe(1);
  expect(synergyDice({ rankBonus: 5, counterBonus: 2 }, "synergy")).toBe(3);
  expect(synergyDice({ rankBonus: 5, counterBonus: 2 }, "damage")).toBe(1);
});
