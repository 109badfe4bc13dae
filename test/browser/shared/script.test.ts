import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

let gm: Page;

beforeAll(async () => {
  gm = await openTable();
});

test("the script has the class names that worlds store", async () => {
  const names = await gm.evaluate(() => ({
    rolls: CONFIG.Dice.rolls.slice(1).map(({ name }) => name),
    sheets: [Actor, Item].flatMap(({ implementation, TYPES }) =>
      TYPES.filter((type) => type !== "base").map(
        (type) => new implementation({ _id: foundry.utils.randomID(), name: type, type }).sheet.constructor.name,
      ),
    ),
  }));
  expect(names.rolls).toEqual(["D20Roll", "D20PoolRoll", "ExplodingD10Roll", "CustomRoll"]);
  const sheets = ["Disciplines", "Redux", "Sanctioned", "SimpleTwenty", "SimpleTwentyItem", "SkillTwenty"];
  expect(new Set(names.sheets)).toEqual(
    new Set([...sheets, "Custom", "Store", "SkillwrightItem"].map((name) => `${name}Sheet`)),
  );
});

test("macros have each ruleset's engine at once", async () => {
  const results = await gm.evaluate(() => {
    const { skillTwenty, simpleTwenty, disciplines, sanctioned, redux } = game.system.api.engine;
    const check = { modifier: 4, target: 15 };
    return [
      skillTwenty.odds(check).grades.success,
      simpleTwenty.resolve(check, [11]).grade,
      disciplines.roll(check, () => 0).total,
      sanctioned.resolve({ rankBonus: 1, attributeBonus: 1, difficulty: 10, level: 1 }, [9, 10]).successes,
      redux.resolve({ skill: 3, stat: 5 }, [10, 2]).total,
      skillTwenty.parseStatBlock("Thug (+Str, -Cha, Climb +3)").name,
    ];
  });
  expect(results).toEqual([0.5, "success", 5, 1, 15, "Thug"]);
});
