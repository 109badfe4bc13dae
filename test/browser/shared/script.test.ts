import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { builtSizes } from "../../../tools/build/sizes.ts";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { expectFailure, joinTable, openTable, reload, settle } from "../../support/table.ts";

let gm: Page;

beforeAll(async () => {
  gm = await openTable();
});

/** The bytes of each of the system's scripts that a tab has fetched, by address. */
async function recordScripts(page: Page) {
  const fetched = new Map<string, Promise<number>>();
  page.on("response", (response) => {
    const isOurs = response.request().resourceType() === "script" && /\/systems\/.*\.m?js$/.test(response.url());
    if (isOurs)
      fetched.set(
        response.url(),
        response.body().then(({ length }) => length),
      );
  });
  // Routing turns the cache off.
  await page.route("**/*.mjs", (route) => route.continue());
  await reload(page);
  return fetched;
}

test("a player who plays every ruleset fetches just the script that is counted as theirs", async () => {
  const player = await joinTable(gm, "player1");
  const fetched = await recordScripts(player);
  for (const id of RULESETS) {
    const actor = await play.createActor(gm, { name: "New", type: `${id}Character`, ownership: { default: 3 } });
    await settle(gm, player);
    const sheet = await play.openSheet(player, actor);
    await sheet.locator("[data-action='finishCreation']").click();
    await settle(player);
    await play.rollCheck(player, actor, "initiative");
    await play.closeWindows(player);
  }
  const sizes = await Promise.all(fetched.values());
  expect(sizes.reduce((sum, size) => sum + size)).toBe(builtSizes().playerScript);
});

test("the names that worlds store survive minifying", async () => {
  const names = await gm.evaluate(() => ({
    rolls: CONFIG.Dice.rolls.slice(1).map(({ name }) => name),
    sheets: [Actor, Item].flatMap(({ implementation, TYPES }) =>
      TYPES.filter((type) => type !== "base").map(
        (type) => new implementation({ name: type, type }).sheet.constructor.name,
      ),
    ),
  }));
  expect(names.rolls).toEqual(["D20Roll", "D20PoolRoll", "ExplodingD10Roll"]);
  const sheets = ["Disciplines", "Redux", "Sanctioned", "SimpleTwenty", "SimpleTwentyItem", "SkillTwenty"];
  expect(new Set(names.sheets)).toEqual(new Set([...sheets, "SkillwrightItem"].map((name) => `${name}Sheet`)));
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

test("a GM whose page is older than the installed system is told to reload", async () => {
  const stale = await joinTable(gm, "gm2");
  await stale.route("**/scripts/gm-tools-*", (route) => route.fulfill({ status: 404 }));
  await stale.locator("[data-tool='party']").dispatchEvent("click");
  await play.says(play.notice(stale), "Reload the page");
  await expectFailure(/404/);
});
