import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { CORES, dragAndDrop, openTable } from "../../support/table.ts";
import { button, doing, gear, holdings, playSheet } from "./party.ts";

test.each(CORES)(
  "V%i: a row has a menu, a description in place, a place among the favourites and an order",
  async (core) => {
    const page = await openTable({ core, empty: true });
    const description = `<p>Fifty feet of hemp.</p><section class="secret"><p>It is cursed.</p></section>`;
    const items = [
      gear("Rope", { description, quantity: 2 }, { sort: 1 }),
      gear("Lamp", {}, { sort: 2 }),
      { ...doing("Potion", { harm: { kind: "healing", formula: "1" }, cost: { kind: "quantity" } }), sort: 3 },
    ];
    const hero = await play.createActor(page, { name: "Hero", type: "skillTwentyCharacter", items });
    const chest = await play.createActor(page, { name: "Chest", type: "stash" });
    const sheet = await playSheet(page, hero, "gear");
    const menu = page.locator("#context-menu");
    const choose = async (name, entry) => {
      await play.row(sheet, name).locator(".sw-row-name").click({ button: "right" });
      await menu.getByText(entry, { exact: true }).click();
    };
    const labels = (within) =>
      sheet.locator(`${within} .sw-row`).evaluateAll((rows) => rows.map(({ dataset }) => dataset.label));

    await button(sheet, "More for Rope").click();
    await play.says(menu, /^Show in chat Add to favourites Give or sell Open its sheet Delete$/);
    const shown = play.message(page, await play.posted(page, () => menu.getByText("Show in chat").click()));
    await play.says(shown, /Rope Fifty feet of hemp\.$/);

    await button(sheet, "Describe Rope").click();
    await choose("Potion", "Use");
    await expect.poll(() => holdings(page, hero)).toMatchObject({ Potion: 0 });
    await play.says(play.row(sheet, "Rope"), "Fifty feet of hemp");
    await button(sheet, "Describe Rope").click();
    await sheet.locator(".sw-description").waitFor({ state: "detached" });

    await dragAndDrop(play.row(sheet, "Lamp"), play.row(sheet, "Rope"));
    await expect.poll(() => labels(".sw-pane.active")).toEqual(["Lamp", "Rope", "Potion"]);

    await choose("Lamp", "Add to favourites");
    await expect.poll(() => labels(".sw-favourites")).toEqual(["Lamp"]);
    await choose("Lamp", "Take out of favourites");
    await expect.poll(() => labels(".sw-favourites")).toEqual([]);

    await choose("Rope", "Give or sell");
    await play.confirm(page);
    await expect.poll(() => holdings(page, chest)).toEqual({ purse: 0, Rope: 2 });
  },
);
