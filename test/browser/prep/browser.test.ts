import { beforeAll, beforeEach, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { joinTable, openTable, setLag, settle } from "../../support/table.ts";
import { button, clearUp, COINS, gear, holdings, playedBy, playSheet } from "../goods/party.ts";

let gm, ann;
beforeAll(async () => {
  gm = await openTable({ core: 13, empty: true });
  ann = await joinTable(gm, "player1");
  await play.setSetting(gm, "currency", { coins: COINS });
  const weapon = (name, damage, weaponClass, price) => ({
    name,
    type: "skillTwentyWeapon",
    system: { damage, weaponClass, price },
  });
  const items = [
    weapon("Zed <b>axe</b>", "1d12", "primitive", 30),
    weapon("Zed pistol", "2d4", "firearm", 120),
    weapon("Zéd sling", "1d4 + 1", "primitive", 2),
    gear("Zed pellets", { price: 1, quantity: 20, description: "<p>Round and cold.</p>" }),
  ].map((item) => ({ ...item, ownership: { default: 2 } }));
  await gm.evaluate(
    (items) => Item.createDocuments(items).then(() => 0),
    [...items, weapon("Zed secret", "9d6", "firearm", 1)],
  );
});
beforeEach(() => clearUp(gm, ann));

const open = async (page, options) => {
  await page.evaluate((options) => game.system.api.openBrowser(options).then(() => 0), options);
  return play.browser(page);
};
const lists = (page, names) =>
  expect.poll(() => play.browser(page).locator("[data-action=describe]").allInnerTexts()).toEqual(names);

test("a player searches, filters and sorts what they may see", async () => {
  const window = await open(ann, { actor: await playedBy(gm, ann, { name: "Hero" }) });
  await window.getByRole("searchbox").fill(" ZED ");
  await lists(ann, ["Zed <b>axe</b>", "Zed pistol", "Zéd sling"]);
  await button(window, "Damage").click();
  await lists(ann, ["Zéd sling", "Zed pistol", "Zed <b>axe</b>"]);
  await button(window, "Price").click();
  await button(window, "Price").click();
  await lists(ann, ["Zed pistol", "Zed <b>axe</b>", "Zéd sling"]);
  await window.locator("[data-filter=weaponClass]").selectOption("firearm");
  await lists(ann, ["Zed pistol"]);
  await play.says(window.locator("tbody"), /2d4.*12 gp/);
  expect(await button(window, "Opponents").count()).toBe(0);
});

test("several things are bought at once, all or nothing, and only the GM refunds them", async () => {
  const hero = await playedBy(gm, ann, { name: "Hero", system: { purse: 60 } });
  const window = await open(ann, { actor: hero });
  await window.getByRole("checkbox", { name: "Zed <b>axe</b>" }).check();
  await button(window, "Other gear").click();
  await button(window, "Zed pellets").click();
  await play.says(window, "Round and cold.");
  await window.getByRole("checkbox", { name: "Zed pellets" }).check();
  await play.enter(window.getByRole("textbox", { name: "How many of Zed pellets" }), 31);
  await button(window, "Buy for 6 gp 1 sp").click();
  await play.says(play.notice(ann), "That takes 6 gp 1 sp from Hero, who has 6 gp");
  await play.enter(window.getByRole("textbox", { name: "How many of Zed pellets" }), 25);
  await setLag(gm, 100);
  await button(window, "Buy for 5 gp 5 sp").dblclick();
  await settle(ann, gm);
  await setLag(gm, 0);
  await expect.poll(() => holdings(gm, hero)).toEqual({ purse: 5, "Zed <b>axe</b>": 1, "Zed pellets": 25 });

  const entry = /Bought Zed <b>axe<\/b>, 25 × Zed pellets for 5 gp 5 sp/;
  const own = await playSheet(ann, hero, "ledger");
  await play.says(own, entry);
  expect(await own.getByRole("button", { name: entry }).count()).toBe(0);
  await (await playSheet(gm, hero, "ledger")).getByRole("button", { name: entry }).click();
  await expect.poll(() => holdings(ann, hero)).toEqual({ purse: 60 });
});

test.each(RULESETS)("every shelf of %s is drawn, and the GM imports an opponent", async (id) => {
  await play.setSetting(gm, "ruleset", id);
  const window = await open(gm, {});
  for (const shelf of await window.locator("[data-action=shelf]").all()) {
    await shelf.dispatchEvent("click");
    await expect.poll(() => shelf.getAttribute("aria-pressed")).toBe("true");
    expect(await window.innerText()).not.toMatch(/undefined|null|\[object|SKILLWRIGHT/);
  }
  await button(window, "Opponents").click();
  await button(window, "Threat").waitFor();
  await window.getByRole("checkbox").first().check();
  await button(window, "Import").click();
  await expect.poll(() => gm.evaluate(() => game.actors.map(({ type }) => type))).toEqual([`${id}Npc`]);
  await play.setSetting(gm, "ruleset", "all");
});

test("the party view shows a companion's story, and figures only to those who may open the sheet", async () => {
  const system = {
    concept: "Pilot <i>",
    biography: '<p>Left home. [[/check str 18 secret]]</p><section class="secret"><p>Is a spy.</p></section>',
  };
  const friend = await playedBy(gm, await joinTable(gm, "player2"), { name: "Friend", system });
  await play.change(gm, friend, { "ownership.default": 0 });
  await play.createActor(gm, { name: "Surprise", type: "skillTwentyCharacter" });
  await settle(gm, ann);
  await ann.locator("[data-tool=party]").click();
  const view = ann.locator("#skillwright-party-view");
  await play.says(view, /^Party Friend Pilot <i> Left home. Strength$/);
  await play.change(gm, friend, { "ownership.default": 2 });
  await play.says(view, /Friend Hit points 10 \/ 10/);
});
