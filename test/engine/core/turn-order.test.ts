import fc from "fast-check";
import { expect, it } from "vitest";
import {
  canDelayUntilAfter,
  compareStandings,
  delayedUntilAfter,
  tieBreaker,
} from "../../../src/engine/core/turn-order.ts";

const standing = (id, initiative, rest = {}) => ({ id, initiative, surprise: false, rollOff: 0, lot: 0.5, ...rest });
const order = (standings) => standings.toSorted(compareStandings).map(({ id }) => id);

it("orders by surprise, initiative, roll-off, lot and id, with the unrolled last", () => {
  const expected = [
    standing("z", 2, { surprise: true }),
    standing("y", 15),
    standing("x", 14, { rollOff: 17, lot: 0.1 }),
    standing("w", 14, { rollOff: 6, lot: 0.9 }),
    standing("a", 14, { rollOff: 6 }),
    standing("b", 14, { rollOff: 6 }),
    standing("v", -3),
    standing("u", null),
  ];
  expect(order(expected.toReversed())).toEqual([..."zyxwabvu"]);
});

it("says what broke a tie", () => {
  const all = [
    standing("a", 14, { rollOff: 17 }),
    standing("b", 14, { rollOff: 6 }),
    standing("c", 14, { rollOff: 6 }),
    standing("d", 14, { surprise: true }),
    standing("e", null),
    standing("f", null),
  ];
  expect(all.map((one) => tieBreaker(one, all))).toEqual(["rollOff", "lot", "lot", undefined, undefined, undefined]);
});

it("lets nobody wait for themselves, the unrolled or those with surprise", () => {
  const me = standing("me", 20);
  const others = [me, standing("a", null), standing("b", 5, { surprise: true }), standing("c", 5)];
  expect(others.map((other) => canDelayUntilAfter(me, other))).toEqual([false, false, false, true]);
});

it("puts a delayer directly after the other and moves nobody else", () => {
  const few = fc.integer({ min: 1, max: 2 });
  const rolls = fc.uniqueArray(fc.record({ initiative: few, rollOff: few, lot: fc.nat(99) }), {
    minLength: 2,
    selector: ({ lot }) => lot,
  });
  const property = fc.property(rolls, fc.boolean(), (rolled, surprise) => {
    const [first, ...rest] = rolled.map((roll, id) => standing(`c${id}`, 0, { ...roll, lot: roll.lot / 100 }));
    const delayer = { ...first, surprise };
    const expected = order(rest).flatMap((id) => (id === rest[0].id ? [id, delayer.id] : [id]));
    expect(order([delayedUntilAfter(delayer, rest[0], [delayer, ...rest]), ...rest])).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});
