import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { openTable } from "../../support/table.ts";

let gm: Page;

beforeAll(async () => {
  gm = await openTable({ empty: true });
});

test("a write works out again only the cards that show what was written", async () => {
  const thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
  const hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
  const [token, bystander] = await play.placeTokens(gm, thug, 2);
  const attack = await play.rollCheck(gm, hero, "unarmed", { targets: [token], modifier: 50 });
  await play.says(play.message(gm, attack), "Thug");
  await gm.evaluate((id) => {
    const card = Object.getPrototypeOf(game.messages.get(id).system);
    const { isStale } = card;
    card.isStale = function () {
      if (this.parent.id === id) globalThis.looks++;
      return isStale.call(this);
    };
  }, attack);

  async function isLookedAtAfter(write: () => Promise<unknown>) {
    const pause = () => gm.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
    await pause();
    await gm.evaluate(() => (globalThis.looks = 0));
    await write();
    await pause();
    return gm.evaluate(() => looks > 0);
  }

  expect(await isLookedAtAfter(() => play.change(gm, bystander, { x: 500 }))).toBe(false);
  expect(await isLookedAtAfter(() => play.rollCheck(gm, hero, "climb"))).toBe(false);
  expect(await isLookedAtAfter(() => play.change(gm, thug, { name: "Brute" }))).toBe(true);
  expect(await isLookedAtAfter(() => play.setSetting(gm, "hideNpcNumbers", true))).toBe(true);
  expect(
    await isLookedAtAfter(() => gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), token)),
  ).toBe(true);
});

test("a request follows its answers and its actors", async () => {
  const hero = await play.createActor(gm, { name: "Scout", type: "skillTwentyCharacter" });
  const request = await play.posted(gm, () =>
    gm.evaluate(async (uuid) => {
      await game.system.api.requestRoll({ actors: [uuid], key: "climb", target: 5, dialog: false });
    }, hero),
  );
  const card = play.message(gm, request);
  const answer = await play.rollCheck(gm, hero, "climb", { answers: request, target: 5, modifier: 50 });
  await play.says(card, /Success/);
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), answer);
  await expect.poll(() => play.textOf(card)).not.toMatch(/Success/);
  const waiting = await play.textOf(card);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), hero);
  await expect.poll(() => play.textOf(card)).not.toBe(waiting);
});

test("a card follows a write that lands while it is first drawn", async () => {
  const page = await openTable({ empty: true });
  const hero = await play.createActor(page, { name: "Ann", type: "skillTwentyCharacter" });
  // The card's template is held back until the award has been written.
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (!text.includes("chat/party.hbs")) return send.call(this, text);
      globalThis.wasHeld = true;
      Hooks.once("updateActor", () => setTimeout(() => send.call(this, text), 50));
    };
  });
  await page.evaluate(() => game.system.api.openParty().then(() => {}));
  await page.getByRole("button", { name: "Award XP" }).click();
  const card = play.message(page, await play.posted(page, () => play.confirm(page)));
  await play.says(card, /Ann Awarded 1 XP\. Undo for everyone/);
  await play.holds(page, hero, "system.advancement.experience", 1);
  expect(await page.evaluate("wasHeld")).toBe(true);
});
