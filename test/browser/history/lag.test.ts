import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countBytes, joinTable, openTable, reload, setLag, settle, withdrawPermission } from "../../support/table.ts";
import { does, KNIFE, seatUser } from "./user.ts";

let gm, ann;
beforeAll(async () => {
  gm = await seatUser(await openTable({ empty: true, core: 13 }));
  ann = await seatUser(await joinTable(gm, "player1"));
});
afterEach(async () => {
  await setLag(gm, 0);
  await Promise.all([gm, ann].map(play.closeWindows));
});

async function hero(data = {}, type = "skillTwentyCharacter") {
  const uuid = await play.createActor(gm, { name: "Hero", type, ownership: { default: 3 }, ...data });
  await settle(gm, ann);
  return { uuid, has: (path, value) => play.holds(gm, uuid, `system.${path}`, value) };
}

/** Lets so many more of the tab's writes out, as if it then closed. A reload mends it. */
function cutAfter(page, writes) {
  return page.evaluate((left) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (!text.includes('"write"') || left-- > 0) send.call(this, text);
      else globalThis.wasCut = true;
    };
  }, writes);
}

async function interrupt(page, writes, action) {
  await cutAfter(page, writes);
  action().catch(() => undefined);
  await page.waitForFunction("globalThis.wasCut");
  await reload(page);
}

test("two users' hits, awards, purchases and rests at the same moment all count", async () => {
  const { uuid, has } = await hero({ system: { hp: { damage: 4 } } });
  const [byGM, byAnn] = [does(gm, uuid), does(ann, uuid)];
  await setLag(gm, 300);
  await Promise.all([byGM.harm(3), byAnn.harm(2)]);
  await has("hp.damage", 9);
  await Promise.all([byGM.prepare("awardExperience", { amount: 5 }), byAnn.prepare("buySkillPoints", { amount: 2 })]);
  await Promise.all([byGM.send(), byAnn.send()]);
  await byAnn.prepare("rest", { days: 2 });
  await Promise.all([byGM.bar(-1, true), byAnn.send()]);
  await settle(gm, ann);
  await Promise.all([has("hp.damage", 8), has("advancement.experience", 5), has("advancement.skillPoints", 2)]);
  expect(await byGM.ledger()).toHaveLength(3);
});

test("two GMs' awards at the same moment both count", async () => {
  const { uuid, has } = await hero();
  const [first, second] = [does(gm, uuid), does(await seatUser(await joinTable(gm, "gm2")), uuid)];
  await Promise.all([
    first.prepare("awardExperience", { amount: 5 }),
    second.prepare("awardExperience", { amount: 2 }),
  ]);
  await setLag(gm, 300);
  await Promise.all([first.send(), second.send()]);
  await setLag(gm, 0);
  await has("advancement.experience", 7);
  await expect.poll(() => first.ledger()).toHaveLength(2);
});

test("three attacks in quick succession spend three rounds", async () => {
  const gun = { ...KNIFE, system: { ...KNIFE.system, ammunition: { counted: true, value: 6, max: 6 } } };
  const { uuid } = await hero({ items: [gun] });
  await setLag(gm, 300);
  await Promise.all([play.attack(ann, uuid), play.attack(ann, uuid), play.attack(gm, uuid)]);
  await settle(gm, ann);
  const rounds = () => gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Knife").system.ammunition.value, uuid);
  expect(await rounds()).toBe(3);
  await setLag(gm, 0);
  await interrupt(ann, 1, () => play.attack(ann, uuid));
  await expect.poll(rounds).toBe(2);
});

test("a killing blow from a tab that closes still leaves the status", async () => {
  const { uuid } = await hero();
  await interrupt(ann, 2, () => does(ann, uuid).harm(25));
  await play.holds(gm, uuid, "statuses", ["dead"]);
});

test("a purchase and its reversal are finished once, although the tab closes half-way", async () => {
  const { uuid } = await hero({}, "simpleTwentyCharacter");
  const points = () =>
    gm.evaluate((uuid) => fromUuidSync(uuid).items.reduce((sum, { system }) => sum + system.points, 0), uuid);
  await does(ann, uuid).prepare("spendSkillPoints", { amount: 3 });
  await interrupt(ann, 1, () => does(ann, uuid).send());
  await expect.poll(points).toBe(3);
  const [entry] = Object.keys(await play.read(gm, uuid, "system.history"));
  await interrupt(ann, 1, () => does(ann, uuid).reverse(entry));
  await expect.poll(points).toBe(0);
  expect(await does(ann, uuid).ledger()).toEqual([expect.stringContaining("Reversed")]);
});

test("a party award from a tab that closes reaches everyone once, and has its card", async () => {
  await gm.evaluate(async () => void (await Actor.deleteDocuments([], { deleteAll: true })));
  const party = [await hero(), await hero(), await hero()];
  await gm.evaluate(() => game.system.api.openParty().then(() => {}));
  await gm.locator(".sw-party [data-action=activity]").filter({ hasText: "Award" }).first().click();
  await play.dialog(gm).waitFor();
  await interrupt(gm, 2, () => play.confirm(gm));
  await Promise.all(party.map(({ has }) => has("advancement.experience", 1)));
  await gm.getByRole("button", { name: "Undo for everyone" }).click();
  await Promise.all(party.map(({ has }) => has("advancement.experience", 0)));
});

test("one GM in two tabs gives one Dead status, and healing takes it off", async () => {
  const { uuid } = await hero();
  const second = await seatUser(await joinTable(gm, "gm"));
  await setLag(gm, 300);
  await Promise.all([does(gm, uuid).harm(21), does(second, uuid).harm(21)]);
  await settle(gm, second);
  await play.holds(gm, uuid, "effects.size", 1);
  await Promise.all([does(gm, uuid).harm(-50), does(second, uuid).harm(-50)]);
  await settle(gm, second);
  await play.holds(gm, uuid, "effects.size", 0);
});

test("an owner applies damage without the Query Users permission", async () => {
  const { uuid, has } = await hero();
  const restore = await withdrawPermission(gm, "QUERY_USER");
  await does(ann, uuid).harm(2);
  await restore();
  await has("hp.damage", 2);
});

test("Apply all and Undo all pass over a row that cannot be done, and a hit redraws one row", async () => {
  const base = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
  const [gone, ...tokens] = await play.placeTokens(gm, base, 4);
  const id = await gm.evaluate(
    async (targets) => (await game.system.api.postDamage("3", { targets })).id,
    [gone, ...tokens],
  );
  const card = play.message(gm, id);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), gone);
  await play.says(card, "The target has been deleted");
  await card.locator("[data-row]").evaluateAll((rows) => rows.forEach((row) => (row.isOld = true)));
  await card.locator(`[data-row^="${tokens[0]}"]`).getByRole("button", { name: "Apply", exact: true }).click();
  await play.says(card, "Applied: 3 damage");
  expect(await card.locator("[data-row]").evaluateAll((rows) => rows.map((row) => !!row.isOld))).toEqual([
    true,
    false,
    true,
    true,
  ]);

  await card.getByRole("button", { name: "Apply all" }).click();
  await play.says(play.notice(gm), /Thug.*The target has been deleted/);
  for (const token of tokens) await play.holds(gm, token, "actor.system.hp.value", 7);
  await card.getByRole("button", { name: "Apply all" }).waitFor({ state: "hidden" });
  await card.getByRole("button", { name: "Undo all" }).click();
  for (const token of tokens) await play.holds(gm, token, "actor.system.hp.value", 10);
});

test("modules hear of an edit of the bar and may stop it, and keep what they add to a card", async () => {
  const { uuid, has } = await hero();
  await gm.evaluate(() => {
    Hooks.once("modifyTokenAttribute", () => false);
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").append(html.querySelector(".sw-card") ? "Seen by a module" : "");
    });
  });
  await does(gm, uuid).bar(-4, true);
  await play.says(play.message(gm, await does(gm, uuid).harm(1)), /Applied: 1 damage.*Seen by a module/);
  await has("hp.damage", 1);
});

test.each(["skillTwenty", "disciplines"])(
  "%s: the 1,000th write is at most 3 times the size of the 10th",
  async (id) => {
    const { uuid, has } = await hero({}, `${id}Character`);
    const by = does(gm, uuid);
    for (let count = 1; count < 10; count++) await by.bar(count % 2 ? -1 : 1, true);
    const tenth = await countBytes(gm, () => by.bar(1, true));
    // The same ten steps again and again, but for the last of all.
    const ten = Object.values(await play.read(gm, uuid, "system.history"));
    const more = Array.from({ length: 989 }, (_, index) => [`copy${index}`, { ...ten[index % 10], order: 11 + index }]);
    await play.change(gm, uuid, { "system.history": Object.fromEntries(more) });
    await has("bar.value", (await play.read(gm, uuid, "system.bar.max")) - 1);
    expect(await countBytes(gm, () => by.bar(1, true))).toBeLessThanOrEqual(3 * tenth);
    expect(Object.keys(await play.read(gm, uuid, "system.history"))).toHaveLength(1000);
  },
);
