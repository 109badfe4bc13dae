import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { setLag, settle } from "../../support/table.ts";
import { button, call, clearUp, doing, playedBy, seatParty } from "../goods/party.ts";
import { stand } from "../map/field.ts";
import { remove, textOfCard } from "../table/calls.ts";

let gm, ann, bob, heroes, thugs, screen;
beforeAll(async () => {
  [gm, ann, bob] = await seatParty(14);
  heroes = [await playedBy(gm, ann, { name: "Ann" }), await playedBy(gm, bob, { name: "Bob" })];
  const club = { name: "Club", type: "skillTwentyWeapon", system: { damage: "1d6", equipped: true } };
  const flask = doing("Flask", { affects: "self", harm: { kind: "healing", formula: "2" } });
  const thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc", items: [club, flask] });
  thugs = await play.placeTokens(gm, thug, 3);
  await play.startEncounter(gm, [
    ...(await play.placeTokens(gm, heroes[0])),
    ...(await play.placeTokens(gm, heroes[1])),
    ...thugs,
  ]);
  await gm.evaluate(async () => void (await game.system.api.openEncounter()));
  screen = gm.locator("#skillwright-encounter");
});

const line = (name) => screen.locator(".sw-npc", { hasText: name });
const damage = () => Promise.all(heroes.map((hero) => play.read(gm, hero, "system.hp.damage")));

test("a line of the screen hurts, heals, marks and attacks", async () => {
  const max = await play.read(gm, thugs[0], "actor.system.hp.max");
  await play.enter(line("Thug 1").getByRole("textbox"), "-3");
  await play.holds(gm, thugs[0], "actor.system.hp.value", max - 3);
  await button(line("Thug 1"), "Flask").click();
  await play.holds(gm, thugs[0], "actor.system.hp.value", max - 1);
  await expect.poll(() => line("Thug 1").getByRole("textbox").inputValue()).toBe(String(max - 1));
  await line("Thug 2").getByRole("combobox").selectOption("prone");
  await play.holds(gm, thugs[1], "actor.statuses", ["prone"]);
  await button(line("Thug 2"), "End Prone").click();
  await play.holds(gm, thugs[1], "actor.statuses", []);
  const card = await play.posted(gm, () => button(line("Thug 3"), "Club").click({ modifiers: ["Shift"] }));
  await play.says(play.message(ann, card), /Thug.*Club/);
});

test("a squad attacks on one card, whose rows are applied, regraded and undone", async () => {
  await setLag(gm, 60);
  // A friend stays out of the squad, and whoever is deleted while the dialog is open does not attack.
  const more = await play.placeTokens(gm, await play.createActor(gm, { name: "Zed", type: "skillTwentyNpc" }), 2);
  await play.change(gm, more[0], { disposition: 1 });
  await gm.evaluate(
    (more) => TokenDocument.createCombatants(more.map((uuid) => fromUuidSync(uuid))).then(() => 0),
    more,
  );
  await line("Zed 2").waitFor();
  expect(await line("Zed 1").getByRole("checkbox").isChecked()).toBe(false);
  await button(screen, "Attack as a squad").click();
  await play.says(play.dialog(gm), "Zed 2");
  await remove(gm, more[1]);

  for (const [place, name] of ["Ann", "Bob", "Ann"].entries())
    await play.dialog(gm).locator(`[data-field=target${place}]`).selectOption({ label: name });
  await play.says(play.dialog(gm), /→ Ann: Club, 45% to hit.*→ Bob: Club, 45% to hit/);
  await play.loadDice(gm, [20, 15], [6, 4], [20, 2], [6, 1], [20, 12], [6, 2]);
  await play.confirm(gm);
  const card = (page) => page.locator(".chat-message", { hasText: "Squad attack" }).first();
  await play.says(card(ann), /2 of 3 hit.*→ Ann Hit.*4 damage.*→ Bob Miss.*→ Ann Hit/);
  const id = await card(gm).getAttribute("data-message-id");
  expect(await ann.locator(".chat-message:visible").last().getAttribute("data-message-id")).toBe(id);
  expect(await button(card(bob), "Apply").count()).toBe(0);

  await Promise.all([button(card(gm), "Apply all").click(), button(card(ann), "Apply").first().click()]);
  await expect.poll(damage).toEqual([6, 0]);
  await settle(gm, ann);
  await button(card(ann), "Undo").first().click();
  await expect.poll(damage).toEqual([2, 0]);

  await button(card(gm), "Show the whole roll in the log").nth(1).click();
  await button(gm.locator(".chat-message:visible").last(), "Regrade").click();
  await play.dialog(gm).locator("[data-field=modifier]").fill("10");
  await play.confirm(gm);
  await play.says(card(bob), "3 of 3 hit");
  expect(await textOfCard(bob, id)).toMatch(/Squad attack: 3 of 3 hit\nThug.* → Ann \(Club\): Hit/);
  await call(gm, "undo", id);
  await expect.poll(damage).toEqual([0, 0]);

  const before = await ann.locator(".chat-message:visible").count();
  await remove(gm, `ChatMessage.${id}`);
  await expect.poll(() => ann.locator(".chat-message:visible").count()).toBe(before + 2);
  await setLag(gm, 0);
});

test("a hidden attacker stays off the players' card", async () => {
  await play.change(gm, thugs[2], { hidden: true, name: "Sniper" });
  const id = await call(gm, "squadAttack", { attackers: thugs, targets: heroes, dialog: false });
  await settle(gm, ann);
  expect(await textOfCard(gm, id)).toMatch(/of 3 hit[^]*Sniper/);
  await play.says(play.message(ann, id), "of 2 hit");
  expect(await ann.locator("#chat").innerText()).not.toMatch("Sniper");
  expect(await call(ann, "squadAttack", { attackers: thugs })).toMatch("Only a GM");
});

test("a squad spreads over those who stand, prefers whoever is in reach, and keeps to the GM's targets", async () => {
  await gm.evaluate(async () => void (await game.combat.delete()));
  await clearUp(gm, ann, bob);
  const club = { name: "Club", type: "skillTwentyWeapon", system: { equipped: true, range: { near: 2 } } };
  const thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc", items: [club] });
  const attackers = await stand(gm, thug, [0, 0], [0, 1], [0, 2], [9, 9]);
  const foes = [];
  for (const [name, square] of Object.entries({ Ada: [1, 1], Ben: [1, 1], Cal: [1, 1], Dee: [8, 9] }))
    foes.push(...(await stand(gm, await playedBy(gm, ann, { name }), square)));
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).actor.toggleStatusEffect("outOfAction")), foes[2]);
  await play.startEncounter(gm, [...attackers, ...foes]);
  const shares = async () => {
    await gm.evaluate((attackers) => void game.system.api.squadAttack({ attackers }), attackers);
    await play.dialog(gm).waitFor();
    const names = await play.dialog(gm).locator("[data-field^=target] :checked").allTextContents();
    await play.closeWindows(gm);
    return names;
  };
  expect(await shares()).toEqual(["Ada", "Ben", "Ada", "Dee"]);
  await play.target(gm, foes[1]);
  expect(await shares()).toEqual(["Ben", "Ben", "Ben", "Ben"]);
});

test("the screen stays on the page as NPCs join the combat", async () => {
  await gm.evaluate(async () => void (await game.system.api.openEncounter()));
  const mob = await play.placeTokens(gm, await play.createActor(gm, { name: "Rat", type: "skillTwentyNpc" }), 20);
  await gm.evaluate(
    async (mob) => void (await TokenDocument.createCombatants(mob.map((uuid) => fromUuidSync(uuid)))),
    mob,
  );
  await line("Rat 20").waitFor();
  const { y, height } = await screen.boundingBox();
  expect(height).toBeGreaterThan(800);
  expect(y + height).toBeLessThanOrEqual(gm.viewportSize().height);
});
