import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfTask, readTaskLink, startOfTask } from "../../../src/engine/core/tasks.ts";

const steps = (success, points = 0) => [
  { value: { succeeded: true, points }, chance: success },
  { value: { succeeded: false, points: 0 }, chance: 1 - success },
];
const chance = (task, later, next?) => chanceOfTask(task, startOfTask(task), later, next);
const choose = (of, some) => (some ? (choose(of - 1, some - 1) * of) / some : 1);
const size = fc.integer({ min: 1, max: 12 });
const likelihood = fc.integer({ min: 0, max: 20 }).map((faces) => faces / 20);

test("so many successes before so many failures is a best-of series", () => {
  fc.assert(
    fc.property(size, size, likelihood, (goal, limit, success) => {
      const rolls = goal + limit - 1;
      let expected = 0;
      for (let won = goal; won <= rolls; won++)
        expected += choose(rolls, won) * success ** won * (1 - success) ** (rolls - won);
      expect(chance({ kind: "count", goal, limit }, steps(success))).toBeCloseTo(expected, 10);
    }),
    { seed: 1 },
  );
});

test("a chase agrees with following the gap for many rolls", () => {
  fc.assert(
    fc.property(size, size, likelihood, (limit, more, success) => {
      const goal = limit + more;
      let gaps = Array.from({ length: goal + 1 }, (_, gap) => Number(gap === limit));
      const moving = (gap) => (gap > 0 && gap < goal ? gaps[gap] : 0);
      for (let roll = 0; roll < 3000; roll++)
        gaps = gaps.map(
          (here, gap) => here - moving(gap) + moving(gap - 1) * success + moving(gap + 1) * (1 - success),
        );
      expect(chance({ kind: "flee", goal, limit }, steps(success))).toBeCloseTo(gaps[goal], 8);
      expect(chance({ kind: "pursue", goal, limit }, steps(1 - success))).toBeCloseTo(gaps[0], 8);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test("points need enough successes in time, and help counts for the next roll alone", () => {
  expect(chance({ kind: "points", goal: 5, limit: 3 }, steps(0.5, 3))).toBeCloseTo(0.5, 12);
  expect(chance({ kind: "count", goal: 2, limit: 1 }, steps(0.5), steps(0.6))).toBeCloseTo(0.3, 12);
});

test.each([
  ["climb 15; 4 before 3", { kind: "count", goal: 4, limit: 3 }],
  ["climb 15;4 Successes  BEFORE 3 failures ", { kind: "count", goal: 4, limit: 3 }],
  ["climb 15; 10 points in 3 rolls", { kind: "points", goal: 10, limit: 3 }],
  ["climb 15; Flee 3 of 6", { kind: "flee", goal: 6, limit: 3 }],
  ["climb 15; pursue 2/5", { kind: "pursue", goal: 5, limit: 2 }],
])("the link %s is read", (text, task) => {
  expect(readTaskLink(text)).toEqual({ check: "climb 15", task });
});

test.each([
  ["climb 15", "linkNoTask"],
  ["climb; flee 6 of 6", "gapTooWide"],
  ["climb; 0 before 3", "outOfRange"],
  ["climb; 51 before 3", "outOfRange"],
])("the link %s is refused", (text, code) => {
  expect(() => readTaskLink(text)).toThrow(expect.objectContaining({ code }));
});
