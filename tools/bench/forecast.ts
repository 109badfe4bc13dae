import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import type { Page } from "playwright-core";
import { fasterThan, growth, type Benchmark } from "./results.ts";
import { inPage, withWorlds } from "./table.ts";
import { inThisProcess, type Work } from "./timing.ts";

const FIGHTS = 10_000;
/** The library is timed on a sample of the attacks, since all of them would take it many seconds. */
const SAMPLE = 1000;

/** Each adds 3 to a d20, against a Defence of 10. */
const FIGHTER = "Melee Weapons 3, Blade 1d8 [weapon]";
const [ATTACK, DEFENCE, DAMAGE] = ["1d20+3", 10, "1d8"];

/** A whole call of `api.forecast`, which starts from the actors each time, and the attacks that it makes. */
async function forecast(page: Page, scale: number): Promise<{ work: Work; attacks: number }> {
  const task = await page.evaluateHandle<() => Promise<{ attacks: number }>>(`(async () => {
    const { api } = game.system;
    const [hero, foe] = await api.createNpcsFromLines("Hero = Toughness 12, ${FIGHTER}\\nFoe = ${FIGHTER}", { ruleset: "skillTwenty" });
    const sides = [[{ actor: hero, count: ${4 * scale} }], [{ actor: foe, count: ${8 * scale} }]];
    return () => api.forecast({ sides, fights: ${FIGHTS / scale} });
  })()`);
  const { attacks } = await task.evaluate((run) => run());
  return { work: await inPage(page, task), attacks };
}

function scaled(work: Work, factor: number): Work {
  return async (times) => (await work(times)) * factor;
}

function libraryAttacks(attacks: number): Work {
  const [attack, damage] = [new DiceRoll(ATTACK), new DiceRoll(DAMAGE)];
  const sample = inThisProcess(() => {
    for (let made = 0; made < SAMPLE; made++) {
      attack.roll();
      if (attack.total >= DEFENCE) damage.roll();
    }
  });
  return scaled(sample, attacks / SAMPLE);
}

export const FORECASTS: Benchmark[] = [
  {
    what: "Forecast 10,000 fights of 4 against 8",
    measure: () =>
      withWorlds(async (open) => {
        const { work, attacks } = await forecast(await open(), 1);
        return fasterThan(work, libraryAttacks(attacks), 20);
      }),
  },
  {
    what: "Forecast 120 fighters, beside 12",
    measure: () =>
      withWorlds(async (open) => {
        const page = await open();
        const [large, usual] = [await forecast(page, 10), await forecast(page, 1)];
        return growth(scaled(large.work, usual.attacks / large.attacks), usual.work);
      }),
  },
];
