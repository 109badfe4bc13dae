import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { d20 } from "../../../src/engine/core/d20.ts";
import { parseDamage } from "../../../src/engine/core/formula.ts";
import { Arena } from "../../../src/engine/forecast/arena.ts";
import { meanOf, seededRandom } from "../../../src/engine/forecast/chances.ts";
import { damageOdds } from "../../../src/engine/forecast/damage-odds.ts";
import { Fights } from "../../../src/engine/forecast/fights.ts";
import { resultsOf } from "../../../src/engine/forecast/results.ts";
import { fightVerdict, highestPassing, marginOfError } from "../../../src/engine/forecast/verdict.ts";
import { redux } from "../../../src/engine/index.ts";
import { mechanic as reduxMechanic } from "../../../src/engine/redux/mechanic.ts";
import { mechanic as poolMechanic } from "../../../src/engine/sanctioned/mechanic.ts";
import { exactDuel } from "../../support/duel.ts";

const chanceOf = (likely, wanted) => meanOf(likely, (value) => value === wanted);

describe("the odds of damage", () => {
  test("agree with counting every throw, for dice that are all kept or only some", () => {
    const dice = fc.record({ count: fc.integer({ min: 1, max: 4 }), sides: fc.integer({ min: 1, max: 6 }) });
    fc.assert(
      fc.property(dice, fc.nat(3), fc.constantFrom("", "kh", "kl"), ({ count, sides }, spare, keep) => {
        const kept = keep ? Math.max(1, count - spare) : count;
        const counted = new Map();
        for (let code = 0; code < sides ** count; code++) {
          const faces = Array.from({ length: count }, (_, die) => (Math.floor(code / sides ** die) % sides) + 1);
          faces.sort((a, b) => (keep === "kl" ? a - b : b - a));
          const total = faces.slice(0, kept).reduce((a, b) => a + b, -2);
          counted.set(total, (counted.get(total) ?? 0) + sides ** -count);
        }
        const odds = damageOdds(parseDamage(`${count}d${sides}${keep && keep + kept} - 2`));
        expect(odds).toHaveLength(counted.size);
        for (const { value, chance } of odds) expect(chance).toBeCloseTo(counted.get(value), 12);
      }),
      { seed: 1 },
    );
  });

  test("follow a die that explodes", () => {
    const odds = damageOdds(parseDamage("1d6x"));
    expect([5, 6, 7, 13].map((total) => chanceOf(odds, total) * 216)).toEqual(
      [36, 0, 6, 1].map((n) => expect.closeTo(n, 9)),
    );
    expect(meanOf(odds, Number)).toBeCloseTo(4.2, 9);
  });

  test("are refused at once for too many dice", () => {
    expect(() => damageOdds(parseDamage("100d1000"))).toThrow(expect.objectContaining({ code: "oddsTooLarge" }));
  });
});

describe("the results of a check", () => {
  test("count the faces of a d20", () => {
    const results = resultsOf(d20, { modifier: 3, target: 15 });
    expect(meanOf(results, ({ grade }) => grade === "success")).toBeCloseTo(9 / 20, 12);
  });

  test("follow exploding dice to the end", () => {
    const results = resultsOf(reduxMechanic, { skill: 5, stat: 5, target: 22 });
    expect(meanOf(results, () => true)).toBeCloseTo(1, 9);
    for (const [grade, chance] of Object.entries(redux.odds({ skill: 5, stat: 5, target: 22 }).grades))
      expect(meanOf(results, (result) => result.grade === grade)).toBeCloseTo(chance, 9);
  });

  test("give a pool's mean successes: each die makes 11 in 20, and 1 in 20 earns another", () => {
    const results = resultsOf(poolMechanic, { rankBonus: 4, attributeBonus: 2, difficulty: 10, level: 1 });
    expect(meanOf(results, ({ successes }) => successes)).toBeCloseTo((6 * 0.55) / 0.95, 9);
  });
});

/** A fighter with hit points, whose attack is given as `[damage, chance]`. */
function fighter(side, points, blows, initiative = 0, more = {}) {
  const [offence, guard] = [blows.map(([value, chance]) => ({ value, chance })), {}];
  const stages = new Map();
  const at = (left) => {
    const fate = left > 0 ? "standing" : left <= -points ? "dead" : "down";
    if (!stages.has(left)) stages.set(left, { fate, offence, guard, after: (blow) => at(left - blow) });
    return stages.get(left);
  };
  const certainly = (value) => [{ value, chance: 1 }];
  return { side, start: at(points), initiative: certainly(initiative), rollOff: certainly(0), ...more };
}

function play(entrants, count, seed = 1) {
  const fights = new Fights(new Arena(({ offence }) => offence), entrants, seededRandom(seed));
  for (let played = 0; played < count; played++) fights.playOne();
  return fights.figures;
}

describe("fights", () => {
  test("end duels as an exact calculation does", () => {
    const blows = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.constantFrom(0.1, 0.2, 0.3)), {
      minLength: 1,
      maxLength: 3,
    });
    const duellist = fc.record({ points: fc.integer({ min: 1, max: 6 }), blows });
    fc.assert(
      fc.property(duellist, duellist, fc.constantFrom(-1, 0, 1), (a, b, lead) => {
        const { wins, rounds } = play([fighter(0, a.points, a.blows, lead), fighter(1, b.points, b.blows)], 8000);
        const exact = exactDuel(a, b, (lead + 1) / 2);
        expect(Math.abs(wins[0] - exact.wins)).toBeLessThan(2 * marginOfError(exact.wins, 8000));
        expect(rounds / exact.rounds).toBeCloseTo(1, 1);
      }),
      { seed: 2, numRuns: 25 },
    );
  });

  test("repeat for a seed, and differ for another", () => {
    const duel = (seed) => play([fighter(0, 5, [[2, 0.5]]), fighter(1, 5, [[2, 0.5]])], 500, seed);
    expect(duel(7)).toEqual(duel(7));
    expect(duel(7)).not.toEqual(duel(8));
  });

  test("count the fallen and the dead", () => {
    const foe = fighter(
      1,
      9,
      [
        [3, 0.75],
        [6, 0.25],
      ],
      5,
    );
    const { risks, wins, lengths } = play([fighter(0, 3, [[1, 1]]), foe], 4000);
    expect([wins, lengths]).toEqual([[0, 1], [1]]);
    expect(risks).toEqual([
      { falls: 1, dies: expect.closeTo(0.25, 1) },
      { falls: 0, dies: 0 },
    ]);
  });

  test("stop at once when nobody can hurt anybody", () => {
    expect(play([fighter(0, 3, []), fighter(1, 3, [])], 10)).toMatchObject({ draws: 1, attacks: 0, rounds: 100 });
  });

  test("go on from a running round", () => {
    const place = (initiative, hasActed) => ({ place: { initiative, hasActed, surprise: false, rollOff: 0, lot: 0 } });
    const duel = (hasActed) =>
      play([fighter(0, 1, [[1, 1]], 0, place(20, hasActed)), fighter(1, 1, [[1, 1]], 0, place(3, false))], 10).wins;
    expect([duel(false), duel(true)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });
});

test("a verdict goes by the first side's wins", () => {
  const verdicts = [0.95, 0.94, 0.75, 0.45, 0.44].map((wins) => fightVerdict({ wins: [wins, 1 - wins], draws: 0 }));
  expect(verdicts).toEqual(["easy", "fair", "fair", "hard", "deadly"]);
  expect(fightVerdict({ wins: [0.2, 0], draws: 0.8 })).toBe("stalemate");
  expect(marginOfError(0.5, 10_000)).toBeCloseTo(0.0098, 4);
});

test("the search for a count finds the last that passes", async () => {
  for (const last of [0, 1, 2, 7, 49, 50, 99])
    expect(await highestPassing(50, (count) => Promise.resolve(count <= last))).toBe(Math.min(last, 50));
});
