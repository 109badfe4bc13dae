import { beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { settle } from "../../support/table.ts";
import { dice } from "../table/calls.ts";
import { addItems, button, call, clearUp, COINS, doing, gear, holdings, playSheet, seatParty } from "./party.ts";

/** For each ruleset: a hero and a foe of its pack, a medkit's check and a grenade's save. */
const GAMES = {
  13: [
    ["skillTwenty", "Kestrel Vane", "Thug", "int", "dex"],
    ["disciplines", "Cleric", "Guard", "wisUse", "dexDefense"],
    ["redux", "Juno Okafor", "Street Tough", "int", "dex"],
  ],
  14: [
    ["simpleTwenty", "Sergeant Rook", "Hoodlum", "int", "reflex"],
    ["sanctioned", "VIPER", "Guard", "int", "dex"],
  ],
};

/** Runs in the page. All that is stored about these actors, but for the record of what has happened to them. */
function stateOf(uuids) {
  return uuids.map((uuid) => {
    const found = fromUuidSync(uuid);
    const { system, items, effects } = (found.actor ?? found).toObject();
    const held = items.map(({ _id, name, system, sort }) => ({ _id, name, system, sort }));
    return { ...system, history: null, effects, items: held.sort((a, b) => (a._id < b._id ? -1 : 1)) };
  });
}

describe.each([13, 14])("V%i", (core) => {
  let gm, ann, bob;
  beforeAll(async () => {
    [gm, ann, bob] = await seatParty(core);
    await play.setSetting(gm, "currency", { coins: COINS });
    for (const page of [gm, ann, bob]) await dice(page, "high");
  });

  test.each(GAMES[core])(
    "%s: shopping, a fight and the looting are played, and then undone",
    async (id, hero, foe, check, save) => {
      await clearUp(gm, ann, bob);
      const hire = async (page, name) => {
        const ownership = { [await page.evaluate(() => game.user.id)]: 3 };
        const uuid = await play.importActor(gm, packOf(id, "actors"), hero, { name, ownership });
        await play.change(gm, uuid, { "system.purse": 100 });
        return uuid;
      };
      const [thrower, medic] = [await hire(ann, "Ann"), await hire(bob, "Bob")];
      const blessing = {
        affects: "targets",
        effect: { key: "system.bonuses.attack", amount: 1, length: 3, units: "rounds" },
      };
      await addItems(gm, medic, doing("Blessing", blessing, {}, "power"));
      const npc = await play.importActor(gm, packOf(id, "actors"), foe);
      await play.change(gm, npc, { "system.purse": 31 });
      await addItems(gm, npc, gear("Signet", { price: 20 }));
      const [body] = await play.placeTokens(gm, npc);
      const cost = { kind: "quantity" };
      const blast = { harm: { kind: "damage", formula: "2d6 + 90" }, save: { key: save, target: 12, result: "half" } };
      const aid = { roll: "check", key: check, target: 5, harm: { kind: "healing", formula: "2" } };
      const items = [
        doing(
          "Stick grenade",
          { affects: "targets", ...blast, area: { shape: "burst", size: 3 }, cost },
          { price: 40 },
        ),
        doing(
          "Field kit",
          { affects: "targets", ...aid, cost: { kind: "uses" } },
          { price: 25, quantity: 2, charges: { max: 3 } },
        ),
      ];
      const shop = await play.createActor(gm, {
        name: "Stores",
        type: "shop",
        system: { markUp: 10 },
        ownership: { default: 2 },
      });
      await addItems(gm, shop, ...items);
      await settle(gm, ann, bob);
      const everyone = [thrower, medic, body, shop];
      const start = await gm.evaluate(stateOf, everyone);

      const cards = [];
      const post = async (page, action) => {
        cards.push(await play.posted(page, action));
        await settle(page, gm, ann, bob);
        return play.message(page, cards.at(-1));
      };
      const buy = async (page, name) => {
        await button(await play.openSheet(page, shop), `Buy ${name}`).click();
        await post(page, () => play.confirm(page));
        await play.closeWindows(page);
      };
      const act = async (page, actor, name, on?: string) => {
        await button(play.row(await playSheet(page, actor), name), "Use").click();
        if (on) await play.dialog(page).getByLabel(on, { exact: true }).check();
        const card = await post(page, () => play.confirm(page));
        await play.closeWindows(page);
        await button(card, "Apply").click();
        await play.says(card, "Applied");
        await settle(page, gm, ann, bob);
      };

      await buy(ann, "Stick grenade");
      await buy(bob, "Field kit");
      // 10% on top of 40 is 44, and of 25 it is 27.5, rounded up.
      expect(await holdings(gm, shop)).toEqual({ purse: 72, "Field kit": 1 });

      await act(bob, medic, "Blessing", "Ann");
      await play.holds(ann, thrower, "system.bonuses.attack", 1);
      await play.target(ann, body);
      await act(ann, thrower, "Stick grenade");
      await play.target(ann);
      const bar = await play.read(gm, thrower, "system.bar.value");
      await post(gm, () => call(gm, "postDamage", "3 direct", { targets: [thrower] }));
      await call(gm, "applyDamage", cards.at(-1));
      await act(bob, medic, "Field kit", "Ann");
      await play.holds(gm, thrower, "system.bar.value", bar - 1);

      await gm.locator("[data-tool=loot]").dispatchEvent("click");
      const loot = await play.posted(gm, () => play.confirm(gm));
      await button(play.message(bob, loot), "Share out").click();
      await post(bob, () => play.confirm(bob));
      await button(play.message(ann, loot), "Take all").click();
      await post(ann, () => play.confirm(ann));
      await play.says(play.message(bob, loot), "Nothing left");
      expect(await holdings(gm, thrower)).toMatchObject({ purse: 100 - 44 + 16, Signet: 1, "Stick grenade": 0 });
      expect(await holdings(gm, medic)).toMatchObject({ purse: 100 - 28 + 15, "Field kit": 1 });

      for (const card of cards.toReversed()) expect(await call(gm, "undo", card)).toBeUndefined();
      await settle(gm, ann, bob);
      for (const page of [gm, ann, bob]) expect(await page.evaluate(stateOf, everyone)).toEqual(start);
    },
  );
});
