import { expect, it } from "vitest";
import { add, isSame, reversed, valueAfter } from "../../../src/engine/core/changes.ts";

const applied = (value, changes) => changes.reduce(valueAfter, value);

it("takes back an addition and keeps a later one", () => {
  const blow = [add("damage", 5)];
  expect(applied(3, [...blow, add("damage", 2), ...reversed(blow)])).toBe(5);
  expect(applied(undefined, blow)).toBe(5);
});

it("takes back settings in reverse order, but not one that has since been overwritten", () => {
  const changes = [
    { kind: "set", path: "tier", from: "a", to: "b" },
    { kind: "set", path: "tier", from: "b", to: "c" },
  ];
  expect(applied("a", changes)).toBe("c");
  expect(applied("c", reversed(changes))).toBe("a");
  expect(applied("z", reversed(changes))).toBe("z");
});

it("takes its own elements out of a list, one for one", () => {
  const changes = [{ kind: "list", path: "wounds", added: [{ by: "x" }], removed: [{ by: "y" }] }];
  const after = applied([{ by: "x" }, { by: "y" }], changes);
  expect(after).toEqual([{ by: "x" }, { by: "x" }]);
  expect(applied([...after, { by: "z" }], reversed(changes))).toEqual([{ by: "x" }, { by: "z" }, { by: "y" }]);
});

it("compares stored values deeply", () => {
  expect(isSame({ a: [1, { b: 2 }], c: null }, { c: null, a: [1, { b: 2 }] })).toBe(true);
  expect(isSame({ a: 1 }, { a: 1, b: 2 })).toBe(false);
  expect(isSame([1, 2], [2, 1])).toBe(false);
  expect(isSame(null, {})).toBe(false);
});
