import type { Locator, Page } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable, setLag, settle } from "../../support/table.ts";

let gm: Page;
let player: Page;

beforeAll(async () => {
  gm = await openTable({ empty: true });
  player = await joinTable(gm, "player1");
});

afterEach(async () => {
  await setLag(gm, 0);
  await Promise.all([gm, player].map(play.closeWindows));
});

const field = (sheet: Locator, name: string) => sheet.locator(`[data-field="${name}"]`).first();

async function shared(type: string, data: object = {}) {
  const actor = await play.createActor(gm, { name: "Shared", type, ...data });
  await play.giveTo(gm, player, actor);
  return actor;
}

async function addItem(actor: string, data: object): Promise<string> {
  const uuid = await gm.evaluate(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid,
    [actor, data],
  );
  await settle(gm, player);
  return uuid;
}

/** Steps a field five times a second, by button and arrow key in turn, and notes each value that its box shows. */
function step(sheet: Locator, name: string, direction: 1 | -1, times: number) {
  return sheet.evaluateHandle(
    async (sheet, [name, direction, times]) => {
      const box = () => sheet.querySelector(`[data-field="${name}"]`);
      const shown = [];
      const watch = setInterval(() => (sheet.isConnected ? shown.push(Number(box().value)) : clearInterval(watch)), 10);
      for (let count = 0; count < times; count++) {
        const key = direction > 0 ? "ArrowUp" : "ArrowDown";
        if (count % 2) box().dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        else box()[direction > 0 ? "nextElementSibling" : "previousElementSibling"].click();
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      return shown;
    },
    [name, direction, times],
  );
}

async function bothStep(uuid: string, name: string, direction: 1 | -1, times: number, path = name) {
  const sheets = await Promise.all([gm, player].map((page) => play.openSheet(page, uuid)));
  const start = Number(await field(sheets[0], name).inputValue());
  await setLag(gm, 250);
  const watched = await Promise.all(sheets.map((sheet) => step(sheet, name, direction, times)));
  const end = start + 2 * times * direction;
  for (const page of [gm, player]) await play.holds(page, uuid, path, end);
  for (const sheet of sheets) await expect.poll(() => field(sheet, name).inputValue()).toBe(String(end));
  for (const values of watched) {
    const shown = await values.jsonValue();
    expect(shown).toEqual(shown.toSorted((a, b) => (a - b) * direction));
  }
}

test("two users' eight steps each on hit points all count, and neither box jumps back", async () => {
  await bothStep(await shared("reduxNpc"), "bar", -1, 8, "system.hp.value");
});

test("so do steps on a wound track", async () => {
  const actor = await shared("disciplinesNpc");
  await addItem(actor, { name: "Rope", type: "gear" });
  await bothStep(actor, "track.str", 1, 4, "system.tracks.str.wounds");
});

test("so do steps on a skill's ranks", async () => {
  const skill = await addItem(await shared("skillTwentyNpc"), { name: "Juggle", type: "skillTwentySkill" });
  await bothStep(skill, "system.ranks", 1, 4);
});

test("so do steps on a Redux level", async () => {
  const skill = await addItem(await shared("reduxNpc"), { name: "Juggle", type: "reduxSkill" });
  await bothStep(skill, "level", 1, 3, "system.progress.level");
});

test("one user's steps all count on a world item and in a feat's table", async () => {
  const data = { name: "Lucky", type: "simpleTwentyFeat", system: { bonuses: [{ statistic: "attack", value: 1 }] } };
  const [rope, feat] = await gm.evaluate(
    async (feat) => (await Item.createDocuments([{ name: "Rope", type: "gear" }, feat])).map(({ uuid }) => uuid),
    data,
  );
  const sheets = [await play.openSheet(gm, rope), await play.openSheet(gm, feat)];
  await setLag(gm, 250);
  await Promise.all([step(sheets[0], "system.quantity", 1, 8), step(sheets[1], "system.bonuses.0.value", 1, 8)]);
  await play.holds(gm, rope, "system.quantity", 9);
  await play.holds(gm, feat, "system.bonuses.0.value", 9);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), feat);
});

test("each click on a toggle counts, and Reload never takes rounds away", async () => {
  const actor = await shared("reduxNpc");
  const system = { equipped: false, ammunition: { counted: true, value: 12, max: 0 } };
  const gun = await addItem(actor, { name: "Gun", type: "reduxWeapon", system });
  const sheet = await play.openSheet(player, actor);
  await play.openTab(sheet, "gear");
  await setLag(gm, 250);
  await sheet.locator("[data-action=toggleEquipped]").evaluate((button) => [button.click(), button.click()]);
  await sheet.locator("[data-action=reload]").click();
  await play.says(play.notice(player), "Gun has no maximum");
  await settle(player, gm);
  expect(await play.read(gm, gun, "system.equipped")).toBe(false);
  expect(await play.read(gm, gun, "system.ammunition.value")).toBe(12);
  await play.change(player, gun, { "system.ammunition.max": 15 });
  await sheet.locator("[data-action=reload]").click();
  await play.holds(gm, gun, "system.ammunition.value", 15);
});

test.each(["disciplines", "simpleTwenty"])("two Finish for me at once give one %s character", async (id) => {
  const [alone, together] = [await shared(`${id}Character`), await shared(`${id}Character`)];
  const finish = (sheet: Locator) => sheet.locator("[data-action=finishCreation]").dispatchEvent("click");
  const built = (uuid: string) =>
    gm.evaluate((uuid) => {
      const { items, system } = fromUuidSync(uuid).toObject();
      return [system.abilities, items.map(({ name, system }) => `${name} ${system.points}`).sort()];
    }, uuid);
  await finish(await play.openSheet(player, alone));
  await play.holds(gm, alone, "system.isBlank", false);
  const sheets = await Promise.all([gm, player].map((page) => play.openSheet(page, together)));
  await setLag(gm, 250);
  await Promise.all(sheets.map(finish));
  await play.holds(gm, together, "system.isBlank", false);
  await settle(gm, player);
  expect(await built(together)).toEqual(await built(alone));
});
