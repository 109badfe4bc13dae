import { describe, expect, test } from "vitest";
import { CONFIG, Roll, rollWith, terms } from "./faces.ts";

const throughJson = (roll) => Roll.fromData(JSON.parse(JSON.stringify(roll)));

describe("formulas", () => {
  test.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 2 - 3", 5],
    ["1 + -2", -1],
    ["1 - -2", 3],
    ["-3 + 1", -2],
    ["2 * -(1 + 2)", -6],
    ["7 / 2", 3.5],
    ["7 % 4", 3],
    ["floor(7 / 2) + max(1, 4)", 7],
    ["{1, 5, 3}kh2", 8],
    ["@stats.str + @missing", 3],
  ])("%s is %d", (formula, total) => {
    expect(new Roll(formula, { stats: { str: 3 } }).evaluateSync().total).toBe(total);
  });

  test("dice take their number from parentheses and keep their flavor", async () => {
    const roll = await rollWith("(1+1)d6[fire]+d6", 6, [1, 2, 3]);
    expect([roll.total, roll.formula]).toEqual([6, "2d6[fire] + 1d6"]);
  });

  test.each(["2d", "1d6 +", "(1d6", "1d6 3", "sword", "1 / 0", "alert(1)", "2d6)"])("%s is not valid", (formula) => {
    expect(Roll.validate(formula)).toBe(false);
  });

  test.each(["d20", "2D6 - 1", "1d8 + @mod", "0d6"])("%s is valid", (formula) => {
    expect(Roll.validate(formula)).toBe(true);
  });
});

describe("evaluation", () => {
  test("a low random number gives a high face", async () => {
    const totals = [];
    for (const uniform of [0, 0.049, 0.051, 0.999]) {
      CONFIG.Dice.randomUniform = () => uniform;
      totals.push((await new Roll("1d20").evaluate({ allowInteractive: false })).total);
    }
    expect(totals).toEqual([20, 20, 19, 1]);
  });

  test("a roll has no total before, and cannot be evaluated twice", async () => {
    expect(new Roll("1d6").total).toBeUndefined();
    await expect((await rollWith("1d6", 6, [3])).evaluate()).rejects.toThrow(/already/);
  });

  test("real dice are not rolled synchronously", () => {
    expect(() => new Roll("1d6").evaluateSync()).toThrow(/synchronously/);
    expect(new Roll("1d6 + 2").evaluateSync({ strict: false }).total).toBe(2);
    expect(new Roll("3d6 + 2").evaluateSync({ minimize: true }).total).toBe(5);
    expect(new Roll("3d6x + 2").evaluateSync({ maximize: true }).total).toBe(20);
  });
});

describe("saving and rebuilding", () => {
  class HouseRoll extends Roll {
    note = "none";
  }

  test("the class is found by name; options survive and instance fields do not", async () => {
    const roll = await rollWith("{1d6,(1d6)}kh1 + abs(1d6)", 6, [2, 5, 3], HouseRoll, { target: 7 });
    roll.note = "lost";
    expect(() => throughJson(roll)).toThrow(/HouseRoll is not registered/);

    CONFIG.Dice.rolls.push(HouseRoll);
    const copy = throughJson(roll);
    expect(copy).toBeInstanceOf(HouseRoll);
    expect(copy).toMatchObject({ total: 8, options: { target: 7 }, note: "none" });
    expect(copy.dice.map((die) => die.values)).toEqual([[2], [5], [3]]);
  });

  test("a clone is the same class, not yet rolled", async () => {
    const clone = (await rollWith("1d6 + 1", 6, [2], HouseRoll)).clone();
    expect([clone.constructor, clone.formula, clone.total]).toEqual([HouseRoll, "1d6 + 1", undefined]);
  });

  test("fromTerms totals evaluated terms and refuses a mixture", () => {
    const rolled = new terms.Die({ faces: 8, results: [{ result: 5, active: true }] });
    const plus = new terms.OperatorTerm({ operator: "+" });
    const three = new terms.NumericTerm({ number: 3 });
    expect(() => Roll.fromTerms([rolled, plus, three])).toThrow(/all evaluated/);
    expect(Roll.fromTerms([rolled, plus, three.evaluate()])).toMatchObject({ total: 8, formula: "1d8 + 3" });
  });
});
