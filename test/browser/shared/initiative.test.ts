import { beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countWrites, joinTable, openTable, reload, settle } from "../../support/table.ts";

describe("initiative", () => {
  let gm, player, thug;
  beforeAll(async () => {
    gm = await openTable({ core: 13, empty: true });
    thug = await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" });
    player = await joinTable(gm, "player1");
  });

  const order = (page, combat) => page.evaluate((uuid) => fromUuidSync(uuid).turns.map(({ name }) => name), combat);
  const run = (combat, method) =>
    gm.evaluate(async ([uuid, name]) => void (await fromUuidSync(uuid)[name]()), [combat, method]);
  const rowOf = (page, name) => page.locator("[data-combatant-id]", { hasText: name });

  test("a tie goes to the roll-off on every client; surprise goes first; a delay holds", async () => {
    const tokens = [];
    for (const name of ["Ada", "Ben", "Cal"]) {
      const actor = await play.createActor(gm, { name, type: "skillTwentyCharacter" });
      await play.giveTo(gm, player, actor);
      tokens.push(...(await play.placeTokens(gm, actor)));
    }
    const combat = await play.startEncounter(gm, tokens);
    const ids = await gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).combatant.id), tokens);
    await play.loadDice(gm, [20, 14, 6, 14, 17, 3, 20]);
    await gm.evaluate(async ([uuid, ids]) => void (await fromUuidSync(uuid).rollInitiative(ids)), [combat, ids]);
    await reload(player);
    for (const page of [gm, player]) {
      expect(await order(page, combat)).toEqual(["Ben", "Ada", "Cal"]);
      await page.evaluate(() => ui.combat.activate());
      await play.says(rowOf(page, "Ben"), "Tie: roll-off 17");
      await play.says(rowOf(page, "Ada"), "Tie: roll-off 6");
    }

    await rowOf(gm, "Cal").getByRole("button", { name: "Surprise" }).click();
    await expect.poll(() => order(player, combat)).toEqual(["Cal", "Ben", "Ada"]);
    await run(combat, "startCombat");
    await rowOf(player, "Cal").getByRole("button", { name: "Delay" }).click();
    await play.dialog(player).getByLabel("Act after").selectOption({ label: "Ben (14)" });
    await play.confirm(player);
    await expect.poll(() => order(gm, combat)).toEqual(["Ben", "Cal", "Ada"]);
    await play.holds(gm, combat, "combatant.name", "Ben");
    await play.holds(gm, combat, "round", 1);
    await run(combat, "nextRound");
    expect(await order(gm, combat)).toEqual(["Ben", "Cal", "Ada"]);
    await run(combat, "delete");
  });

  test("a mob of 50 is one batch and one card, with the hidden ones on a card for the GM", async () => {
    const seen = await play.placeTokens(gm, thug, 48);
    const hidden = await play.placeTokens(gm, thug, 2, { name: "Lurker", hidden: true });
    const combat = await play.startEncounter(gm, [...seen, ...hidden]);
    expect(await countWrites(gm, () => run(combat, "rollNPC"))).toBe(3);
    await settle(gm, player);
    const cards = (page) =>
      page.evaluate(() =>
        game.messages.contents.slice(-2).flatMap((card) => (card.visible ? card.system.rows.length : [])),
      );
    expect(await cards(gm)).toEqual([48, 2]);
    expect(await cards(player)).toEqual([48]);

    const wounds = await gm.evaluate(
      async (uuids) => {
        const actors = uuids.map((uuid) => fromUuidSync(uuid).actor);
        await Promise.all(actors.map((actor, index) => actor.update({ "system.hp.damage": index % 10 })));
        return actors.map(({ system }) => system.hp.damage);
      },
      [...seen, ...hidden],
    );
    expect(wounds).toEqual(Array.from({ length: 50 }, (_, index) => index % 10));
    await play.holds(gm, thug, "system.hp.damage", 0);
  });
});
