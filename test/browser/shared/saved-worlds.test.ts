import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { records } from "../../releases/records.ts";
import { tableFacts } from "../../releases/table-facts.ts";
import * as play from "../../support/play.ts";
import { CORES, openTable, reload, settle, started } from "../../support/table.ts";

const CASES = records("world.json").flatMap(({ version, text }) => CORES.map((core) => ({ version, core, text })));

/** Migration 1 renames a weight in words, and moves two lists into the history, which sheets and cards show below. */
function afterMigration({ ledger, applied, ...system }) {
  const { weight, ...rest } = system;
  return typeof weight === "string" ? { ...rest, heft: weight } : system;
}

/** What is ours in each document, by where it stands. Foundry's own fields change shape between generations. */
function collect(documents, at, found) {
  for (const { _id, name, type, system, flags, items, tokens, combatants, effects, delta } of documents) {
    const here = `${at}/${_id}`;
    found[here] = { name, type, system: system && afterMigration(system), flags };
    collect(
      [items, tokens, combatants, effects, delta && { ...delta, _id: "delta" }].flat().filter(Boolean),
      here,
      found,
    );
  }
  return found;
}

const ourData = (documents) => JSON.parse(JSON.stringify(collect(documents, "", {})));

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
    await gm.waitForFunction("game.settings.get('skillwright', 'dataVersion') > 0");
    await reload(gm);
  });

  test("loads every document and setting as it was stored", async () => {
    const loaded = await gm.evaluate(() => {
      const collections = [game.actors, game.items, game.messages, game.scenes, game.combats, game.macros];
      return JSON.stringify(collections.flatMap(({ contents }) => contents.map((document) => document.toObject())));
    });
    expect(ourData(JSON.parse(loaded))).toMatchObject(ourData([Actor, Item, ChatMessage, Scene, Combat, Macro].flat()));

    const ours = Setting.filter(({ key }) => key.startsWith("skillwright.") && key !== "skillwright.dataVersion");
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

  test("keeps each ledger, whose entries still reverse, and stores nothing in the old shape", async () => {
    expect(JSON.stringify(await gm.evaluate("preview.exportWorld()"))).not.toMatch(/"(ledger|applied)":/);
    for (const { _id, system } of Actor.filter(({ system }) => system.ledger?.length)) {
      const sheet = await play.openSheet(gm, `Actor.${_id}`);
      await play.openTab(sheet, "ledger");
      expect(await sheet.locator(".sw-ledger li").count()).toBe(system.ledger.length);
      const { id, changes } = system.ledger.findLast(({ reversed, changes }) => !reversed && changes[0].kind === "add");
      const { item, path, amount } = changes[0];
      const holder = item ? `Actor.${_id}.Item.${item}` : `Actor.${_id}`;
      const before = await play.read(gm, holder, path);
      await sheet.locator(`[data-key="${id}"] [data-action=reverseEntry]`).click();
      await settle(gm);
      if (await play.dialog(gm).count()) await play.confirm(gm);
      await play.holds(gm, holder, path, before - amount);
      await play.closeWindows(gm);
    }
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
