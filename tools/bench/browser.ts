import type { Page } from "playwright-core";
import { growth, type Benchmark } from "./results.ts";
import { inPage, withWorlds } from "./table.ts";
import type { Work } from "./timing.ts";

/** Reads every entry, and draws the window. */
async function browsing(page: Page, count: number): Promise<Work> {
  const task = await page.evaluateHandle<() => unknown>(`(async () => {
    const weapon = (_, index) => ({
      name: "Blade " + ((index * 7919) % ${count}),
      type: "skillTwentyWeapon",
      system: { key: "blade" + index, damage: "1d" + (2 + (index % 11)), weight: index % 9 },
    });
    await Item.createDocuments(Array.from({ length: ${count} }, weapon));
    return async () => void (await game.system.api.openBrowser({ kind: "weapons" })).element.offsetHeight;
  })()`);
  return inPage(page, task);
}

export const BROWSER: Benchmark = {
  what: "Browse 5,000 entries, beside 500",
  measure: () =>
    withWorlds(async (open) => growth(await browsing(await open(), 5000), await browsing(await open(), 500))),
};
