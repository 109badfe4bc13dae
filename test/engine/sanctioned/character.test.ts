import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as rules from "../../../src/engine/sanctioned/index.ts";

const entry = (key, kind, family, attribute) => ({ key, kind, family, attribute, ranks: 0 });
const list = {
  stealth: entry("stealth", "family", "", "dex"),
  sneak: entry("sneak", "skill", "stealth", "dex"),
  hide: entry("hide", "skill", "stealth", "dex"),
  shadows: entry("shadows", "forte", "stealth", "dex"),
  firearms: entry("firearms", "family", "", "dex"),
  pistols: entry("pistols", "skill", "firearms", "dex"),
  rifles: entry("rifles", "skill", "firearms", "dex"),
  servicePistol: entry("servicePistol", "forte", "firearms", "dex"),
  reactions: entry("reactions", "secondary", "", "dex"),
  will: entry("will", "secondary", "", "wis"),
};
const profession = { attribute: "dex", skills: ["stealth", "pistols"] };
const attributes = { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 };
const ranked = (key, ranks) => ({ ...list[key], ranks });
const character = (ranks = {}, rest = {}) => ({
  careerLevel: 1,
  attributes,
  profession,
  skills: Object.keys(list).map((key) => ranked(key, ranks[key] ?? 0)),
  ...rest,
});
const warningsOf = (subject) => rules.creationSteps(subject).flatMap(({ warnings }) => warnings);

describe("prices and caps", () => {
  test.each([
    ["stealth", 6, 12],
    ["firearms", 6, 18],
    ["sneak", 6, 6],
    ["pistols", 6, 6],
    ["rifles", 6, 12],
    ["shadows", 6, 2],
    ["servicePistol", 6, 4],
    ["shadows", 50, 17],
    ["reactions", 6, 12],
    ["will", 6, 24],
  ])("%s at %i ranks costs %i", (key, ranks, points) => {
    expect(rules.pointsSpentOn(ranked(key, ranks), profession)).toBe(points);
  });

  test("without a profession everything has the higher price", () => {
    expect(["stealth", "sneak", "shadows", "reactions"].map((key) => rules.priceOf(list[key]))).toEqual([3, 2, 2, 4]);
  });

  test.each([
    ["sneak", 1, 6],
    ["rifles", 1, 3],
    ["rifles", 2, 3],
    ["sneak", 200, 200],
    ["rifles", 200, 100],
    ["shadows", 1, 50],
    ["servicePistol", 200, 50],
    ["will", 1, 6],
  ])("%s at career level %i is capped at %i", (key, level, cap) => {
    expect(rules.capOf(list[key], level, profession)).toBe(cap);
  });

  test.each([
    [0, 1, 3],
    [48, 1, 50],
    [50, -1, 48],
    [0, -1, 0],
  ])("a forté goes from %i by %i purchase to %i", (ranks, direction, after) => {
    expect(rules.ranksAfterPurchase(ranked("shadows", ranks), direction)).toBe(after);
  });
});

describe("the rank table", () => {
  test.each([
    [0, 0, 0],
    [1, 1, 0],
    [2, 1, 0],
    [6, 3, 0],
    [12, 4, 1],
    [77, 7, 4],
    [199, 10, 7],
    [200, 11, 8],
    [250, 11, 8],
  ])("rank %i gives bonus %i and counter bonus %i", (rank, bonus, counter) => {
    expect([rules.rankBonusOf(rank), rules.counterBonusOf(rank)]).toEqual([bonus, counter]);
  });

  test("a table of the GM's own is used", () => {
    const table = rules.requireRankTable(Array.from({ length: 11 }, (_, row) => ({ rank: row + 1, counter: row })));
    expect([rules.rankBonusOf(5, table), rules.counterBonusOf(5, table)]).toEqual([5, 4]);
  });

  test.each([
    [{ rank: 6, counter: 1 }, /must rise: bonus 4 comes at rank 6/],
    [{ rank: 12, counter: 3 }, /must not fall: bonus 5/],
    [{ rank: null, counter: 1 }, /rank \(\+4\) must be a whole number/],
    [{ rank: 201, counter: 1 }, /1 to 200/],
  ])("a fourth row of %o is refused", (row, reason) => {
    expect(() => rules.requireRankTable(rules.DEFAULT_RANK_TABLE.with(3, row))).toThrow(reason);
  });

  test("a short table is refused", () => {
    expect(() => rules.requireRankTable(rules.DEFAULT_RANK_TABLE.slice(1))).toThrow(/11 rows, not 10/);
  });
});

describe("totals", () => {
  const context = { attributes: { ...attributes, dex: 2 }, familyRanks: new Map([["stealth", 4]]) };

  test("family ranks join a skill's before the table is read", () => {
    const total = rules.skillTotal(ranked("sneak", 2), context, [{ key: "bonus", value: 1 }]);
    expect(total).toMatchObject({ rank: 6, rankBonus: 3, attributeBonus: 2, bonusDice: 1, pool: 6, threat: 20 });
    expect(total.parts.map(({ key }) => key)).toEqual(["rankBonus", "dex", "bonus"]);
  });

  test("family ranks widen the threat range, and leave a forté alone", () => {
    expect(rules.skillTotal(ranked("sneak", 71), context).threat).toBe(19);
    expect(rules.skillTotal(ranked("shadows", 3), context).rank).toBe(3);
  });

  test("names are written with a dot, and fortés with a star", () => {
    expect(rules.notationOf("skill", "Sneak", "Stealth")).toBe("Stealth.Sneak");
    expect(rules.notationOf("forte", "Service pistol", "Firearms")).toBe("Firearms.*ServicePistol");
    expect(rules.notationOf("forte", "*Marksman", "Firearms")).toBe("Firearms.*Marksman");
    expect(rules.notationOf("secondary", "Hold Breath")).toBe("Hold Breath");
    expect(["Stealth.Sneak", "Firearms.*ServicePistol"].map(rules.keyFromNotation)).toEqual(["sneak", "servicePistol"]);
  });
});

describe("creation", () => {
  test("the two pools are separate, and what is unspent carries over", () => {
    const ranks = { stealth: 6, rifles: 1, reactions: 3 };
    expect(rules.pointBudget(character(ranks), "primary")).toEqual({ spent: 14, total: 24 });
    expect(rules.pointBudget(character(ranks), "secondary")).toEqual({ spent: 6, total: 8 });
    const promoted = character(ranks, { careerLevel: 2, awarded: { primary: 1 } });
    expect(rules.pointBudget(promoted, "primary")).toEqual({ spent: 14, total: 29 });
    expect(rules.pointBudget(promoted, "secondary")).toEqual({ spent: 6, total: 10 });
  });

  test("a blank character has every step ahead", () => {
    const steps = rules.creationSteps(character({}, { profession: undefined }));
    expect(steps.filter(({ done }) => !done).map(({ key }) => key)).toEqual([
      "profession",
      "attributes",
      "primarySkills",
      "secondarySkills",
    ]);
  });

  test("family ranks count towards the cap, and overspending warns", () => {
    expect(
      warningsOf(character({ stealth: 4, sneak: 3, will: 3 }, { attributes: { ...attributes, str: -2 } })),
    ).toEqual([
      { code: "attributeOutOfRange", details: { attribute: "str", value: -2, min: -1, max: 10 } },
      { code: "rankOverCap", details: { skill: "sneak", rank: 7, cap: 6 } },
      { code: "overspent", details: { over: 4, total: 8 } },
    ]);
  });

  test("finishing completes every step legally, and takes nothing away", () => {
    const some = (max) => fc.integer({ min: 0, max });
    const begun = fc
      .tuple(
        fc.record({ stealth: some(3), sneak: some(3), rifles: some(3), shadows: some(9), will: some(2) }),
        fc.record({
          careerLevel: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 200 })),
          attributes: fc
            .record({ str: some(3), dex: fc.integer({ min: -1, max: 7 }) })
            .map((chosen) => ({ ...attributes, ...chosen })),
          profession: fc.constantFrom(profession, { attribute: "wis", skills: ["firearms", "stealth"] }),
        }),
      )
      .map(([ranks, rest]) => character(ranks, rest));
    fc.assert(
      fc.property(begun, (before) => {
        const copy = structuredClone(before);
        const after = rules.finishCreation(before);
        expect(before).toEqual(copy);
        expect(rules.creationSteps(after).filter(({ done, warnings }) => !done || warnings.length)).toEqual([]);
        expect(after.skills.filter(({ ranks }, index) => ranks < before.skills[index].ranks)).toEqual([]);
        expect(rules.ATTRIBUTES.filter((key) => after.attributes[key] < before.attributes[key])).toEqual([]);
      }),
      { seed: 20, numRuns: 100 },
    );
  });

  test("finishing favours the profession", () => {
    const finished = rules.finishCreation(character());
    expect(Math.max(...Object.values(finished.attributes))).toBe(finished.attributes.dex);
    expect(rules.rankOf(finished.skills[1], rules.familyRanksOf(finished.skills))).toBe(6);
  });

  test("the suggested profession rests on the best attribute", () => {
    const analyst = { attribute: "int", skills: [] };
    expect(rules.suggestProfession({ ...attributes, int: 3 }, [profession, analyst])).toBe(analyst);
  });

  test("a quick NPC is good at what was chosen", () => {
    expect(rules.quickNpc("average", [list.pistols])).toEqual({
      careerLevel: 10,
      diesAtZero: false,
      attributes: { str: 1, dex: 2, con: 1, int: 1, wis: 1, cha: 1 },
      ranks: { dodge: 3, reactions: 3, pistols: 12 },
    });
  });
});

describe("opposed checks", () => {
  const difficulty = (ranks, wis, base) => {
    const context = { attributes: { ...attributes, wis }, familyRanks: new Map() };
    return totalOf(rules.opposedDifficulty(rules.skillTotal(ranked("will", ranks), context), base));
  };

  test("a guard with a bonus of 3 and Wisdom 2 sets a difficulty of 5", () => {
    expect([difficulty(6, 2), difficulty(6, 2, 8)]).toEqual([5, 13]);
  });

  test("the difficulty stays on the die", () => {
    expect([difficulty(0, -1), difficulty(200, 10)]).toEqual([1, 20]);
  });
});

test("difficulty rises with career level only when asked to", () => {
  expect([rules.difficultyRise(59, 0), rules.difficultyRise(59, 20)]).toEqual([0, 2]);
  const check = { rankBonus: 2, attributeBonus: 0, level: 1, rise: 2 };
  expect(rules.resolve({ ...check, difficulty: 10 }, [11, 12]).successes).toBe(1);
  expect(rules.resolve({ ...check, difficulty: 19, modifier: 1 }, [18, 19]).successes).toBe(1);
});
