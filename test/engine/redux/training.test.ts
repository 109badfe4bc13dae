import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as redux from "../../../src/engine/redux/index.ts";

const firstAid = { ip: 0, complexity: 5 };
const average = { stat: 5, cap: 10 };
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("Improvement Points", () => {
  it("price First Aid at 5, 10 and 15, and 275 for level 10, of which a year takes 28", () => {
    expect([0, 1, 2].map((level) => redux.levelCost(5, level))).toEqual([5, 10, 15]);
    expect(redux.ipForLevel(5, 10)).toBe(275);
    expect(redux.deterioration(275)).toBe(28);
  });

  it("leave the doctor 850 down after a year of exposure", () => {
    const held = redux.ipForLevel(200, 10);
    const { gained, ip } = redux.resultOfStudy(
      { ip: held, complexity: 200 },
      { period: "exposureYear", count: 1 },
      average,
    );
    const lost = redux.deterioration(ip, gained);
    expect([held, gained, lost, ip - lost - held]).toEqual([11_000, 250, 1100, -850]);
  });

  it("give the level that paying one level at a time would", () => {
    const property = fc.property(fc.integer({ min: 1, max: 400 }), fc.nat(200_000), (complexity, halves) => {
      let level = 0;
      for (let left = halves / 2; left >= complexity * (level + 1); level++) left -= complexity * (level + 1);
      expect(redux.levelForIp({ ip: halves / 2, complexity })).toBe(level);
    });
    fc.assert(property, { seed: 3 });
  });

  it("show the way to the next level", () => {
    expect(redux.progressOf({ ip: 22.5, complexity: 5 }, 10)).toMatchObject({ level: 2, earned: 7.5, cost: 15 });
  });

  it("are banked beyond twice the Stat, and count when it rises", () => {
    const skill = { ip: 275, complexity: 5 };
    const capped = redux.progressOf(skill, redux.skillCap(3));
    expect(capped).toMatchObject({ level: 6, rank: "pro", capped: true, banked: 170 });
    expect(codes(capped)).toEqual(["levelsBanked"]);
    expect(redux.progressOf(skill, redux.skillCap(6))).toMatchObject({ level: 10, rank: "master", banked: 0 });
  });

  it("add up exactly from fractions", () => {
    expect(Array.from({ length: 50 }).reduce((ip) => redux.ipAfter(ip, 0.1), 0)).toBe(5);
  });

  it("name the ranks", () => {
    expect([4, 5, 9, 10].map(redux.rankOf)).toEqual(["newb", "pro", "pro", "master"]);
  });
});

describe("study", () => {
  it.each([
    [{ period: "day" }, 1],
    [{ period: "day", majorDeficiencies: 1 }, 0.5],
    [{ period: "week" }, 5],
    [{ period: "week", pace: 2 }, 10],
    [{ period: "week", classroomLanguage: true }, 2],
    [{ period: "year" }, 200],
    [{ period: "exposureWeek" }, 1],
    [{ period: "exposureYear" }, 50],
    [{ period: "year", majorAdvantages: 1, minorAdvantages: 2, minorDeficiencies: 1, majorDeficiencies: 2 }, 85],
    [{ period: "year", minorDeficiencies: 6 }, 0],
  ])("rates %j at %d", (study, rating) => {
    expect(redux.studyRating({ count: 1, ...study })).toBe(rating);
  });

  it("makes a Pro of a simple skill in three weeks, and says how long the next level takes", () => {
    const after = (count) => redux.resultOfStudy(firstAid, { period: "week", count }, average);
    expect(after(2).after.rank).toBe("newb");
    expect(after(3)).toMatchObject({ gained: 75, after: { level: 5, rank: "pro" }, periodsToNextLevel: 2 });
    expect(after(11)).toMatchObject({ after: { level: 10 }, periodsToNextLevel: undefined });
  });

  it("makes a Pro of an ordinary skill in three years of half time, and of an academic one in five", () => {
    const level = (complexity, study) => redux.resultOfStudy({ ip: 0, complexity }, study, average).after.level;
    expect(level(100, redux.shareOfStudy({ period: "year", count: 3 }, 2))).toBe(5);
    expect(level(300, { period: "year", count: 5 })).toBe(5);
  });

  it("shares out study but not exposure", () => {
    expect(redux.studyRating(redux.shareOfStudy({ period: "year", count: 1 }, 4))).toBe(50);
    expect(redux.studyRating(redux.shareOfStudy({ period: "exposureYear", count: 1 }, 4))).toBe(50);
  });

  it.each([
    [{ place: "school" }, 2, ["studySkillLow"]],
    [{ place: "school" }, 3, []],
    [{ place: "alone" }, 5, ["studySkillLow"]],
    [{ place: "alone" }, 6, []],
    [{ place: "alone", period: "exposureWeek" }, 0, []],
    [{ pace: 3 }, 6, ["paceTooFast"]],
    [{ pace: 3, period: "day" }, 6, []],
  ])("warns of %j at Study Skill %i with %j", (study, studySkill, expected) => {
    const result = redux.resultOfStudy(firstAid, { period: "week", count: 1, ...study }, { ...average, studySkill });
    expect(codes(result)).toEqual(expected);
  });

  it.each(["count", "pace", "majorAdvantages", "period"])("refuses a %s that makes no sense", (field) => {
    for (const value of [NaN, -1, 1e9]) {
      expect(() => redux.studyRating({ period: "week", count: 1, [field]: value })).toThrow(field);
    }
  });
});

it.each([
  [[], 0],
  [[{ stakes: "trivial", shared: true }], 0],
  [[{ stakes: "minor" }], 3],
  [[{ stakes: "major", shared: true }], 5],
  [[{ stakes: "minor" }, { stakes: "major" }, { stakes: "minor" }], 7],
  [[{ stakes: "critical" }, { stakes: "critical" }], 10],
])("rates the practical experience %j at %i", (claims, rating) => {
  expect(redux.experienceRating(claims)).toBe(rating);
});
