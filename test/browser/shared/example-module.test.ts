import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../../tools/paths.ts";
import * as play from "../../support/play.ts";
import { CORES, joinTable, openTable } from "../../support/table.ts";

const modules = [path.join(ROOT, "examples/two-dice")];

describe.each(CORES)("a module's ruleset on V%i", (core) => {
  let gm, player, hero, thug;
  const press = (page, card, name) => play.message(page, card).getByRole("button", { name, exact: true }).click();

  beforeAll(async () => {
    gm = await openTable({ core, modules, empty: true });
    player = await joinTable(gm, "player1");
    hero = await play.createActor(gm, { name: "Wren", type: "two-dice.character" });
    await play.giveTo(gm, player, hero);
    const coat = { name: "Coat", type: "two-dice.armour", system: { protection: 1, equipped: true } };
    [thug] = await play.placeTokens(
      gm,
      await play.createActor(gm, { name: "Thug", type: "two-dice.npc", items: [coat] }),
    );
  });

  test("a player trains a skill, takes a club and sees the odds; the hit is applied and undone", async () => {
    const sheet = await play.openSheet(player, hero);
    if (!(await play.row(sheet, "Fight").locator("input").count()))
      await sheet.locator("[data-action=toggleMode]").click();
    await play.enter(play.row(sheet, "Fight").locator("input"), 2);
    await play.says(play.row(sheet, "Fight"), "2d6 + 2");
    await play.openTab(sheet, "gear");
    await sheet.locator("[data-item-kind=weapons]").click();
    await play.addFromBrowser(player, "Club");
    await play.target(player, thug);
    await play.row(sheet, "Club").locator("[data-action=roll]").click();
    // 2d6 + 2 reaches 7 on all but the 6 ways to roll under 5, and 11 on the 10 ways to roll 9 or more.
    await play.says(play.dialog(player), /Thug.*against 7.*83%.*Triumph 28%/);

    await play.loadDice(player, [6, 5, 4, 3]);
    const card = await play.posted(player, () => play.confirm(player));
    await play.says(play.message(gm, card), /Triumph.*4 damage/);
    await press(player, card, "Apply");
    await play.holds(gm, thug, "actor.system.hp.value", 8 - (3 + 2 - 1));
    await press(gm, card, "Undo");
    await play.holds(gm, thug, "actor.system.hp.value", 8);
    await play.closeWindows(player);
  });

  test("a blow fells an NPC, and both sides roll initiative", async () => {
    const [token] = await play.placeTokens(gm, hero);
    const combat = await play.startEncounter(gm, [token, thug]);
    await play.loadDice(gm, [6, 1, 1, 1, 1, 1, 1, 1, 1]);
    const rolled = await gm.evaluate(
      async (uuid) => (await fromUuidSync(uuid).rollAll()).turns.map((one) => one.initiative),
      combat,
    );
    expect(rolled).toEqual([2, 2]);
    await gm.evaluate(async (thug) => {
      const { applyDamage, postDamage } = game.system.api;
      await applyDamage(await postDamage(9, { targets: [thug] }));
    }, thug);
    await play.holds(gm, thug, "actor.statuses", ["outOfAction"]);
  });

  test("a player answers a request", async () => {
    const request = (actors) =>
      game.system.api.requestRoll({ key: "climb", target: 9, actors, dialog: false }).then(({ id }) => id);
    const card = await gm.evaluate(request, hero);
    await play.loadDice(player, [6, 4, 5]);
    await press(player, card, "Roll for Wren");
    await play.says(play.message(gm, card), /Climb against 9 Wren 9 Success/);
  });

  test("the party screen shows the character, and rests them", async () => {
    await play.change(gm, hero, { "system.hp.damage": 3 });
    await gm.evaluate(async () => void (await game.system.api.openParty()));
    const screen = gm.locator("#skillwright-party");
    await play.says(screen, /Wren.*5.*8.*Defence 7.*Notice 7/i);
    await screen.getByRole("button", { name: "Rest" }).click();
    await play.confirm(gm);
    await play.holds(player, hero, "system.hp.value", 6);
    await play.closeWindows(gm);
  });

  test("a thing that is no character can be attacked, and the hit undone", async () => {
    const [door] = await play.placeTokens(gm, await play.createActor(gm, { name: "Door", type: "two-dice.door" }));
    await play.loadDice(gm, [6, 1, 2, 5]);
    const club = { name: "Stick", type: "two-dice.weapon" };
    await gm.evaluate(
      async ([thug, club]) => void (await fromUuidSync(thug).actor.createEmbeddedDocuments("Item", [club])),
      [thug, club],
    );
    const card = await play.attack(gm, await play.read(gm, thug, "actor.uuid"), "Stick", { targets: [door] });
    await press(gm, card, "Apply");
    await play.holds(gm, door, "actor.system.hp.value", 5);
    await press(gm, card, "Undo");
    await play.holds(gm, door, "actor.system.hp.value", 10);
  });

  test("a definition with a fault is refused by name", async () => {
    const faults = await gm.evaluate((hero) => {
      const { ruleset } = fromUuidSync(hero).system;
      const broken = [
        { ...ruleset, id: "two dice" },
        { ...ruleset, items: { ...ruleset.items, armour: undefined } },
        { ...ruleset, rules: { ...ruleset.rules, tones: { failure: "bad", success: "good" } } },
      ];
      return broken.map((definition) => {
        try {
          return game.system.api.defineRuleset(definition).id;
        } catch (error) {
          return error.message;
        }
      });
    }, hero);
    expect(faults).toEqual(
      [/id must be a word/, /items.armour.type must be/, /tones lacks "triumph"/].map((fault) =>
        expect.stringMatching(fault),
      ),
    );
  });
});
