import { beforeAll, describe, expect, test } from "vitest";
import { CORES, openTable, queueFaces, reload } from "../../support/table.ts";

describe.each(CORES)("ExplodingD10Roll with no actor on V%i", (core) => {
  let page;
  beforeAll(async () => {
    page = await openTable({ core, empty: true });
  });

  const outcomeOf = (formula) =>
    page.evaluate(async (formula) => {
      const roll = await new game.system.api.dice.ExplodingD10Roll(formula).evaluate();
      return { ...roll.outcome, shown: roll.total, dice: roll.faces.length };
    }, formula);

  test("it comes back from the server as itself, with its dice marked", async () => {
    await queueFaces(page, 10, 1, 10, 10, 2);
    await page.evaluate(async () => {
      const check = { skill: 5, stat: 5, target: 12, modes: ["inspired"] };
      await game.system.api.dice.ExplodingD10Roll.fromCheck(check).toMessage();
    });
    await reload(page);
    const stored = await page.evaluate(() => {
      const [roll] = game.messages.contents.at(-1).rolls;
      return [roll.toJSON().class, roll.formula, roll.total, roll.outcome, roll.dice[0].results];
    });
    expect(stored).toEqual([
      "ExplodingD10Roll",
      "2d10kh + 5",
      27,
      { total: 27, grade: "cool", complication: true },
      [
        { result: 1, active: false, discarded: true },
        { result: 10, active: true, exploded: true },
        { result: 10, active: true, exploded: true },
        { result: 2, active: true },
      ],
    ]);
  });

  test("a bare formula explodes only the die that it keeps", async () => {
    await queueFaces(page, 10, 10, 4, 10, 10, 10, 3);
    expect(await outcomeOf("3d10kl - 1")).toEqual({ total: 3, shown: 3, dice: 3, complication: false });
    expect(await outcomeOf("2d10kl + 5")).toEqual({ total: 18, shown: 18, dice: 3, complication: false });
  });

  test.each(["1d20", "2d10", "1d10 * 2", "10 - 1d10"])("%s is refused", async (formula) => {
    await expect(outcomeOf(formula)).rejects.toThrow(`“${formula}” is not a C2020 Redux check`);
  });

  test("dice that keep exploding stop after 100 more", async () => {
    await queueFaces(page, 10, ...Array.from({ length: 102 }, () => 10));
    expect(await outcomeOf("1d10")).toMatchObject({ total: 1010, shown: 1010, dice: 101 });
    expect(await page.evaluate(() => preview.clearFaces())).toBe(1);
  });

  test("dice rolled by hand are asked for again when the kept one explodes", async () => {
    await page.evaluate(async () => void (await game.settings.set("core", "diceConfiguration", { default: "manual" })));
    const outcome = outcomeOf("2d10kh + 5");
    const inputs = page.locator(".roll-resolver input");
    for (const faces of [["3", "10"], ["1"]]) {
      await expect.poll(() => inputs.count(), { timeout: 15_000 }).toBe(faces.length);
      for (const [index, face] of faces.entries()) await inputs.nth(index).fill(face);
      await page.locator(".roll-resolver [data-action=ok]").click();
    }
    expect(await outcome).toEqual({ total: 16, shown: 16, dice: 3, complication: true });
  });
});
