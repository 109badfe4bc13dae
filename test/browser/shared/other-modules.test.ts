// Each module here is a stand-in that we wrote from the real one's source or docs.
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../../tools/paths.ts";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { call, COINS, doing, gear, holdings, playedBy } from "../goods/party.ts";
import { cast } from "../look/tour.ts";

const modules = ["dice-so-nice", "item-piles", "babele"].map((id) => path.join(ROOT, "test/fixtures/modules", id));

let gm, ann, hero;
beforeAll(async () => {
  gm = await openTable({ modules, empty: true });
  ann = await joinTable(gm, "player1");
  const potion = doing("Potion", { affects: "self", harm: { kind: "healing", formula: "1d4 + 4" } });
  hero = await playedBy(gm, ann, {
    name: "Hero",
    items: [gear("Rope", { quantity: 2, price: 7 }), potion],
    system: { purse: 30 },
  });
});

test("no request, task or hit points show a result while its dice roll", async () => {
  const request = await call(gm, "requestRoll", { key: "str", target: 0, actors: [hero], dialog: false });
  const task = await call(gm, "startTask", { key: "str", target: 0, dialog: false });
  await play.change(gm, hero, { "system.hp.damage": 3 });
  await settle(gm, ann);
  await play.message(ann, request).getByRole("button", { name: "Roll for Hero", exact: true }).click();
  await play.posted(ann, () =>
    play
      .message(ann, task)
      .getByRole("button", { name: "Roll", exact: true })
      .click({ modifiers: ["Shift"] }),
  );
  await ann.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Potion").use({ dialog: false }), hero);
  await expect.poll(() => gm.evaluate(() => game.messages.size)).toBe(5);
  await settle(ann, gm);
  await ann.waitForTimeout(100);
  for (const page of [gm, ann])
    expect(await page.locator(".chat-log").innerText()).not.toMatch(/Success\b|Successes 1/);
  expect(await play.read(gm, hero, "system.hp.damage")).toBe(3);

  for (const page of [gm, ann]) await page.evaluate("landDice()");
  await play.says(play.message(gm, request), "Success");
  await play.says(play.message(ann, task), "Successes 1 of 4");
  await play.holds(gm, hero, "system.hp.damage", 0);
});

test("Item Piles moves goods and money, leaves skills, and follows the currency", async () => {
  await play.setSetting(gm, "currency", { coins: COINS });
  const skills = () =>
    gm.evaluate((uuid) => fromUuidSync(uuid).items.filter(({ type }) => type.endsWith("Skill")).length, hero);
  const before = await skills();
  const pile = await gm.evaluate(async (uuid) => {
    const { API } = game.itempiles;
    const made = await API.createPile();
    await made.createEmbeddedDocuments("Item", [fromUuidSync(uuid).items.getName("Rope").toObject()]);
    await API.transferEverything(fromUuidSync(uuid), made);
    return made.uuid;
  }, hero);
  await settle(gm, ann);
  expect([await holdings(gm, hero), await holdings(gm, pile)]).toEqual([
    { purse: 0 },
    { purse: 30, Rope: 4, Potion: 1 },
  ]);
  expect(await skills()).toBe(before);
  expect(await gm.evaluate((uuid) => game.itempiles.API.priceOf(fromUuidSync(uuid).items.getName("Rope")), pile)).toBe(
    "7 sp",
  );
  expect(await play.read(ann, pile, "visible")).toBe(false);
});

test("after Babele has translated a pack, new characters get its words and links still find their skill", async () => {
  await gm.evaluate("translatePacks()");
  const actor = await play.createActor(gm, { name: "Held", type: "skillTwentyCharacter" });
  const climb = await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.find(({ system }) => system.key === "climb")
        .toObject(),
    actor,
  );
  expect(climb).toMatchObject({ name: "Klettern", system: { description: "<p>Hinauf.</p>" } });
  const card = await play.rollCheck(gm, actor, "climb");
  expect(await play.read(gm, `ChatMessage.${card}`, "system.label")).toBe("Klettern");
  expect(await gm.evaluate("translationsDir")).toBe("lang/packs");
});

test.each(RULESETS)("a HUD can list what a hero of %s can do, and run one of each group", async (id) => {
  const { actor } = await cast(gm, id, "Character");
  const { listed, cards, ids } = await gm.evaluate(async (uuid) => {
    const { actionsOf, runAction } = game.system.api;
    const listed = await actionsOf(uuid);
    const firsts = ["attack", "skill", "check"].map((group) =>
      listed.find((each) => each.group === group && each.isReady),
    );
    const cards = [];
    for (const { id } of firsts) cards.push((await runAction(uuid, id, { dialog: false })).system);
    return {
      listed,
      cards: cards.map(({ key, attack }) => ({ key, isAttack: !!attack })),
      ids: firsts.map(({ id }) => id),
    };
  }, actor);
  expect(new Set(listed.map((each) => each.id)).size).toBe(listed.length);
  expect(cards[0].isAttack).toBe(true);
  expect(cards.slice(1).map(({ key }) => `check.${key}`)).toEqual(ids.slice(1));
  expect(await call(gm, "runAction", actor, "item.gone")).toMatch("item.gone");
});

test("each tour goes from the welcome card to its end", async () => {
  await gm.evaluate(() => ChatMessage.create({ type: "welcome" }).then(() => 0));
  for (const [page, steps] of [
    [gm, 7],
    [ann, 5],
  ]) {
    await page.getByRole("button", { name: "Take the tour" }).click();
    for (let step = 1; step < steps; step++) await page.locator("#tour").getByRole("button", { name: "Next" }).click();
    await play.says(page.locator("#tour"), `${steps} of ${steps}`);
    await page.locator("#tour").getByRole("button", { name: "Close" }).click();
  }
});
