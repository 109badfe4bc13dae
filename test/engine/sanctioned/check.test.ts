import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as sanctioned from "../../../src/engine/sanctioned/index.ts";
import fixtures from "../../fixtures/odds.json";

const { resolve, roll, odds, mechanic } = sanctioned;
const viper = { rankBonus: 3, attributeBonus: 3, difficulty: 8, level: 1 };
const pool = (dice, rest = {}) => ({ rankBonus: dice, attributeBonus: 0, difficulty: 10, level: 1, ...rest });
const seeded = { seed: 20, numRuns: 200 };

describe("a check", () => {
  test("VIPER's three successes against a level 1 camera are a critical success", () => {
    expect(resolve(viper, [1, 2, 5, 8, 13, 19])).toEqual({ successes: 3, grade: "criticalSuccess" });
  });

  test.each([
    [0, "criticalFailure"],
    [1, "criticalFailure"],
    [2, "failure"],
    [3, "failure"],
    [4, "success"],
    [5, "criticalSuccess"],
    [7, "criticalSuccess"],
    [8, "olympianSuccess"],
  ])("%i successes at level 4 are a %s", (successes, grade) => {
    const faces = Array.from({ length: 8 }, (_, index) => (index < successes ? 10 : 9));
    expect(resolve(pool(8, { level: 4 }), faces)).toEqual({ successes, grade });
  });

  test("an empty pool rolls nothing and cannot succeed", () => {
    const empty = pool(0, { attributeBonus: -1 });
    expect(roll(empty, Math.random)).toEqual({ successes: 0, grade: "failure", faces: [] });
    expect(resolve({ ...empty, level: 3 }, []).grade).toBe("criticalFailure");
    expect(odds(empty).grades).toMatchObject({ failure: 1, success: 0, criticalSuccess: 0, olympianSuccess: 0 });
  });

  test("a modifier moves each face, and a natural 20 still succeeds", () => {
    expect(resolve(pool(3, { modifier: -4 }), [13, 14, 15]).successes).toBe(2);
    expect(resolve(pool(2, { difficulty: 18, modifier: -10 }), [19, 20, 19]).successes).toBe(1);
  });

  test("a modifier never makes a die explode", () => {
    expect(mechanic.extraDiceDue(pool(1, { modifier: 5 }), [19])).toBe(0);
  });

  test("bonus dice join the pool", () => {
    expect(mechanic.startingDice({ ...viper, bonusDice: -2 })).toEqual({ count: 4, sides: 20 });
  });

  test("without a difficulty the dice are rolled and left ungraded", () => {
    const open = pool(2, { difficulty: null });
    expect(resolve(open, [20, 3, 12])).toEqual({});
    expect(mechanic.markDice(open, [20, 3, 12])).toEqual([{ face: 20, exploded: true }, { face: 3 }, { face: 12 }]);
    expect(() => odds(open)).toThrow(/difficulty/);
  });

  test("an automatic failure ignores the dice", () => {
    const doomed = pool(1, { level: 4, automaticFailure: true });
    expect(resolve(doomed, [20, 19])).toEqual({ successes: 0, grade: "failure" });
    expect(odds(doomed).grades.failure).toBe(1);
  });
});

describe("exploding dice", () => {
  test.each([
    [0, 20],
    [74, 20],
    [75, 19],
    [139, 19],
    [140, 18],
    [199, 18],
    [200, 17],
  ])("at rank %i the threat range starts at %i", (rank, face) => {
    expect(mechanic.extraDiceDue(pool(1, { rank }), [face])).toBe(1);
    expect(mechanic.extraDiceDue(pool(1, { rank }), [face - 1])).toBe(0);
  });

  test("an extra die can succeed and explode in turn", () => {
    expect(resolve(pool(2), [20, 4, 20, 11]).successes).toBe(3);
  });

  test("a die can explode without succeeding", () => {
    expect(mechanic.markDice(pool(1, { rank: 200, difficulty: 19 }), [17, 19, 2])).toEqual([
      { face: 17, exploded: true, success: false },
      { face: 19, exploded: true, success: true },
      { face: 2, success: false },
    ]);
  });

  test("dice that keep exploding stop after 100 extra", () => {
    const { faces, successes } = roll(pool(2), () => 0.999);
    expect(successes).toBe(102);
    expect(resolve(pool(2), faces).successes).toBe(102);
    expect(mechanic.markDice(pool(2), faces).filter(({ exploded }) => exploded)).toHaveLength(100);
  });
});

describe("bad input", () => {
  test.each([
    [{ level: 0 }, /level must be 1 to 4/],
    [{ level: 5 }, /level must be 1 to 4/],
    [{ level: undefined }, /level/],
    [{ difficulty: 21 }, /difficulty must be 1 to 20/],
    [{ rankBonus: 1.5 }, /rankBonus/],
    [{ attributeBonus: NaN }, /attributeBonus/],
    [{ modifier: Infinity }, /modifier/],
    [{ rank: "3" }, /rank/],
    [{ rankBonus: 98 }, /rankBonus.*pool of 101 dice.*100/],
  ])("%o is refused by name", (fault, message) => {
    const check = { ...viper, ...fault };
    expect(() => resolve(check, [])).toThrow(message);
    expect(() => roll(check, Math.random)).toThrow(message);
    expect(() => odds(check)).toThrow(message);
  });

  test.each([
    [[5], /Too few/],
    [[5, 20], /Too few/],
    [[5, 6, 7], /Too many/],
    [[5, 6, 20], /Too many/],
    [[0, 5], /cannot show/],
    [[5, 21], /cannot show/],
  ])("the faces %j do not fit two dice", (faces, message) => {
    expect(() => resolve(pool(2), faces)).toThrow(message);
  });
});

const checks = (mostDice) =>
  fc.record({
    rankBonus: fc.integer({ min: 0, max: mostDice - 1 }),
    attributeBonus: fc.integer({ min: -1, max: 1 }),
    difficulty: fc.integer({ min: 1, max: 20 }),
    level: fc.integer({ min: 1, max: 4 }),
    rank: fc.constantFrom(0, 75, 140, 200),
    modifier: fc.integer({ min: -14, max: 6 }),
  });

/** Plays out every roll through `resolve`. Rolls that the mechanic marks alike are merged, which keeps them few. */
function oddsByResolving(check) {
  const marks = mechanic.markDice(
    check,
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
  const grades = Object.fromEntries(mechanic.grades.map((grade) => [grade, 0]));
  let open = [{ faces: [], successes: 0, chance: 1 }];
  while (open.length) {
    const next = new Map();
    for (const { faces, successes, chance } of open) {
      const due = mechanic.extraDiceDue(check, faces);
      if (!due) grades[resolve(check, faces).grade] += chance;
      if (!due || chance < 1e-14) continue;
      for (const { face, success, exploded } of marks) {
        const state = { faces: [...faces, face], successes: successes + Number(success), chance: chance / 20 };
        const id = `${state.successes} ${due + Number(!!exploded)}`;
        next.set(id, { ...state, chance: state.chance + (next.get(id)?.chance ?? 0) });
      }
    }
    open = [...next.values()];
  }
  return grades;
}

function expectOdds(check, expected) {
  const { grades } = odds(check);
  for (const grade of mechanic.grades) expect(grades[grade]).toBeCloseTo(expected[grade] ?? 0, 9);
}

describe("odds", () => {
  test.each(fixtures.filter(({ ruleset }) => ruleset === "sanctioned"))("of $check", ({ check, odds: { grades } }) => {
    expectOdds(check, grades);
  });

  test("agree with resolving every roll", () => {
    fc.assert(
      fc.property(checks(7), (check) => expectOdds(check, oddsByResolving(check))),
      { ...seeded, numRuns: 40 },
    );
  });

  test("are chances that add up to 1 for any pool", () => {
    fc.assert(
      fc.property(checks(100), (check) => {
        const chances = Object.values(odds(check).grades);
        expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
        expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
      }),
      seeded,
    );
  });
});

test("a roll resolves to its own outcome", () => {
  const randoms = fc.infiniteStream(fc.integer({ min: 0, max: 999 }).map((value) => value / 1000));
  fc.assert(
    fc.property(checks(21), randoms, (check, stream) => {
      const { faces, ...outcome } = roll(check, () => stream.next().value);
      expect(resolve(check, faces)).toEqual(outcome);
    }),
    seeded,
  );
});
