import { COINS } from "../goods/party.ts";
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { joinTable, openTable, reload, settle } from "../../support/table.ts";
import { cast, clearTable } from "../look/tour.ts";
import { lendHand } from "./hand.ts";
import { act, stateOfTable } from "./monkey.ts";
import { expectNoFaults, HOSTILE } from "./watch.ts";

/** `CARELESS_SEEDS=1-50` plays each of those seeds in every ruleset, and `CARELESS_CORE=13` plays them on V13. */
const [first, last = first] = (process.env.CARELESS_SEEDS ?? "1").split("-").map(Number);
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const STEPS = Number(process.env.CARELESS_STEPS ?? 24);

/** JSON writes a NaN as null. */
const BAD_VALUE = /\b(NaN|undefined)\b|"(amount|total|rolled|modifier|healed)": null/;

let gm, pages;
beforeAll(async () => {
  gm = await openTable({ empty: true, hidden: true, core: process.env.CARELESS_CORE === "13" ? 13 : 14 });
  pages = await Promise.all([gm, await joinTable(gm, "player1"), await joinTable(gm, "player2")].map(lendHand));
});

async function setTable(id) {
  for (const page of pages) await page.evaluate(() => hand.closeAll().then(() => {}));
  await gm.evaluate(async () => void (await game.combat?.delete()));
  await clearTable(gm);
  await play.setSetting(gm, "ruleset", id);
  await play.setSetting(gm, "currency", { coins: COINS });
  for (const player of pages.slice(1)) await play.giveTo(gm, player, (await cast(gm, id, "Character")).actor);
  await play.placeTokens(gm, (await cast(gm, id, "Npc")).actor);
}

test.each(SEEDS.flatMap((seed) => RULESETS.map((id, index) => [id, seed, index])))(
  "%s, seed %i: three careless users cause no error and end in the same state",
  async (id, seed, index) => {
    await setTable(id);
    const story = [];
    for (let step = 0; step < STEPS; step++) {
      const page = pages[step % pages.length];
      if (step === STEPS / 2) await reload(pages[(seed + index) % pages.length]);
      await settle(page);
      story.push(await page.evaluate(act, { seed: (seed * 10 + index) * 7919_003 + step * 104_729, hostile: HOSTILE }));
      await expectNoFaults(page, story.join("\n"));
    }
    await settle(...pages);
    const [state, ...others] = await Promise.all(pages.map((page) => page.evaluate(stateOfTable)));
    expect(state.split("\n").filter((line) => BAD_VALUE.test(line))).toEqual([]);
    for (const other of others) expect(JSON.parse(other)).toEqual(JSON.parse(state));
    expect(await gm.evaluate(() => game.messages.size)).toBeGreaterThan(0);
  },
);
