import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONFIG, Roll, rollWith, terms } from "./faces.ts";

describe("modifiers", () => {
  test.each([
    ["2d6kh1", [2, 5], 5],
    ["2d6kl1", [2, 5], 2],
    ["3d6k2", [4, 4, 4], 8],
    ["4d6dl1", [1, 3, 4, 6], 13],
    ["4d6dh2", [1, 3, 4, 6], 4],
    ["1d6r1", [1, 1], 1],
    ["1d6rr<3", [1, 2, 4], 4],
    ["1d6x", [6, 6, 2], 14],
    ["1d6xo", [6, 6], 12],
    ["1d6x1", [1, 6], 7],
    ["1d6x2=6", [6, 6, 6], 18],
    ["2d6x>=5", [5, 1, 3], 9],
    ["2d6min3", [1, 5], 8],
    ["2d6max3", [1, 5], 4],
    ["3d6even", [2, 3, 4], 2],
    ["3d6odd", [2, 3, 4], 1],
    ["3d6cs<=3 + 2", [1, 3, 4], 4],
    ["3d6cs", [6, 5, 6], 2],
    ["3d6cf", [1, 5, 6], 1],
    ["3d6cs>4df1", [1, 5, 6], 1],
    ["3d6sf<3", [2, 5, 6], 9],
    ["2d6ms>7", [5, 6], 4],
    ["2d6x6kh1", [6, 5, 4], 6],
    ["{1d6x6,1d6x6}kh1", [6, 4, 5], 10],
    ["2d6khrr", [1, 1, 3], 3],
    ["2d6kh1min3", [1, 2], 3],
  ])("%s on %j totals %i", async (formula, faces, total) => {
    expect((await rollWith(formula, 6, faces)).total).toBe(total);
  });

  test("an extra die is its own result, after all the starting dice", async () => {
    const [die] = (await rollWith("2d10x10kl2", 10, [10, 3, 7])).dice;
    expect(die.results).toEqual([
      { result: 10, active: false, discarded: true, exploded: true },
      { result: 3, active: true },
      { result: 7, active: true },
    ]);
    expect([die.number, die.values]).toEqual([2, [3, 7]]);
  });

  test("a modifier that is unknown, or whose number is lost among adjacent letters, vanishes", async () => {
    const merged = await rollWith("2d6khmin3", 6, [1, 2]);
    expect([merged.total, merged.dice[0].modifiers]).toEqual([2, ["kh"]]);
    expect((await rollWith("1d6zz", 6, [4])).formula).toBe("1d6");
  });

  test("endless explosions and more than 999 dice throw", async () => {
    CONFIG.Dice.randomUniform = () => 0.5;
    await expect(new Roll("1d1x").evaluate({ allowInteractive: false })).rejects.toThrow(/recursion/);
    await expect(new Roll("1000d6").evaluate({ allowInteractive: false })).rejects.toThrow(/999/);
  });

  test("a subclass of Die adds a modifier", async () => {
    CONFIG.Dice.terms.d = class Doubling extends terms.Die {
      static MODIFIERS = { ...terms.Die.MODIFIERS, twice: "double" };
      async double() {
        for (const result of this.results) result.count = result.result * 2;
      }
    };
    const { total } = await rollWith("2d6twice", 6, [2, 3]).finally(() => (CONFIG.Dice.terms.d = terms.Die));
    expect(total).toBe(10);
  });

  test("keeping the highest sums the largest faces", async () => {
    const pools = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 12 });
    const property = fc.asyncProperty(pools, fc.integer({ min: 1, max: 14 }), async (faces, kept) => {
      const largest = [...faces].sort((a, b) => b - a).slice(0, kept);
      expect((await rollWith(`${faces.length}d20kh${kept}`, 20, faces)).total).toBe(largest.reduce((a, b) => a + b));
    });
    await fc.assert(property, { seed: 1 });
  });
});
