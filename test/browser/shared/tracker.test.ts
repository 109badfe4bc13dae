import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { USERS } from "../../../preview/shared/protocol.ts";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, joinTable, openTable, setLag, settle } from "../../support/table.ts";

describe.each(CORES)("the tracker on V%i", (core) => {
  let gm, player, thug;
  beforeAll(async () => {
    gm = await openTable({ core, empty: true });
    thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
    player = await joinTable(gm, "player1");
    for (const page of [gm, player]) await page.evaluate(() => ui.combat.activate());
  });
  afterEach(async () => {
    await setLag(gm, 0);
    for (const page of [gm, player]) await play.closeWindows(page);
    await gm.evaluate(async () => {
      await game.combat?.delete();
      await canvas.scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true });
      await ChatMessage.deleteDocuments([], { deleteAll: true });
      await Actor.deleteDocuments(game.actors.filter(({ name }) => name !== "Thug").map(({ id }) => id));
    });
  });

  const everyone = (...more) => settle(gm, ...more, player);
  const run = (method, page = gm) => page.evaluate(async (name) => void (await game.combat[name]()), method);
  const rowOf = (page, name) => page.locator("[data-combatant-id]", { hasText: name });
  const button = (page, name, label) => rowOf(page, name).getByRole("button", { name: label });
  const names = (page) => page.locator("[data-combatant-id] .name").allInnerTexts();
  const lastCard = (page) =>
    page.evaluate(() =>
      game.messages
        .filter((one) => one.visible)
        .at(-1)
        .system.toText(),
    );
  const cards = () => gm.evaluate(() => game.messages.size);

  async function hero(name, id = "skillTwenty", system = {}) {
    const ownership = { [USERS.player1._id]: 3 };
    const actor = await play.createActor(gm, { name, type: `${id}Character`, system, ownership });
    return { actor, token: (await play.placeTokens(gm, actor))[0] };
  }
  /** In the order given, if `rolled`. */
  async function encounter(tokens, rolled = true) {
    await play.startEncounter(gm, tokens);
    if (rolled) {
      await gm.evaluate(async (uuids) => {
        const updates = uuids.map((uuid, index) => ({ _id: fromUuidSync(uuid).combatant.id, initiative: 15 - index }));
        await game.combat.updateEmbeddedDocuments("Combatant", updates);
      }, tokens);
    }
    await run("startCombat");
    await everyone();
  }
  async function party(rolled) {
    const heroes = [await hero("Ada"), await hero("Ben"), await hero("Cal"), await hero("Dee")];
    await encounter(
      heroes.map(({ token }) => token),
      rolled,
    );
  }
  /** Who acts from the marker to the end of the round. */
  async function restOfRound() {
    await everyone();
    return gm.evaluate(async () => {
      const { combat } = game;
      const acting = [];
      for (const { round } = combat; combat.round === round; await combat.nextTurn())
        acting.push(combat.combatant.name);
      return acting;
    });
  }

  test.each(RULESETS)("%s: initiative from the sheet reaches the tracker, once for a player", async (id) => {
    const { actor, token } = await hero("Ada", id);
    await encounter([token], false);
    const sheet = await play.openSheet(player, actor);
    await sheet.locator("[data-key='initiative']").first().click();
    const card = await play.posted(player, () => play.confirm(player));
    const total = await player.evaluate((card) => game.messages.get(card).rolls[0].total, card);
    await play.holds(gm, token, "combatant.initiative", total);
    await play.rollCheck(player, actor, "initiative", { modifier: 9 });
    await play.says(play.notice(player), "Ada already has an initiative");
    await play.holds(gm, token, "combatant.initiative", total);
  });

  test("a roll from the sheet adds the token, keeps a hidden row secret, and says when it cannot", async () => {
    const { actor, token } = await hero("Ada");
    const mob = await play.placeTokens(gm, thug, 2);
    await encounter(mob, false);
    await play.loadDice(player, [20, 13]);
    await play.rollCheck(player, actor, "initiative");
    await play.holds(gm, token, "combatant.initiative", 13);

    await play.change(gm, await play.read(gm, mob[0], "combatant.uuid"), { hidden: true });
    const card = await play.rollCheck(gm, await play.read(gm, mob[0], "actor.uuid"), "initiative");
    await play.holds(player, mob[0], "combatant.initiative", 10);
    expect(await player.evaluate((id) => game.messages.get(id).visible, card)).toBe(false);

    await play.rollCheck(gm, thug, "initiative");
    await play.says(play.notice(gm), "The roll is not in the tracker");
  });

  test("nobody misses round 1 by Roll all after Begin combat", async () => {
    await party(false);
    // The one under the marker rolls lowest.
    await play.loadDice(gm, [20, 2, 1, 8, 1, 12, 1, 19, 1]);
    await gm.evaluate(async () => void (await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id))));
    expect(await restOfRound()).toEqual(await names(gm));
  });

  test("nobody misses or repeats round 1 by surprise, however late it is given", async () => {
    await party();
    await button(gm, "Cal", "Surprise").click();
    await everyone();
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Cal");
    await run("nextTurn");
    await run("nextTurn");
    await button(gm, "Dee", "Surprise").click();
    expect(await restOfRound()).toEqual(["Dee", "Ben"]);
    await button(gm, "Cal", "Surprise").click();
    expect(await restOfRound()).toEqual(["Dee", "Ada", "Ben", "Cal"]);
  });

  test("a mob is numbered alike everywhere, keeps its numbers, and shows no hidden one", async () => {
    const { token } = await hero("Ada");
    const [hidden] = await play.placeTokens(gm, thug, 1, { hidden: true });
    const mob = await play.placeTokens(gm, thug, 3);
    await encounter([token, hidden, ...mob]);
    expect(await names(gm)).toEqual(["Ada", "Thug 4", "Thug 1", "Thug 2", "Thug 3"]);
    const { actor: boxer } = await hero("Ben");
    await play.says(play.message(gm, await play.rollCheck(gm, boxer, "unarmed", { targets: [mob[1]] })), "Thug 2");
    await button(player, "Ada", "Delay").click();
    await play.says(play.dialog(player).getByLabel("Act after"), /^Thug 1 \(13\) Thug 2 \(12\) Thug 3 \(11\)$/);
    await gm.evaluate(async () => void (await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id))));
    await everyone();
    expect((await lastCard(player)).match(/Thug \d/g).sort()).toEqual(["Thug 1", "Thug 2", "Thug 3"]);
    expect(await lastCard(gm)).toMatch("Thug 4");

    const unseen = await play.rollCheck(gm, await play.read(gm, hidden, "actor.uuid"), "initiative");
    await everyone();
    expect(await player.evaluate((id) => game.messages.get(id).visible, unseen)).toBe(false);
    await gm.evaluate(async (uuid) => {
      await fromUuidSync(uuid).combatant.delete();
      await fromUuidSync(uuid).delete();
    }, mob[0]);
    await expect.poll(async () => (await names(player)).sort()).toEqual(["Ada", "Thug 2", "Thug 3"]);
  });

  test.each(RULESETS)("%s: someone marked as down is warned of, and cannot delay", async (id) => {
    const { actor, token } = await hero("Ada", id);
    await encounter([token, ...(await play.placeTokens(gm, thug))]);
    await button(gm, "Ada", "Delay").waitFor();
    await gm.evaluate(
      async ([uuid, id]) => {
        const [axe] = await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Axe", type: `${id}Weapon` }]);
        await axe.actor.toggleStatusEffect("outOfAction");
        void axe.roll();
      },
      [actor, id],
    );
    await play.says(play.dialog(gm).locator(".sw-warnings"), /^Out of Action, and in no state to act\.$/);
    const card = await play.posted(gm, () => play.confirm(gm));
    expect(await play.message(gm, card).textContent()).toMatch("Out of Action, and in no state to act.");
    await button(gm, "Ada", "Delay").waitFor({ state: "detached" });
  });

  test("in Disciplines the unconscious do not dodge", async () => {
    const { actor } = await hero("Ada", "disciplines", { dodge: true });
    const stances = await gm.evaluate(async (uuid) => {
      const ada = fromUuidSync(uuid);
      const stance = () => ada.system.defenceAgainst({ profile: { kind: "weapon" } }).extra.stance;
      const awake = stance();
      await ada.toggleStatusEffect("unconscious");
      const byHand = stance();
      await ada.toggleStatusEffect("unconscious");
      const wound = { blow: "blow", track: "str" };
      await ada.update({ "system.wounds": Array.from({ length: ada.system.tracks.str.max }, () => wound) });
      return [awake, byHand, stance()];
    }, actor);
    expect(stances).toEqual(["dodge", "takeTen", "takeTen"]);
  });

  test("with lag, double clicks and two tabs, each change of order counts once", async () => {
    await party(false);
    const otherTab = await joinTable(gm, "gm");
    await otherTab.evaluate(() => ui.combat.activate());
    await setLag(gm, 300);
    const tabs = [gm, otherTab];
    const before = await cards();
    await play.loadDice(gm, [20, 19, 1, 15, 1, 11, 1, 7, 1]);
    await play.loadDice(otherTab, [20, 18, 1, 14, 1, 10, 1, 6, 1]);
    await Promise.all(tabs.map((page) => page.getByRole("button", { name: "Roll all" }).dblclick()));
    await expect.poll(cards, { timeout: 15_000 }).toBeGreaterThan(before);
    await everyone(otherTab);
    expect(await cards()).toBe(before + 1);
    const [shown, held] = await gm.evaluate(() => [
      game.messages.contents.at(-1).system.rows.map(({ name, total }) => [name, total]),
      game.combat.turns.map(({ name, initiative }) => [name, initiative]),
    ]);
    expect(held).toEqual(shown);

    await gm.evaluate(() => void game.system.api.toggleSurprise(game.combat.turns[3]));
    await everyone(otherTab);
    await Promise.all(tabs.map((page) => button(page, "Dee", "Surprise").dblclick()));
    await everyone(otherTab);
    expect(await names(player)).toEqual(["Ada", "Ben", "Cal", "Dee"]);

    for (const page of tabs) await button(page, "Ada", "Delay").dblclick();
    await Promise.all(tabs.map((page) => play.confirm(page)));
    await everyone(otherTab);
    await setLag(gm, 0);
    expect(await restOfRound()).toEqual(["Ben", "Ada", "Cal", "Dee"]);
  });

  test("a delay into the next round gives no second turn in this one", async () => {
    await party();
    const delay = (turn, other) =>
      player.evaluate(
        ([a, b]) => game.system.api.delayUntilAfter(game.combat.turns[a], game.combat.turns[b]),
        [turn, other],
      );
    await run("nextTurn");
    await run("nextTurn");
    await everyone();
    await delay(2, 0);
    expect(await restOfRound()).toEqual(["Dee"]);
    for (let turn = 0; turn < 3; turn++) await run("nextTurn");
    await everyone();
    await delay(3, 0);
    expect(await restOfRound()).toEqual(["Ada", "Dee", "Cal", "Ben"]);
  });

  test("a double click adds one bonus", async () => {
    const { actor } = await hero("Ada");
    const sheet = await play.openSheet(gm, actor);
    await play.openTab(sheet, "effects");
    await setLag(gm, 300);
    await sheet.getByRole("button", { name: "Add a bonus" }).dblclick();
    await play.dialog(gm).locator("[type=submit]").dblclick();
    await everyone();
    await play.holds(gm, actor, "effects.size", 1);
    expect(await play.dialog(gm).count()).toBe(0);
  });

  test("what is no combatant is refused in words", async () => {
    await party();
    const refusals = await gm.evaluate(() => {
      const { toggleSurprise, delayUntilAfter } = game.system.api;
      const [ada] = game.combat.turns;
      const calls = [toggleSurprise(null), toggleSurprise(ada.actor), delayUntilAfter(), delayUntilAfter(ada, "Ben")];
      return Promise.all(calls.map((call) => call.catch(({ name, message }) => `${name}: ${message}`)));
    });
    for (const refusal of refusals) expect(refusal).toMatch(/^Refusal: That is not a combatant/);
  });
});
