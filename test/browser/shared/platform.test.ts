import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable } from "../../support/table.ts";

let gm: Page;
let hero: string;

beforeAll(async () => {
  gm = await openTable({ empty: true });
  hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyNpc" });
});

test("a player may create each kind of item and card", async () => {
  const player = await joinTable(gm, "player1");
  await play.giveTo(gm, player, hero);
  const made = await player.evaluate(async (uuid) => {
    const types = Object.keys(game.system.documentTypes.Item);
    const items = types.map((type) => ({ name: type, type }));
    return { wanted: types.length, got: (await fromUuidSync(uuid).createEmbeddedDocuments("Item", items)).length };
  }, hero);
  expect(made.got).toBe(made.wanted);
  await play.says(play.message(gm, await play.rollCheck(player, hero, "spot")), "Spot");
});

test("a window folds to its title bar", async () => {
  const sheet = await play.openSheet(gm, hero);
  await sheet.locator(".window-title").dblclick();
  const { width, height } = await sheet.boundingBox();
  expect(width).toBeLessThan(300);
  expect(height).toBeLessThan(50);
  expect(await sheet.locator(".window-content").isVisible()).toBe(false);
  await play.closeWindows(gm);
});

test("the effects of an item in a world pack can be switched", async () => {
  const item = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Loot", type: "Item" });
    return (await Item.create({ name: "Charm", type: "gear", effects: [{ name: "Luck" }] }, { pack })).uuid;
  });
  const sheet = await play.openSheet(gm, item);
  await play.openTab(sheet, "effects");
  await sheet.locator("[data-action=toggleEffect]").click();
  await play.holds(gm, item, "effects.contents.0.disabled", true);
  await play.closeWindows(gm);
});

test("long notes are shown whole", async () => {
  await play.change(gm, hero, { "system.notes": "<p>A line.</p>".repeat(12) });
  const sheet = await play.openSheet(gm, hero);
  await play.openTab(sheet, "notes");
  const text = sheet.locator(".editor-content").first();
  expect(await text.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await play.closeWindows(gm);
});

test("selected text can be dragged from a sheet", async () => {
  const sheet = await play.openSheet(gm, hero);
  const carried = await sheet
    .locator(".sw-subtitle span")
    .first()
    .evaluate(({ firstChild: text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", "words");
      text.dispatchEvent(new DragEvent("dragstart", { bubbles: true, dataTransfer }));
      return dataTransfer.getData("text/plain");
    });
  expect(carried).toBe("words");
  await play.closeWindows(gm);
});

test("the default artwork needs no type", async () => {
  const artwork = () => [CONFIG.Actor, CONFIG.Item].map(({ documentClass }) => documentClass.getDefaultArtwork({}).img);
  expect(await gm.evaluate(artwork)).toEqual([expect.stringMatching(/person/), expect.stringMatching(/swap-bag/)]);
});

test("a ready actor's token sees, takes sides and shows its bar as a new actor's does", async () => {
  const tokens = await gm.evaluate(async () => {
    const facts = ({ prototypeToken: { actorLink, disposition, displayBars, displayName, bar1, sight } }) => ({
      ...{ actorLink, disposition, displayBars, displayName },
      bar: bar1.attribute,
      sees: sight.enabled,
    });
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const ready = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const types = Object.keys(game.system.documentTypes.Actor);
    const fresh = await Actor.createDocuments(types.map((type) => ({ name: type, type })));
    return ready.map((actor) => [actor.name, facts(actor), facts(fresh.find(({ type }) => type === actor.type))]);
  });
  expect(tokens).not.toEqual([]);
  for (const [name, ready, fresh] of tokens) expect(ready, name).toEqual(fresh);
});
