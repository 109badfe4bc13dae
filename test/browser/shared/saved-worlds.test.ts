import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { records } from "../../releases/records.ts";
import { tableFacts } from "../../releases/table-facts.ts";
import { CORES, openTable, settle, started } from "../../support/table.ts";

const CASES = records("world.json").flatMap(({ version, text }) => CORES.map((core) => ({ version, core, text })));

/** What is ours in each document, by where it stands. Foundry's own fields change shape between generations. */
function ourData(documents, at = "", found = {}) {
  for (const { _id, name, type, system, flags, items, tokens, combatants, effects, delta } of documents) {
    const here = `${at}/${_id}`;
    found[here] = { name, type, system, flags };
    ourData(
      [items, tokens, combatants, effects, delta && { ...delta, _id: "delta" }].flat().filter(Boolean),
      here,
      found,
    );
  }
  return JSON.parse(JSON.stringify(found));
}

describe.each(CASES)("a world saved by $version, on V$core", ({ core, text }) => {
  const { world, facts } = JSON.parse(text);
  const { Actor, Item, ChatMessage, Scene, Combat, Macro, Setting } = world.documents;
  let gm: Page;

  beforeAll(async () => {
    gm = await openTable({ core, empty: true });
    await Promise.all([
      gm.waitForEvent("load"),
      gm.evaluate((text) => void preview.loadWorld(JSON.parse(text).world), text),
    ]);
    await started(gm);
  });
  afterAll(() => gm.close());

  test("loads every document and setting as it was stored", async () => {
    const loaded = await gm.evaluate(() => {
      const collections = [game.actors, game.items, game.messages, game.scenes, game.combats, game.macros];
      return JSON.stringify(collections.flatMap(({ contents }) => contents.map((document) => document.toObject())));
    });
    expect(ourData(JSON.parse(loaded))).toMatchObject(ourData([Actor, Item, ChatMessage, Scene, Combat, Macro].flat()));

    const ours = Setting.filter(({ key }) => key.startsWith("skillwright."));
    const values = await gm.evaluate((ours) => ours.map(({ key }) => game.settings.get(...key.split("."))), ours);
    expect(values).toEqual(ours.map(({ value }) => JSON.parse(value)));
  });

  test("has the same bars, statuses, skills, outcomes and turn order", async () => {
    expect(await gm.evaluate(tableFacts)).toMatchObject(facts);
  });

  test("opens every sheet and draws every card, without a write", async () => {
    const unnamed = await gm.evaluate(async () => {
      const hurt = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
      const names = [];
      for (const { sheet, name } of [...game.actors, hurt[0], ...game.items]) {
        await sheet.render({ force: true });
        if (!sheet.element.querySelector(".window-content").innerHTML.includes(name)) names.push(name);
        await sheet.close({ animate: false });
      }
      return names;
    });
    expect(unnamed).toEqual([]);
    const cards = gm.locator(".chat-message:has(.sw-card)");
    await expect
      .poll(() => cards.evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.messageId))].sort()))
      .toEqual(ChatMessage.map(({ _id }) => _id).sort());

    await settle(gm);
    expect(await gm.evaluate("preview.writeLog")).toEqual([]);
  });

  test("undoes the hit on each unlinked token", async () => {
    const states = () =>
      gm.evaluate(() =>
        game.scenes.active.tokens
          .filter(({ actorLink }) => !actorLink)
          .map(({ actor: { system, statuses } }) =>
            system.bar.value === system.bar.max && !statuses.size ? "whole" : "hurt",
          ),
      );
    const before = await states();
    expect(before).toContain("hurt");
    const undoButtons = gm.locator(".chat-message [data-row*=Token] [data-card-action=undo]");
    expect(await undoButtons.count()).toBe(before.length);
    await undoButtons.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await expect.poll(states).toEqual(before.map(() => "whole"));
  });

  test("runs the hotbar's macros, for a weapon and for a skill", async () => {
    const rolled = await gm.evaluate(async () => {
      const cards = [];
      for (const slot of [1, 2]) {
        cards.push(await game.macros.get(game.user.hotbar[slot]).execute({ event: { shiftKey: true } }));
      }
      return cards.map(({ system }) => (system.attack ? "attack" : system.key));
    });
    expect(rolled).toEqual(["attack", "climb"]);
  });
});
