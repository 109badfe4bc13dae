import { describe, expect, test } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as rules from "../../../src/engine/sanctioned/index.ts";

describe("tags", () => {
  const everythingAmiss = {
    armourPenalty: 2,
    lighting: -3,
    ...Object.fromEntries(rules.HINDRANCES.map(({ key }) => [key, true])),
  };

  test.each([
    ["acp", -2, false],
    ["brb", 0, false],
    ["cmt", 0, false],
    ["cnc", 0, false],
    ["cwd", 0, false],
    ["dsp", 0, false],
    ["flt", 0, false],
    ["ger", -4, false],
    ["gro", 0, true],
    ["gsp", 0, true],
    ["hdo", -4, false],
    ["her", 0, true],
    ["lng", -10, false],
    ["vis", -3, true],
  ])("at its worst, %s is %i to each face, and fails outright: %s", (tag, modifier, fails) => {
    const { parts, warnings, automaticFailure } = rules.applyTags([tag], everythingAmiss);
    expect([totalOf(parts), automaticFailure, warnings.length]).toEqual([modifier, fails, Number(fails)]);
  });

  test("penalties stack", () => {
    expect(totalOf(rules.applyTags(["acp", "ger", "hdo", "lng"], everythingAmiss).parts)).toBe(-20);
  });

  test("cost nothing when nothing is amiss", () => {
    expect(rules.applyTags(rules.TAGS, {})).toEqual({ parts: [], warnings: [], automaticFailure: false });
  });

  test.each([
    ["cnc", "olympianSuccess", true],
    ["flt", "failure", true],
    ["flt", "criticalFailure", true],
    ["flt", "success", false],
    ["flt", undefined, false],
    ["acp", "failure", false],
  ])("%s with a %s leaves the character flat-footed: %s", (tag, grade, expected) => {
    expect(rules.leavesFlatFooted([tag], grade)).toBe(expected);
  });
});

describe("combat", () => {
  const agent = { dodge: { rankBonus: 5, counterBonus: 2 }, dex: 3 };

  test("defence is 10 + Dodge + Dexterity, at most 20", () => {
    expect(totalOf(rules.defenceParts(agent))).toBe(18);
    expect(totalOf(rules.defenceParts({ ...agent, dex: 9 }))).toBe(20);
  });

  test("the flat-footed lose what helps them and keep what hinders", () => {
    const caught = { ...agent, flatFooted: true };
    expect(totalOf(rules.defenceParts(caught))).toBe(10);
    expect(totalOf(rules.defenceParts({ ...caught, dex: -1 }))).toBe(9);
    expect(totalOf(rules.reductionParts(caught, 3))).toBe(3);
  });

  test("damage gains the extra successes and loses armour and the counter bonus", () => {
    expect([0, 1, 3].map((successes) => rules.extraSuccesses(successes))).toEqual([0, 0, 2]);
    expect(totalOf(rules.reductionParts(agent, 3))).toBe(5);
  });

  test("layers of armour give the best protection and the worst penalty", () => {
    const layers = [
      { reduction: 4, penalty: 1 },
      { reduction: 2, penalty: 3 },
    ];
    expect(rules.armourWorn(layers)).toEqual({ reduction: 4, penalty: 3 });
    expect(rules.armourWorn([])).toEqual({ reduction: 0, penalty: 0 });
  });

  test("hit points come from Constitution and career level", () => {
    expect([totalOf(rules.hitPointParts(-1, 4)), totalOf(rules.hitPointParts(3, 14))]).toEqual([8, 18]);
  });
});
