import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { dragOnMap, onScreen, tokenNamed } from "../../preview/ui/map-table.ts";
import * as play from "../../support/play.ts";
import { CORES, dropData, settle } from "../../support/table.ts";
import { addItems, button, call, doing, gear, holdings, itemOf, playedBy, startUsing, use } from "../goods/party.ts";
import { textOfCard } from "../table/calls.ts";
import { addWall, clearField, openField, stand, standThugs } from "./field.ts";

const BLAST = {
  affects: "targets",
  harm: { kind: "damage", formula: "6" },
  save: { key: "dex", target: 11, result: "half" },
};

describe.each(CORES)("V%i", (core) => {
  let gm, ann, hero;
  beforeAll(async () => {
    [gm, ann] = await openField(core);
  });
  beforeEach(async () => {
    await clearField(gm, ann);
    hero = await playedBy(gm, ann, { name: "Hero" });
    await stand(gm, hero, [1, 8]);
  });
  const ticked = async (page) =>
    (await play.dialog(page).locator("label:has([data-field=targets]:checked)").allInnerTexts()).map((text) =>
      text.trim(),
    );

  test("a thrown explosive attacks a spot, and a player never learns of a hidden token in it", async () => {
    await standThugs(gm, ann, [1, 1], [2, 2], [5, 1], [0, 0]);
    const [lurker] = await stand(gm, await play.createActor(gm, { name: "Lurker", type: "skillTwentyNpc" }), [
      1,
      2,
      { hidden: true },
    ]);
    await addWall(gm, ann, [0, 160, 160, 0]);
    const thrown = {
      roll: "attack",
      key: "dex",
      target: 10,
      range: { near: 10, far: 20 },
      area: { shape: "burst", size: 4 },
    };
    await addItems(ann, hero, doing("Grenade", { ...BLAST, ...thrown }));

    if (core === 13) {
      await ann.getByLabel("Draw a circle").click();
      await dragOnMap(ann, [150, 150], [350, 150]);
      await ann.getByLabel("Select", { exact: true }).click();
    }
    const dialog = await startUsing(ann, hero, "Grenade");
    await button(dialog, "Place the area").click();
    if (core === 14) await ann.mouse.click(...(await onScreen(ann, 150, 150)));
    await expect.poll(() => ticked(ann)).toEqual(["Thug 1", "Thug 2"]);
    // 14 m is long range, so 10 needs a 14.
    await play.says(dialog, /Long range −4.*35%.*Aimed at a spot 14 m away/);
    await dialog.getByLabel("Thug 3").check();
    expect(await dialog.innerHTML()).not.toContain("Lurker");
    await play.loadDice(ann, [20, 14, 11, 10, 10]);
    const id = await play.posted(ann, () => play.confirm(ann));
    await play.says(play.message(ann, id), /Thug 1 Saved.*3 damage.*Thug 2 Failed to save.*6 damage.*Thug 3 Failed/);

    const card = play.message(gm, id);
    await play.says(card, "unknown to the players: Lurker");
    await play.loadDice(gm, [20, 1]);
    await button(card, "Add them").click();
    await play.says(card, "Lurker Failed to save");
    await button(card, "Apply all").click();
    await play.holds(ann, lurker, "actor.system.hp.damage", 6);
    await settle(gm, ann);
    const floated = await ann.evaluate(() => preview.floatedTexts.splice(0).map(({ text }) => text));
    expect(floated.sort()).toEqual(["−3", "−6", "−6"]);
    expect((await play.message(ann, id).innerHTML()) + (await textOfCard(ann, id))).not.toMatch(/Lurker|unknown/);

    await button(card, "Regrade").click();
    await play.dialog(gm).getByLabel("Forgotten modifier", { exact: true }).fill("-1");
    await play.confirm(gm);
    await play.says(play.message(ann, id), "It missed the spot");
    await play.holds(gm, lurker, "actor.system.hp.damage", 3);
  });

  test("a cone and a line run from their user toward the target, and spare the user", async () => {
    const [, toward] = await standThugs(gm, ann, [2, 8], [3, 8], [4, 7], [1, 7], [6, 8]);
    const breath = (shape) => doing(shape, { ...BLAST, area: { shape, size: 6 } }, {}, "power");
    await addItems(ann, hero, breath("cone"), breath("line"));
    await play.target(ann, toward);
    const reached = async (name) =>
      ann.evaluate(
        (id) => game.messages.get(id).system.outcome.affected.map(({ name }) => name),
        await use(ann, hero, name),
      );
    expect(await reached("cone")).toEqual(["Thug 1", "Thug 2", "Thug 3"]);
    expect(await reached("line")).toEqual(["Thug 1", "Thug 2"]);
  });

  test("harm floats over the token that took it, for those who may know", async () => {
    const [first] = await standThugs(gm, ann, [1, 1], [3, 1]);
    const floats = async (text, options) => {
      for (const page of [gm, ann]) await page.evaluate("preview.floatedTexts.length = 0");
      await call(gm, "applyDamage", await call(gm, "postDamage", text, options));
      await settle(gm, ann);
      return Promise.all(
        [gm, ann].map((page) =>
          page.evaluate(() => preview.floatedTexts.map(({ text, x }) => `${text} at ${x}`).join()),
        ),
      );
    };
    expect(await floats("4", { targets: [first] })).toEqual(["−4 at 150", "−4 at 150"]);
    expect(await floats("9", { targets: [first], healing: true })).toEqual(["+4 at 150", "+4 at 150"]);
    await play.setSetting(gm, "hideNpcNumbers", true);
    expect(await floats("2", { targets: [first] })).toEqual(["−2 at 150", ""]);
    expect(await floats("1", { targets: [hero] })).toEqual(["−1 at 150", "−1 at 150"]);
    await play.setSetting(gm, "hideNpcNumbers", false);
  });

  test("a mob is numbered with no gap for the hidden, a condition shows, and a drop hands over", async () => {
    const tokens = await standThugs(gm, ann, [1, 1, { hidden: true }], [3, 1], [5, 1]);
    const names = (page) => expect.poll(() => page.locator("#board .token-name").allInnerTexts());
    await names(ann).toEqual(["Hero", "Thug 1", "Thug 2"]);
    await names(gm).toEqual(["Hero", "Thug 3", "Thug 1", "Thug 2"]);
    await play.change(gm, tokens[1], { name: "Boss" });
    await names(ann).toEqual(["Hero", "Boss", "Thug"]);

    await addItems(ann, hero, gear("Bribe"), doing("Net", { affects: "targets", effect: { condition: "restrain" } }));
    await button(play.message(ann, await use(ann, hero, "Net", { targets: [tokens[1]] })), "Apply").click();
    await ann.locator("#board .token", { hasText: "Boss" }).getByAltText("Net").waitFor();
    await dropData(tokenNamed(ann, "Boss"), { type: "Item", uuid: await itemOf(ann, hero, "Bribe") });
    await expect.poll(() => holdings(gm, tokens[1])).toEqual({ purse: 0, Bribe: 1 });
    expect(await holdings(gm, tokens[2])).toEqual({ purse: 0 });
  });
});
