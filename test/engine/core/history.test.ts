import fc from "fast-check";
import { expect, it } from "vitest";
import { byRule, isSame } from "../../../src/engine/core/changes.ts";
import { replay } from "../../../src/engine/core/history.ts";
import { blowRule } from "../../../src/engine/core/hit-points.ts";
import { placeOldSteps } from "../../../src/engine/core/old-steps.ts";
import { criticalBlowRule } from "../../../src/engine/skillTwenty/health.ts";

const add = (path, amount, item?) => ({ kind: "add", path, amount, item });
const set = (path, to, item?) => ({ kind: "set", path, to, item });

const RULES = { rules: [blowRule, criticalBlowRule], rangeOf: () => ({ min: 0, max: 99 }) };
const starting = (values) => Object.entries(values).map(([path, value]) => ({ path, value }));
const stepsOf = (start, ...lists) =>
  lists.map((changes, order) => ({
    id: `s${order}`,
    order,
    undone: false,
    changes,
    starts: order ? [] : starting(start),
  }));
const undoing = (steps, ...orders) => steps.map((step) => ({ ...step, undone: orders.includes(step.order) }));
const ends = (steps) =>
  Object.fromEntries([...replay(steps, RULES).values.values()].map(({ path, value }) => [path, value]));
const blow = (amount) => byRule(blowRule, [{ path: "damage" }], { amount, max: 10, diesAtZero: false, revives: false });

it("leaves out an undone step, although a limit had cut it or a later one short", () => {
  expect(ends(undoing(stepsOf({ xp: 95 }, [add("xp", 9)]), 0))).toEqual({ xp: 95 });
  const steps = stepsOf({ damage: 0 }, [blow(4)], [blow(-8)], [blow(3)]);
  expect([[], [0], [1], [0, 1]].map((undone) => ends(undoing(steps, ...undone)).damage)).toEqual([3, 3, 7, 3]);
});

it("keeps a value that was set, whatever is undone before it", () => {
  expect(ends(undoing(stepsOf({ damage: 0 }, [blow(4)], [set("damage", 2)], [blow(1)]), 0)).damage).toBe(3);
});

it("heals nobody who was dead at the time, and does once the killing blow is undone", () => {
  const steps = stepsOf({ damage: 0 }, [blow(6)], [blow(14)], [blow(-2)]);
  expect([ends(steps).damage, ends(undoing(steps, 1)).damage]).toEqual([20, 4]);
});

it("judges a critical wound by the maximum that the earlier steps leave", () => {
  const given = { amount: 10, max: 11, diesAtZero: false, revives: false, lethal: true, bought: 12, effective: 12 };
  const hit = byRule(criticalBlowRule, [{ path: "damage" }, { path: "marks" }], given, [{ path: "score", value: 12 }]);
  const steps = stepsOf({ damage: 0, marks: 0, score: 11 }, [add("score", 1)], [hit]);
  expect([ends(steps).marks, ends(undoing(steps, 0)).marks]).toEqual([0, 1]);
});

it("comes to the same end in whatever order the steps arrive", () => {
  const step = fc.record({
    order: fc.integer({ min: 1, max: 4 }),
    undone: fc.boolean(),
    amount: fc.integer({ min: -9, max: 9 }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1 }), (drawn) => {
      const steps = drawn.map(({ amount, ...rest }, index) => ({
        ...rest,
        id: `s${index}`,
        changes: [blow(amount)],
        starts: starting({ damage: 0 }),
      }));
      expect(ends(steps.toReversed())).toEqual(ends(steps));
    }),
    { seed: 1 },
  );
});

it("passes over a step that has been edited into nonsense", () => {
  expect(ends(stepsOf({ damage: 0 }, [blow(4)], [blow("many")], [{ ...blow(1), rule: "unknown" }])).damage).toBe(4);
});

it("places old steps so that they end at today's value, whatever was edited by hand", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 8 }),
      fc.nat(20),
      (amounts, today) => {
        const old = stepsOf({}, ...amounts.map((amount) => [add("damage", amount)]));
        const { steps, unexplained } = placeOldSteps(old, () => today, RULES);
        expect(
          ends([...steps, { id: "edits", order: 0, undone: false, changes: unexplained, starts: [] }]).damage,
        ).toBe(today);
      },
    ),
    { seed: 1 },
  );
});

it("undoes an old hit that a rest had healed", () => {
  const { steps } = placeOldSteps(
    stepsOf({}, [add("damage", 7)], [add("damage", -7)], [add("damage", 5)]),
    () => 5,
    RULES,
  );
  expect(ends(undoing(steps, -3)).damage).toBe(5);
});

it("compares stored values deeply", () => {
  expect(isSame({ a: [1, { b: 2 }], c: null }, { c: null, a: [1, { b: 2 }] })).toBe(true);
  expect(isSame({ a: 1 }, { a: 1, b: 2 })).toBe(false);
  expect(isSame([1, 2], [2, 1])).toBe(false);
  expect(isSame(null, {})).toBe(false);
});
