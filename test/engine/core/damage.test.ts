import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damageDealt, scaleDamage } from "../../../src/engine/core/damage.ts";
import { formatDamage, parseDamage } from "../../../src/engine/core/formula.ts";
import {
  healthOf,
  currentHitPoints,
  damageAfter,
  healingOver,
  maximumHitPoints,
} from "../../../src/engine/core/hit-points.ts";
import { RuleError } from "../../../src/engine/core/problems.ts";

describe("damage formulas", () => {
  it.each([
    ["2d6", "2d6"],
    [" D8 ", "1d8"],
    ["2 d 6+1", "2d6 + 1"],
    ["1d4 − 1", "1d4 - 1"],
    ["1d4 + -1", "1d4 - 1"],
    ["3 + 1d6 + 1d4 - 3", "1d6 + 1d4"],
    ["5", "5"],
    ["0", "0"],
    ["100d1000 + 10000", "100d1000 + 10000"],
  ])("reads %j as %j", (typed, written) => {
    expect(formatDamage(parseDamage(typed))).toBe(written);
  });

  it.each([
    "",
    "d",
    "2d",
    "0d6",
    "1d0",
    "1d6 +",
    "1d6 2",
    "1d6d6",
    "1d6 - 1d4",
    "1.5d6",
    "2d6x5",
    "2d6x6kh1",
    "1d6 + @",
    "1d6 + @a.b",
    "2*3",
  ])("refuses %j and quotes it", (typed) => {
    expect(() => parseDamage(typed)).toThrow(expect.objectContaining({ code: "badDamage" }));
    expect(() => parseDamage(typed)).toThrow(`"${typed}"`);
  });

  it.each(["101d6", "60d6 + 41d4", "1d1001", "1d6 - 10001", "1+".repeat(40)])("refuses %j as too large", (typed) => {
    expect(() => parseDamage(typed)).toThrow(expect.objectContaining({ code: "damageTooLarge" }));
  });

  it("either refuses a text or writes nothing but dice and numbers, which read back", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."0123dD+- @.(x"), maxLength: 8 });
    const property = fc.property(texts, (text) => {
      let formula;
      try {
        formula = parseDamage(text);
      } catch (error) {
        expect(error).toBeInstanceOf(RuleError);
        return;
      }
      expect(formatDamage(formula)).toMatch(
        /^-?(\d+(d\d+((x|k[hl])\d+)?)?|@\w+)( [+-] (\d+(d\d+((x|k[hl])\d+)?)?|@\w+))*$/,
      );
      expect(parseDamage(formatDamage(formula))).toEqual(formula);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

it("never deals less than the minimum", () => {
  expect([damageDealt(7, 4, 0), damageDealt(2, 4, 0), damageDealt(2, 4, 1), damageDealt(-1, 0, 0)]).toEqual([
    3, 0, 1, 0,
  ]);
});

it("halves downwards and doubles", () => {
  expect(["full", "half", "double"].map((scale) => scaleDamage(5, scale))).toEqual([5, 2, 10]);
});

describe("hit points", () => {
  it.each([
    [9, "standing", "standing"],
    [10, "outOfAction", "dead"],
    [19, "outOfAction", "dead"],
    [20, "dead", "dead"],
  ])("after %i damage of 10 leaves a hero %s and a minion %s", (damage, hero, minion) => {
    expect(healthOf({ max: 10, damage }, false)).toBe(hero);
    expect(healthOf({ max: 10, damage }, true)).toBe(minion);
  });

  it("keeps the unhurt standing however low the maximum", () => {
    expect(currentHitPoints({ max: maximumHitPoints(-4), damage: 0 })).toBe(1);
    expect(maximumHitPoints(12)).toBe(12);
  });

  it("heals no further than the maximum", () => {
    expect([damageAfter(3, 4), damageAfter(3, -2), damageAfter(3, -healingOver(7, 2))]).toEqual([7, 1, 0]);
  });

  it("refuses amounts that make no sense", () => {
    expect(() => damageAfter(0, NaN)).toThrow(/amount/);
    expect(() => healingOver(-1, 1)).toThrow(/days/);
    expect(() => healingOver(1, 0.5)).toThrow(/perDay/);
  });
});
