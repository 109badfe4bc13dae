import type { Locator, Page } from "playwright-core";
import * as play from "../../support/play.ts";
import { addItems, call, doing, gear } from "../goods/party.ts";
import { cardOf, cast, clearTable, dialogOf, lastCard, openMenu, press, setEditing } from "./tour.ts";
import { tabsOf, tool, toolWindow, type Placed, type Tour } from "./tour.ts";

/** Signs, since a name in plain letters would count as untranslated. */
const COINS = [
  { name: "£", worth: 100 },
  { name: "¢", worth: 1 },
];

const GRENADE = {
  affects: "targets",
  roll: "attack",
  key: "dex",
  harm: { kind: "damage", formula: "2d6" },
  effect: { condition: "prone", key: "system.bonuses.attack", amount: -2, length: 3, units: "rounds" },
  save: { key: "dex", target: 12, result: "half" },
  range: { near: 10, far: 30 },
  area: { shape: "burst", size: 6 },
  cost: { kind: "quantity" },
};
const MEDKIT = { affects: "targets", harm: { kind: "healing", formula: "1d6 + 1" }, cost: { kind: "uses" } };

const action = (within: Locator, name: string) => () => press(within.locator(`[data-action=${name}]`));

/** Every item has the same name, so this finds one by its price. It does not wait for a dialog. */
function start(page: Page, actor: string, price: number, options = {}) {
  return () =>
    page.evaluate(
      ([actor, price, options]) =>
        void fromUuidSync(actor)
          .items.find(({ system }) => system.price === price)
          .use(options),
      [actor, price, options],
    );
}

async function equip(page: Page, hero: Placed, name: string) {
  const sight = {
    name,
    changes: [{ key: "system.bonuses.attack", mode: 2, value: "2" }],
    flags: { skillwright: { tickBox: true } },
  };
  const ammunition = { counted: true, value: 1, max: 6, source: "rounds" };
  const gun = { reach: "ranged", equipped: true, price: 98_765, range: { near: 4, far: 5 }, ammunition, key: "gun" };
  await addItems(
    page,
    hero.actor,
    doing(name, GRENADE, { price: 1251, weight: 0.5, quantity: 12, key: "grenade" }),
    doing(name, MEDKIT, { price: 83, charges: { max: 3 }, key: "medkit" }),
    gear(name, { key: "rounds", quantity: 40, weight: 1, description: `<p>${name}</p>` }),
    { name, type: "skillTwentyWeapon", system: gun, effects: [sight] },
  );
  await play.change(page, hero.actor, { "system.purse": 123_456 });
}

async function* sheets(page: Page, hero: Placed): Tour {
  const sheet = await play.openSheet(page, hero.actor);
  await setEditing(sheet, false);
  await press(sheet.locator(".sw-pane[data-tab=gear] [data-action=describe]").last());
  await sheet.locator(".sw-description").waitFor({ state: "attached" });
  yield* tabsOf("laden character", sheet, ["skills", "gear", "effects"]);
  yield* dialogOf(page, "give money", action(sheet, "pay"));
  const gun = await page.evaluate(
    (actor) => fromUuidSync(actor).items.find(({ system }) => system.price === 98_765).id,
    hero.actor,
  );
  yield {
    name: "reload card",
    element: await lastCard(page, action(sheet.locator(`[data-item-id="${gun}"]`), "reload")),
  };
  await press(sheet.locator(".sw-pane[data-tab=gear] [data-action=menu]").last());
  yield { name: "item card", element: await lastCard(page, () => press(page.locator("#context-menu .fa-comment"))) };
  await play.closeWindows(page);

  const uuid = await page.evaluate(
    (actor) => fromUuidSync(actor).items.find(({ system }) => system.price === 1251).uuid,
    hero.actor,
  );
  const item = await play.openSheet(page, uuid);
  yield* tabsOf("grenade", item, ["details", "actions"]);
  yield* dialogOf(page, "new action", action(item, "addAction"));
  yield* dialogOf(page, "whole action", action(item, "editAction"));
  await play.closeWindows(page);
}

async function* fight(page: Page, hero: Placed, foe: Placed): Tour {
  const [second] = await play.placeTokens(page, foe.actor, 1, { x: 400, y: 100 });
  await play.change(page, foe.token, { x: 400, y: 0 });
  await play.target(page, foe.token, second);
  yield* dialogOf(page, "ranged attack", start(page, hero.actor, 98_765));
  const shot = await lastCard(page, start(page, hero.actor, 98_765, { dialog: false, modifier: 20 }));
  yield { name: "ranged attack card", element: shot };
  yield* dialogOf(page, "ranged regrade", () => press(shot.locator("[data-card-action=regrade]")));
  yield* dialogOf(page, "grenade dialog", start(page, hero.actor, 1251));
  await play.loadDice(page, [20, 20], [6, 3, 4], [20, 20, 1]);
  yield { name: "grenade card", element: await lastCard(page, start(page, hero.actor, 1251, { dialog: false })) };
  await play.target(page, hero.token);
  yield* dialogOf(page, "medkit dialog", start(page, hero.actor, 83));
  yield { name: "medkit card", element: await lastCard(page, start(page, hero.actor, 83, { dialog: false })) };
  await play.target(page);
}

async function* trade(page: Page, foe: Placed, shop: string, stash: string): Tour {
  const sheet = await play.openSheet(page, shop);
  yield { name: "shop", element: sheet };
  yield* dialogOf(page, "purchase", action(sheet, "take"));
  await action(sheet, "take")();
  const card = await play.posted(page, () => play.confirm(page));
  yield { name: "purchase card", element: await cardOf(page, card) };
  await call(page, "undo", card);
  yield { name: "undone purchase card", element: await cardOf(page, card) };
  await setEditing(sheet, true);
  yield { name: "edited shop", element: sheet };
  await play.closeWindows(page);

  const chest = await play.openSheet(page, stash);
  yield { name: "stash", element: chest };
  yield* dialogOf(page, "share out", action(chest, "share"));
  await play.closeWindows(page);

  await page.evaluate(async (uuid) => {
    const { actor } = fromUuidSync(uuid);
    await actor.update({ "system.purse": 345 });
    await actor.toggleStatusEffect("dead");
  }, foe.token);
  yield* dialogOf(page, "loot dialog", tool(page, "loot"));
  await tool(page, "loot")();
  yield { name: "loot card", element: await lastCard(page, () => play.confirm(page)) };
}

/** Actions, conditions, range, money and trade. */
export async function* goodsTour(page: Page, name: string): Tour {
  await clearTable(page);
  await play.setSetting(page, "ruleset", "skillTwenty");
  await play.setSetting(page, "currency", { coins: COINS, carryLimit: 20 });
  await play.change(page, "Scene.previewScene0001", { grid: { distance: 2, units: "m" } });
  const hero = await cast(page, "skillTwenty", "Character", name);
  const foe = await cast(page, "skillTwenty", "Npc", name);
  const items = [gear(name, { price: 1999, quantity: 3, weight: 2 })];
  const shop = await play.createActor(page, { name, type: "shop", items, system: { purse: 5000 } });
  const stash = await play.createActor(page, { name, type: "stash", items, system: { purse: 705 } });
  await equip(page, hero, name);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("fear")), hero.actor);

  yield* dialogOf(page, "currency", () => openMenu(page, "currencyMenu"));
  yield* toolWindow(page, "conditions", () => openMenu(page, "conditionsMenu"));
  await openMenu(page, "conditionsMenu");
  yield* dialogOf(page, "condition", action(page.locator(".sw-tool"), "edit"));
  await play.closeWindows(page);
  yield* sheets(page, hero);
  yield* fight(page, hero, foe);
  yield* trade(page, foe, shop, stash);
}
