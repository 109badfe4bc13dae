import { describe, expect, it } from "vitest";
import { budgetStep } from "../../../src/engine/core/creation.ts";
import { clamp, recordOf, sum } from "../../../src/engine/core/numbers.ts";
import { totalOf, withoutZeros } from "../../../src/engine/core/parts.ts";
import { optionalInteger, requireChoice, requireInteger } from "../../../src/engine/core/problems.ts";

it("adds, clamps and builds records", () => {
  expect([sum([]), sum(new Set([1, 2, -4]))]).toEqual([0, -1]);
  expect([-9, 2, 9].map((value) => clamp(value, { min: 0, max: 5 }))).toEqual([0, 2, 5]);
  expect(recordOf(["a", "bb"], (key) => key.length)).toEqual({ a: 1, bb: 2 });
});

it("totals parts, and can leave out those that add nothing", () => {
  const parts = [
    { key: "str", value: 0 },
    { key: "ranks", value: 4 },
    { key: "untrained", value: -2 },
  ];
  expect(totalOf(parts)).toBe(2);
  expect(withoutZeros(parts).map(({ key }) => key)).toEqual(["ranks", "untrained"]);
});

it("finishes a step when its points are spent, and warns past that", () => {
  expect(budgetStep("skills", { spent: 47, total: 48 })).toMatchObject({ done: false, warnings: [] });
  expect(budgetStep("skills", { spent: 48, total: 48 })).toMatchObject({ done: true, warnings: [] });
  expect(budgetStep("skills", { spent: 50, total: 48 }, [{ code: "other" }]).warnings).toEqual([
    { code: "overspent", details: { over: 2, total: 48 } },
    { code: "other" },
  ]);
});

describe("checking input", () => {
  it.each([NaN, Infinity, 1.5, "3", null, undefined, {}])("refuses %s as a whole number", (value) => {
    expect(() => requireInteger("ranks", value)).toThrow(/^ranks must be a whole number/);
  });

  it("includes both ends of a range", () => {
    const range = { min: 1, max: 4 };
    expect([requireInteger("level", 1, range), requireInteger("level", 4, range)]).toEqual([1, 4]);
    expect(() => requireInteger("level", 5, range)).toThrow("level must be 1 to 4, but is 5.");
    expect(() => requireInteger("level", 0, range)).toThrow(expect.objectContaining({ code: "outOfRange" }));
  });

  it("lets an optional number be missing, but not wrong", () => {
    expect([null, undefined, 0].map((value) => optionalInteger("target", value))).toEqual([undefined, undefined, 0]);
    expect(() => optionalInteger("target", "")).toThrow(/target/);
  });

  it("lists the choices", () => {
    expect(requireChoice("gut", 0, [-1, 0, 1])).toBe(0);
    expect(() => requireChoice("take", "10", [10, 20])).toThrow("take must be one of 10, 20");
  });
});
