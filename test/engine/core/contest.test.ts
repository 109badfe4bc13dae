import fc from "fast-check";
import { expect, test } from "vitest";
import { contestWinner, groupSucceeds, usualOpponents } from "../../../src/engine/core/contest.ts";
import { scaleDamage } from "../../../src/engine/core/damage.ts";

test.each([
  [{ score: 15 }, { score: 14 }, 0],
  [{ score: -1 }, { score: 0 }, 1],
  [{ score: 12 }, { score: 12 }, null],
  [{ score: 20, isHopeless: true }, { score: -3 }, 1],
  [{ score: 20, isHopeless: true }, { score: 2, isHopeless: true }, null],
])("%j against %j is won by %s", (first, second, winner) => {
  expect(contestWinner(first, second)).toBe(winner);
});

test.each([
  ["SF", true],
  ["SFF", false],
  ["SS?", true],
  ["S?", true],
  ["F?", undefined],
  ["FF??", undefined],
  ["FFF?", false],
  ["", undefined],
])("the group %j succeeds: %s", (results, verdict) => {
  expect(groupSucceeds([...results].map((letter) => ({ S: true, F: false })[letter]))).toBe(verdict);
});

test("a verdict is given exactly when the rolls still to come cannot change it", () => {
  const groups = fc.array(fc.constantFrom(true, false, undefined), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(groups, (results) => {
      const [worst, best] = [false, true].map(
        (rest) => results.filter((result) => result ?? rest).length / results.length >= 0.5,
      );
      expect(groupSucceeds(results)).toBe(worst === best ? best : undefined);
    }),
    { seed: 5 },
  );
});

test("a trick is offered against what sees through it, and the other way round", () => {
  expect(["bluff", "listen", "climb", "constructor"].map(usualOpponents)).toEqual([
    ["senseMotive"],
    ["moveSilently"],
    [],
    [],
  ]);
});

test("half of a healing rounds down, as half of damage does", () => {
  expect([-5, -1].map((amount) => scaleDamage(amount, "half"))).toEqual([-2, 0]);
});
