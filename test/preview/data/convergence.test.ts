import fc from "fast-check";
import { expect, test } from "vitest";
import { CORES, joinTable, openTable, reload, settle } from "../../support/table.ts";
import { system } from "./fixture.ts";

const step = fc.record({ kind: fc.nat(7), who: fc.nat(2), which: fc.nat(5), value: fc.integer({ min: 1, max: 20 }) });

async function play(steps) {
  for (const { kind, who, which, value } of steps) {
    const actor = [...game.actors, ...canvas.scene.tokens.map((token) => token.actor)][who];
    const item = actor.items.contents[which % actor.items.size];
    const effect = { name: `Effect ${value}`, changes: [{ key: "system.bonus", mode: 2, value: String(value) }] };
    await [
      () => actor.update({ "system.might": value, [`system.moods.mood${which}`]: value }),
      () => actor.update({ "system.tricks": [{ name: "Trick", level: value }] }),
      () => actor.createEmbeddedDocuments("Item", [{ name: `Tool ${value}`, type: "tool" }]),
      () => item?.update({ "system.weight": value }),
      () => item?.delete(),
      () => item?.createEmbeddedDocuments("ActiveEffect", [effect]),
      () => actor.toggleStatusEffect("prone"),
      () =>
        item?.getFlag("menagerie", "mark")
          ? item.unsetFlag("menagerie", "mark")
          : item?.setFlag("menagerie", "mark", value),
    ][kind]();
  }
}

test.each(CORES)("random writes leave every tab, and a reloaded one, with the same actors on V%i", async (core) => {
  const gm = await openTable({ system, core });
  const player = await joinTable(gm, "player1");
  await gm.evaluate("Promise.all([1, 2].map(() => preview.placeToken(game.actors.contents[0]))).then(() => {})");
  await gm.evaluate(play, fc.sample(step, { seed: core, numRuns: 120 }));
  await settle(gm, player);

  const state = `[...game.actors, ...canvas.scene.tokens.map((token) => token.actor)].map((actor) => ({
    system: actor.system.toObject(),
    power: actor.system.power,
    statuses: [...actor.statuses],
    items: Object.fromEntries(actor.items.map((item) => [item.id, item.toObject()])),
  }))`;
  const expected = await gm.evaluate(state);
  expect(new Set(expected.map((actor) => JSON.stringify(actor))).size).toBe(3);
  expect(await player.evaluate(state)).toEqual(expected);
  await reload(player);
  expect(await player.evaluate(state)).toEqual(expected);
});
