import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as redux from "../../../src/engine/redux/index.ts";
import fixtures from "../../fixtures/odds.json";
import { checks } from "./arbitraries.ts";

describe("Redux odds", () => {
  it.each(fixtures.filter(({ ruleset }) => ruleset === "redux"))("match the fixture for %j", ({ check, odds }) => {
    const actual = redux.odds(check);
    for (const grade of redux.GRADES) expect(actual.grades[grade]).toBeCloseTo(odds.grades[grade] ?? 0, 9);
    expect(actual.complication).toBeCloseTo(odds.complication, 9);
  });

  const people = {
    newb: { skill: 0, stat: 5, modes: ["defaulting"] },
    pro: { skill: 5, stat: 5 },
    master: { skill: 10, stat: 5 },
  };

  // The author's table, but for four figures where it contradicts the prose: Cool at 9, and Bunk at 18.
  const table = {
    3: { newb: { success: 100 }, pro: { success: 100, cool: 100 }, master: { success: 100, cool: 100 } },
    6: { newb: { success: 100, cool: 16 }, pro: { success: 100, cool: 40 }, master: { success: 100, cool: 90 } },
    9: { newb: { success: 49 }, pro: { success: 70, cool: 8 }, master: { success: 100, cool: 30 } },
    12: { newb: { success: 16 }, pro: { success: 40, cool: 2 }, master: { success: 90, cool: 7 } },
    15: { newb: { bunk: 36, success: 1 }, pro: { bunk: 20, success: 10 }, master: { success: 60, cool: 1 } },
    18: { newb: { bunk: 51 }, pro: { bunk: 30, success: 8 }, master: { success: 30 } },
  };

  it.each(Object.entries(table))("match the author's table at target number %s", (target, row) => {
    for (const [who, figures] of Object.entries(row)) {
      const odds = redux.odds({ ...people[who], target: Number(target) });
      const chances = { ...odds.grades, success: odds.grades.flimsySuccess + odds.grades.success + odds.grades.cool };
      for (const [grade, percent] of Object.entries(figures)) {
        expect(Math.round(chances[grade] * 100), `${who} ${grade}`).toBe(percent);
      }
    }
  });

  it("equal what resolve gives over every way that the dice can fall", () => {
    const property = fc.property(checks, (check) => {
      const tally = Object.fromEntries([...redux.GRADES, "complication", "fumble"].map((key) => [key, 0]));
      const walk = (faces, chance) => {
        if (redux.mechanic.extraDiceDue(check, faces) > 0) {
          if (chance > 1e-14) for (let face = 1; face <= 10; face++) walk([...faces, face], chance / 10);
          return;
        }
        const { grade, complication, fumble } = redux.resolve(check, faces);
        tally[grade] += chance;
        if (complication) tally.complication += chance;
        if (fumble) tally.fumble += chance;
      };
      walk([], 1);
      const { grades, complication, fumble = 0 } = redux.odds(check);
      for (const [key, chance] of Object.entries({ ...grades, complication, fumble })) {
        expect(chance, key).toBeCloseTo(tally[key], 10);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  it("sum to 1 for the largest pool against an absurd target", () => {
    const { grades } = redux.odds({ skill: 1, stat: 1, target: 1_000_000, penaltyDice: 99 });
    expect(grades.bunk).toBeCloseTo(1, 12);
  });

  it("need a target number", () => {
    expect(() => redux.odds({ skill: 5, stat: 5 })).toThrow("target");
  });
});
