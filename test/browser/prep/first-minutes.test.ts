import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { joinTable, openTable, reload, setLag, settle, withdrawPermission } from "../../support/table.ts";

let gm, player, playerId;
const card = (page) => page.locator(".chat-message", { hasText: "Welcome to Skillwright" }).first();
const section = (page, id) => card(page).locator(`.sw-target:has([data-ruleset=${id}])`);
const sheet = (page) => page.locator(".sw-actor");
const actorNames = () => gm.evaluate(() => game.actors.map(({ name }) => name));
const askFor = (page, order) =>
  page.evaluate((order) => game.users.activeGM.query("skillwright.createCharacter", order, { timeout: 9000 }), order);
const rollFrom = async (page) => {
  const button = sheet(page).locator(".sw-pane.active [data-action=roll]:visible").first();
  return play.message(page, await play.posted(page, () => button.click({ modifiers: ["Shift"] })));
};

beforeAll(async () => {
  gm = await openTable({ empty: true, firstLaunch: true });
  await gm.getByRole("button", { name: "Keep all five on offer" }).dblclick();
  await card(gm).waitFor();
  player = await joinTable(gm, "player1");
  playerId = await player.evaluate(() => game.user.id);
});

afterEach(async () => {
  await Promise.all([gm, player].map(play.closeWindows));
  await gm.evaluate(async () => {
    for (const user of game.users) await user.update({ character: null });
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await ChatMessage.deleteDocuments(game.messages.filter(({ type }) => type !== "welcome").map(({ id }) => id));
  });
  await settle(gm, player);
});

test("a double click on a ruleset posts one welcome card", async () => {
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test.each(RULESETS)("a ready hero of %s opens from the GM's card, is imported once, and rolls", async (id) => {
  const button = section(gm, id).locator("[data-card-action=hero]").first();
  const name = await play.textOf(button);
  await button.evaluate((element) => [element.click(), element.click()]);
  await play.says(await rollFrom(gm), name);
  await play.closeWindows(gm);
  await button.click();
  await sheet(gm).waitFor();
  expect(await actorNames()).toEqual([name]);
});

test("an actor opened from its pack says that it must be imported, and offers that", async () => {
  const uuid = await play.packEntry(gm, "skill-twenty-actors", "Thug");
  await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).sheet.render({ force: true })), uuid);
  await play.says(sheet(gm), "has to be imported");
  expect(await sheet(gm).locator("[data-action=roll]:enabled").count()).toBe(0);
  await sheet(gm).getByRole("button", { name: "Import and open" }).dblclick();
  await gm.locator(".sw-in-pack").waitFor({ state: "detached" });
  await play.says(await rollFrom(gm), "Thug");
  expect(await actorNames()).toEqual(["Thug"]);
});

test("a player takes a ready hero, owns it, is assigned it, and rolls", async () => {
  await play.says(card(player), "You have no character yet");
  await section(player, "skillTwenty").getByRole("button", { name: "Take a ready hero" }).dblclick();
  const choice = play.dialog(player).getByLabel("Hero");
  await choice.selectOption({ label: "Kestrel Vane" });
  expect((await choice.locator("option").allInnerTexts()).sort()).toEqual([
    "Doctor Ione Marsh",
    "Kestrel Vane",
    "Sergeant Bram Tolliver",
    "Wren Sixdecks",
  ]);
  await play.says(play.dialog(player), "A fighter pilot");
  await play.confirm(player);
  await play.says(await rollFrom(player), "Kestrel Vane");
  expect(await player.evaluate(() => [game.user.character.name, game.user.character.isOwner])).toEqual([
    "Kestrel Vane",
    true,
  ]);
  await play.says(card(player), /You play Kestrel Vane.*Open Kestrel Vane/);
  expect(await card(player).getByRole("button", { name: "Make a character" }).count()).toBe(0);
});

test("a player makes a character, which opens at its first step", async () => {
  await section(player, "redux").getByRole("button", { name: "Make a character" }).click();
  await play.dialog(player).getByLabel("Name").fill("Wren");
  await play.confirm(player);
  await play.says(sheet(player).locator(".sw-guide"), "Finish for me");
  expect(await player.evaluate(() => [game.user.character.name, game.user.character.type])).toEqual([
    "Wren",
    "reduxCharacter",
  ]);

  // The cards of a deleted character must not reach the next.
  const first = await gm.evaluate(async () => (await game.actors.getName("Wren").delete()).id);
  await section(player, "redux").getByRole("button", { name: "Take a ready hero" }).click();
  await play.confirm(player);
  await play.says(card(player), "You play");
  expect(await player.evaluate(() => game.actors.contents[0].id)).not.toBe(first);
});

test("under lag, a player who asks from two tabs at once gets one character", async () => {
  const tabs = [player, await joinTable(gm, "player1")];
  await setLag(gm, 300);
  for (const tab of tabs) await section(tab, "redux").getByRole("button", { name: "Take a ready hero" }).click();
  for (const tab of tabs) await play.dialog(tab).waitFor();
  await Promise.all(tabs.map(play.confirm));
  await play.says(card(player), "You play");
  await setLag(gm, 0);
  await settle(gm, ...tabs);
  expect(await actorNames()).toHaveLength(1);
});

test("a player who owns a character that is not assigned is led to it", async () => {
  await play.giveTo(gm, player, await play.createActor(gm, { name: "Ann", type: "reduxCharacter" }));
  await card(player).getByRole("button", { name: "Open Ann" }).click();
  await sheet(player).waitFor();
});

test("the GM's client gives only a hero, only to a player who is online, and only once", async () => {
  const order = { user: playerId, ruleset: "skillTwenty", hero: "st20ActorKestrel" };
  const [gmId, absentId] = await gm.evaluate(() => [game.user.id, game.users.find((u) => !u.isGM && !u.active).id]);
  const wrongs = [{ hero: "st20ActorMike000" }, { user: gmId }, { user: absentId }, { hero: undefined, name: " " }];
  for (const wrong of wrongs) expect(await askFor(player, { ...order, ...wrong })).toEqual({ refusal: "badOrder" });
  expect(await askFor(player, null)).toEqual({ refusal: "notOffered" });
  expect(await actorNames()).toEqual([]);

  const answers = await Promise.all([askFor(player, order), askFor(player, { ...order, hero: "st20ActorIone000" })]);
  expect(answers).toEqual([{}, { refusal: "hasCharacter" }]);
  expect(await actorNames()).toEqual(["Kestrel Vane"]);
});

test("two tabs of the GM that both get the request make one character", async () => {
  const second = await joinTable(gm, "gm");
  const order = { user: playerId, ruleset: "disciplines", name: "Wren" };
  // Each tab stops just before it writes, until the other has come as far.
  const hold = (tab) =>
    tab.evaluate((order) => {
      const { documentClass } = CONFIG.Actor;
      documentClass.createDocuments = async (...args) => {
        delete documentClass.createDocuments;
        await new Promise((resolve) => (globalThis.goOn = resolve));
        return documentClass.createDocuments(...args);
      };
      globalThis.answer = CONFIG.queries["skillwright.createCharacter"](order);
    }, order);
  for (const tab of [gm, second]) await hold(tab).then(() => tab.waitForFunction(() => globalThis.goOn));
  for (const tab of [gm, second]) expect(await tab.evaluate(() => (goOn(), answer))).toEqual({});
  expect(await actorNames()).toEqual(["Wren"]);
});

test("a player who may not query users is told what to ask for", async () => {
  const restore = await withdrawPermission(gm, "QUERY_USER");
  await section(player, "redux").getByRole("button", { name: "Take a ready hero" }).click();
  await play.says(play.notice(player), /Query Users permission.*Ask your GM/);
  await restore();
});

test("a latecomer gets a card of their own, once, and is told when no GM is online", async () => {
  const host = await openTable({ core: 13, empty: true });
  await play.setSetting(host, "ruleset", "sanctioned");
  await play.setSetting(host, "introduced", true);
  const late = await joinTable(host, "player2");
  await card(late).waitFor();
  await host.close();
  await reload(late);
  await late.waitForFunction(() => !game.users.activeGM);
  await card(late).getByRole("button", { name: "Make a character" }).click();
  await play.says(play.notice(late), "A GM has to be online");
  expect(await late.evaluate(() => game.messages.map(({ whisper }) => whisper.length))).toEqual([1]);
});
