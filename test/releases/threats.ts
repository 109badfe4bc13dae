import type { Page } from "playwright-core";
import { packOf } from "../support/rulesets.ts";

/**
 * How many ready heroes each of a pack's opponents is a match for, by its id: twelve heroes, divided by the fewest of
 * that opponent that the heroes beat less than half the time.
 */
export function rateOpponents(page: Page, ruleset: string, most = Infinity): Promise<Record<string, number>> {
  return page.evaluate(
    async ([pack, most]) => {
      const all = (await game.packs.get(`skillwright.${pack}`).getDocuments()).sort((a, b) => a.id.localeCompare(b.id));
      const ready = all.filter(({ type }) => type.endsWith("Character"));
      const heroes = Array.from({ length: 12 }, (_, place) => ready[place % ready.length]);
      const threats = {};
      for (const actor of all.filter(({ type }) => type.endsWith("Npc")).slice(0, most)) {
        let [beaten, enough] = [0, 120];
        while (enough - beaten > 1) {
          const count = Math.min(2 * beaten + 8, Math.floor((beaten + enough) / 2));
          const { wins } = await game.system.api.forecast({ sides: [heroes, [{ actor, count }]], fights: 400 });
          if (wins[0] >= 0.5) beaten = count;
          else enough = count;
        }
        threats[actor.id] = Number((12 / enough).toFixed(1));
      }
      return threats;
    },
    [packOf(ruleset, "actors"), most],
  );
}
