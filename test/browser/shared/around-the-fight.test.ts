// Like each ruleset's fight, these can be pointed at a real server.
import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import * as play from "../../support/play.ts";
import { call, COINS, doing, gear, holdings, itemOf, use } from "../goods/party.ts";
import { agreeToSave, askToSave, button, editorOf, field, openWorkshop } from "../workshop/screens.ts";

/** A square of 100 pixels is 2 m. */
async function stand(page, actor, column) {
  await page.evaluate(() =>
    canvas.scene.update({ grid: { type: 1, size: 100, distance: 2, units: "m" } }).then(() => 0),
  );
  await page.waitForFunction(() => canvas.ready);
  return (await play.placeTokens(page, actor, 1, { x: column * 100, y: 500 }))[0];
}

async function onTheMap(page) {
  const system = { reach: "ranged", equipped: true, range: { near: 6, far: 30 } };
  const breath = doing("Breath", {
    affects: "targets",
    harm: { kind: "damage", formula: "3" },
    area: { shape: "line", size: 20 },
  });
  const items = [{ name: "Bow", type: "skillTwentyWeapon", system }, breath];
  const hero = await play.createActor(page, { name: "Archer", type: "skillTwentyCharacter", items });
  const from = await stand(page, hero, 2);
  const foe = await stand(page, await play.createActor(page, { name: "Boar", type: "skillTwentyNpc" }), 7);
  await play.target(page, foe);
  await call(page, "applyDamage", await use(page, hero, "Breath"));
  await play.holds(page, foe, "actor.system.hp.damage", 3);
  await page.evaluate(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 900] }]).then(() => 0));
  expect(await page.evaluate((tokens) => game.system.api.distanceBetween(...tokens), [from, foe])).toBe(10);
  await play.says(play.message(page, await play.attack(page, hero, "Bow")), /Long range −4 Heavy cover.*Boar 10 m/);

  return hero;
}

async function inTheShop(page, hero) {
  await play.setSetting(page, "currency", { coins: COINS });
  await play.change(page, hero, { "system.purse": 50 });
  const chest = await play.createActor(page, { name: "Chest", type: "stash", items: [gear("Rope", { quantity: 3 })] });
  const taken = await call(page, "give", {
    from: chest,
    to: hero,
    item: await itemOf(page, chest, "Rope"),
    quantity: 2,
  });
  await call(page, "give", { from: hero, to: chest, money: 20 });
  expect(await holdings(page, chest)).toEqual({ purse: 20, Rope: 1 });
  await call(page, "undo", taken);
  expect(await holdings(page, hero)).toEqual({ purse: 30, Bow: 1, Breath: 1 });
}

async function inAnAdventure(page) {
  await play.setSetting(page, "ruleset", "skillTwenty");
  const welcome = await play.posted(page, () =>
    page.evaluate(() => ChatMessage.create({ type: "welcome" }).then(() => 0)),
  );
  await play.message(page, welcome).locator("[data-card-action=adventure]").click();
  await page.locator(".journal-sheet").waitFor();
  const scene = await page.evaluate(() => {
    const { firstLevel, background, walls, tokens } = game.scenes.find(({ flags }) => flags.skillwright?.background);
    return {
      picture: (firstLevel?.background ?? background).src,
      walls: walls.size > 0,
      cast: tokens.contents.every(({ actor }) => actor),
    };
  });
  expect(scene).toEqual({ picture: expect.stringMatching(/webp$/), walls: true, cast: true });
}

async function inAGameOfOurOwn(page) {
  await button(await openWorkshop(page), /^d20 over/).click();
  await field(editorOf(page).locator("[data-block=basics]"), "Name").fill("Server Test");
  await askToSave(editorOf(page));
  await agreeToSave(page);
  const [wolf, ox] = await page.evaluate(async () => {
    const made = await game.system.api.createNpcsFromLines("Wolf = Bite 1d8\nOx = Horns 1d8", {
      ruleset: "gameServerTest",
    });
    return made.map(({ uuid }) => uuid);
  });
  const [near, far] = [await stand(page, wolf, 10), await stand(page, ox, 11)];
  const { wins } = await page.evaluate((sides) => game.system.api.forecast({ sides }), [near, far]);
  expect(wins).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  await play.loadDice(page, [20, 20], [8, 1]);
  const squad = await call(page, "squadAttack", { attackers: [near], targets: [far], dialog: false });
  await play.says(play.message(page, squad), /1 of 1 hit.*Wolf → Ox/);
}

test.each(TABLES)("the map, trade, an adventure's import and a workshop game work on %s", async (table) => {
  const page = await openFightTable(table);
  await inTheShop(page, await onTheMap(page));
  await inAnAdventure(page);
  await inAGameOfOurOwn(page);
});
