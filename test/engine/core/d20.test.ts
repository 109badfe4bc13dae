import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { abilityModifier, d20, passiveValue } from "../../../src/engine/core/d20.ts";

const facesOf = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

describe("resolve", () => {
  it("succeeds on meeting the target and fails one short", () => {
    expect(d20.resolve({ modifier: 3, target: 15 }, [12])).toEqual({ total: 15, grade: "success" });
    expect(d20.resolve({ modifier: 3, target: 15 }, [11])).toEqual({ total: 14, grade: "failure" });
  });

  it("has no grade without a target, but 0 is a target", () => {
    expect(d20.resolve({ modifier: 1 }, [5])).toStrictEqual({ total: 6 });
    expect(d20.resolve({ modifier: 1, target: null }, [5])).toStrictEqual({ total: 6 });
    expect(d20.resolve({ modifier: -3, target: 0 }, [2]).grade).toBe("failure");
  });

  it("treats a natural 1 or 20 as a number unless asked", () => {
    expect(d20.resolve({ modifier: 9, target: 10 }, [1]).grade).toBe("success");
    expect(d20.resolve({ modifier: 0, target: 21 }, [20]).grade).toBe("failure");
    expect(d20.resolve({ modifier: 0, target: 21, naturalTwentySucceeds: true }, [20]).grade).toBe("success");
    expect(d20.resolve({ modifier: 0, target: 21, naturalTwentySucceeds: true, take: 20 }, []).grade).toBe("failure");
  });

  it("takes 10 or 20 without dice, and adds up 2d10", () => {
    expect(d20.startingDice({ modifier: 0, take: 10 }).count).toBe(0);
    expect(d20.resolve({ modifier: 4, take: 10 }, []).total).toBe(14);
    expect(d20.resolve({ modifier: 4, dice: "2d10" }, [3, 9]).total).toBe(16);
  });

  it("fails automatically whatever the die shows", () => {
    const check = { modifier: 9, automaticFailure: true, naturalTwentySucceeds: true };
    expect(d20.resolve({ ...check, target: 5 }, [20])).toEqual({ total: 29, grade: "failure" });
    expect(d20.odds({ ...check, target: 5 }).grades).toEqual({ failure: 1, success: 0 });
  });

  it("succeeds automatically whatever the die shows", () => {
    const check = { modifier: -2, automaticSuccess: true, target: 30 };
    expect(d20.resolve(check, [1])).toEqual({ total: -1, grade: "success" });
    expect(d20.odds(check).grades).toEqual({ failure: 0, success: 1 });
  });

  it.each([
    [[], /Too few/],
    [[3, 4], /Too many/],
    [[0], /cannot show/],
    [[21], /cannot show/],
    [[2.5], /cannot show/],
    [["7"], /cannot show/],
    [undefined, /faces must be a list/],
    ["7", /faces must be a list/],
  ])("refuses the faces %j", (faces, message) => {
    expect(() => d20.resolve({ modifier: 0, target: 10 }, faces)).toThrow(message);
  });

  it.each([
    ["modifier", NaN],
    ["modifier", "3"],
    ["modifier", undefined],
    ["modifier", 1e300],
    ["target", 1.5],
    ["target", Infinity],
    ["take", 15],
    ["dice", "3d6"],
  ])("names the field when %s is %s", (field, value) => {
    const check = { modifier: 0, target: 10, [field]: value };
    expect(() => d20.resolve(check, [10])).toThrow(field);
    expect(() => d20.roll(check, () => 0.5)).toThrow(field);
    expect(() => d20.odds(check)).toThrow(field);
  });
});

describe("roll", () => {
  it("gives each face an equal share of [0, 1)", () => {
    const faces = facesOf(20).map((face) => d20.roll({ modifier: 0 }, () => (face - 0.5) / 20).faces[0]);
    expect(faces).toEqual(facesOf(20));
    expect(d20.roll({ modifier: 0 }, () => 0).faces).toEqual([1]);
    expect(d20.roll({ modifier: 0 }, () => 1 - Number.EPSILON).faces).toEqual([20]);
  });

  it.each([1, -0.1, NaN])("refuses a random number of %s", (value) => {
    expect(() => d20.roll({ modifier: 0 }, () => value)).toThrow(/random must return/);
  });
});

describe("odds", () => {
  it("counts the faces that reach the target", () => {
    const chance = (check) => d20.odds(check).grades.success;
    expect([5, 15, 24, 25].map((target) => chance({ modifier: 4, target }))).toEqual([1, 0.5, 0.05, 0]);
    expect(chance({ modifier: 0, target: 19, dice: "2d10" })).toBe(0.03);
    expect(chance({ modifier: 4, target: 14, take: 10 })).toBe(1);
  });

  it("needs a target", () => {
    expect(() => d20.odds({ modifier: 0 })).toThrow(/target/);
  });

  it("agrees with resolve over every roll, as does roll", () => {
    const checks = fc.record({
      modifier: fc.integer({ min: -10, max: 20 }),
      target: fc.integer({ min: -5, max: 45 }),
      dice: fc.constantFrom("d20", "2d10"),
      naturalTwentySucceeds: fc.boolean(),
    });
    const property = fc.property(checks, fc.double({ min: 0, max: 0.999, noNaN: true }), (check, random) => {
      const rolls =
        check.dice === "d20" ? facesOf(20).map((a) => [a]) : facesOf(10).flatMap((a) => facesOf(10).map((b) => [a, b]));
      const share = rolls.filter((faces) => d20.resolve(check, faces).grade === "success").length / rolls.length;
      expect(d20.odds(check).grades.success).toBeCloseTo(share, 12);
      expect(d20.odds(check).grades.failure).toBeCloseTo(1 - share, 12);
      const { faces, ...outcome } = d20.roll(check, () => random);
      expect(outcome).toEqual(d20.resolve(check, faces));
    });
    fc.assert(property, { seed: 1 });
  });
});

it("rounds ability modifiers down at both ends", () => {
  expect([0, 7, 8, 9, 10, 11, 12, 19, 20, 31].map(abilityModifier)).toEqual([-5, -2, -1, -1, 0, 0, 1, 4, 5, 10]);
  expect(passiveValue(-2)).toBe(8);
});
