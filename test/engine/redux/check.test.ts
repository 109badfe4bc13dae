import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as redux from "../../../src/engine/redux/index.ts";
import { seeded } from "../../support/chance.ts";
import { checks } from "./arbitraries.ts";

const pro = { skill: 5, stat: 7, target: 15 };

describe("resolving a Redux check", () => {
  it("adds the Skill and not the Stat", () => {
    expect(redux.resolve({ ...pro, modifier: 2 }, [4]).total).toBe(11);
  });

  it("finds the 1 that an explosion rolled", () => {
    expect(redux.resolve(pro, [10, 1])).toEqual({ total: 16, grade: "success", complication: true });
  });

  it("adds 3 when Careful, and does not explode", () => {
    expect(redux.resolve({ ...pro, modes: ["careful"] }, [10])).toEqual({
      total: 18,
      grade: "success",
      complication: false,
    });
    expect(() => redux.resolve({ ...pro, modes: ["careful"] }, [10, 4])).toThrow(/Too many/);
  });

  it.each([
    [4, "bunk"],
    [5, "failure"],
    [7, "failure"],
    [8, "flimsyFailure"],
    [9, "flimsySuccess"],
    [10, "success"],
    [17, "success"],
    [18, "cool"],
  ])("grades %i against 9 as %s", (total, grade) => {
    expect(redux.resolve({ skill: total - 2, stat: 5, target: 9 }, [2]).grade).toBe(grade);
  });

  it("moves the target number by circumstances and the gut, but not below 1", () => {
    expect(redux.resolve({ ...pro, target: 6, circumstance: 3 }, [4]).grade).toBe("flimsySuccess");
    expect(redux.resolve({ ...pro, target: 9, gut: 1 }, [4]).grade).toBe("flimsyFailure");
    expect(redux.finalTarget({ target: 3, circumstance: -7 })).toBe(1);
  });

  it("keeps the lower die when Defaulting, so a dropped 10 does not explode", () => {
    const check = { ...pro, modes: ["defaulting"] };
    expect(redux.resolve(check, [10, 3]).total).toBe(10);
    expect(redux.resolve(check, [10, 10, 2]).total).toBe(19);
    expect(redux.mechanic.markDice(check, [10, 10, 2])).toEqual([
      { face: 10, exploded: true },
      { face: 10, dropped: true },
      { face: 2 },
    ]);
  });

  it("keeps the higher die when Inspired, and a dropped 1 still complicates", () => {
    expect(redux.resolve({ ...pro, modes: ["inspired"] }, [1, 9])).toEqual({
      total: 14,
      grade: "flimsyFailure",
      complication: true,
    });
  });

  it.each([
    [["inspired", "defaulting"], 0, 1],
    [["inspired", "panicked"], 1, 2],
    [["defaulting"], 2, 4],
    [["routine", "careful"], 2, 0],
  ])("rolls %j with %i more penalty dice on %i dice", (modes, penaltyDice, count) => {
    expect(redux.mechanic.startingDice({ ...pro, modes, penaltyDice })).toEqual({ count, sides: 10 });
  });

  it("gives a panicked character 1 only for a Skill above the Stat", () => {
    expect(redux.resolve({ skill: 7, stat: 7, modes: ["panicked"] }, [4, 6]).total).toBe(11);
    expect(redux.resolve({ skill: 8, stat: 7, modes: ["panicked"] }, [4, 6]).total).toBe(12);
  });

  it.each([
    [3, "success"],
    [8, "success"],
    [9, "failure"],
    [18, "failure"],
  ])("makes a Careful Routine of 8 against %i a plain %s", (target, grade) => {
    expect(redux.resolve({ ...pro, target, modes: ["careful", "routine"] }, [])).toEqual({
      total: 8,
      grade,
      complication: false,
    });
  });

  it("has no grade without a target number", () => {
    expect(redux.resolve({ skill: 5, stat: 5 }, [1])).toStrictEqual({ total: 6, complication: true });
  });

  it("adds the Stat in classic play, where only a first 1 fumbles", () => {
    const check = { ...pro, target: 10, classic: true };
    expect(redux.resolve(check, [1])).toEqual({ total: 13, grade: "failure", complication: false, fumble: true });
    expect(redux.resolve(check, [10, 1])).toEqual({ total: 23, grade: "success", complication: false, fumble: false });
  });

  it("stops exploding after 100 extra dice", () => {
    const { faces, total } = redux.roll(pro, () => 0.95);
    expect([faces.length, total]).toEqual([101, 1015]);
    expect(redux.mechanic.extraDiceDue(pro, faces)).toBe(0);
    expect(redux.mechanic.markDice(pro, faces).at(-1)).toEqual({ face: 10 });
  });
});

describe("bad Redux input", () => {
  const allowed = [
    "careful routine",
    "careful defaulting",
    "careful inspired",
    "defaulting inspired",
    "inspired panicked",
  ];
  const pairs = redux.MODES.flatMap((first) =>
    redux.MODES.filter((mode) => mode !== first).map((mode) => [first, mode]),
  );

  it.each(pairs)("knows whether %s goes with %s", (first, second) => {
    const attempt = () => redux.odds({ ...pro, modes: [first, second] });
    const goes = allowed.includes([first, second].sort().join(" "));
    expect(redux.canCombine(first, second)).toBe(goes);
    if (goes) expect(attempt).not.toThrow();
    else expect(attempt).toThrow(`both ${first} and ${second}`);
  });

  it.each([
    ["skill", { skill: 1.5 }],
    ["stat", { stat: undefined }],
    ["target", { target: NaN }],
    ["modifier", { modifier: "2" }],
    ["circumstance", { circumstance: Infinity }],
    ["gut", { gut: 2 }],
    ["penaltyDice", { penaltyDice: -1 }],
    ["penaltyDice", { penaltyDice: 99, modes: ["defaulting"] }],
    ["penaltyDice", { penaltyDice: 1, classic: true }],
    ["modes", { modes: ["toString"] }],
    ["modes", { modes: "careful" }],
    ["modes", { modes: ["careful"], classic: true }],
  ])("names %s in %j", (field, change) => {
    expect(() => redux.resolve({ ...pro, ...change }, [5])).toThrow(field);
  });

  it.each([[[]], [[10]], [[4, 4]], [[0]], [[11]], [[2.5]]])("refuses the faces %j", (faces) => {
    expect(() => redux.resolve(pro, faces)).toThrow(/faces/);
  });
});

it("rolls what resolve would say, with parts and kept dice that add up to the total", () => {
  const property = fc.property(checks, fc.integer(), (check, seed) => {
    const random = seeded(seed);
    const { faces, ...outcome } = redux.roll(check, () => (random() < 0.4 ? 0.95 : random()));
    expect(redux.resolve(check, faces)).toStrictEqual(outcome);
    const kept = redux.mechanic.markDice(check, faces).filter(({ dropped }) => !dropped);
    expect(totalOf(redux.partsOf(check)) + kept.reduce((total, { face }) => total + face, 0)).toBe(outcome.total);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
