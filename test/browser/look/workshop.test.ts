import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { starterFile } from "../../engine/custom/starters.ts";
import * as play from "../../support/play.ts";
import { clearTable, dialogOf, press, tabsOf, tool, type Tour } from "./tour.ts";
import { faultsOnTour, openLookTable, WALK_TIMEOUT } from "./walk.ts";

async function* workshopTour(page: Page): Tour {
  const [home, editor] = [page.locator("#skillwright-workshop"), page.locator(".sw-editor")];
  await tool(page, "workshop")();
  await press(home.locator("[data-action=start][data-key=pool]"));
  for (const id of ["basics", "pools", "check", "combat"]) {
    await press(editor.locator(`[data-action=showPage][data-key=${id}]`));
    await editor.locator(`.active[data-key=${id}]`).waitFor();
    yield { name: id, element: editor };
  }
  const save = () => press(editor.locator("[data-action=save]"));
  yield* dialogOf(page, "save", save);
  await save();
  await play.confirm(page);
  await press(home.locator("[data-action=rules]"));
  await page.locator(".sw-rules-page").waitFor();
  yield { name: "rules", element: page.locator("#skillwright-game-rules") };
  yield { name: "home", element: home };
  const sheet = await play.openSheet(page, await play.createActor(page, { name: "Newcomer", type: "customCharacter" }));
  yield* tabsOf("sheet", sheet, ["skills", "ledger"]);
  await clearTable(page);
}

/** A game's names and formulas are the GM's own words, which no language file holds. */
function isOwnWords(fault: string) {
  const own = `${JSON.stringify(starterFile("pool"))} Nd`;
  return /is not translated: "(.*?)"/
    .exec(fault)?.[1]
    .split(" ")
    .every((word) => own.includes(word));
}

test(
  "the workshop is translated, fits, and meets WCAG 2.2 AA in both themes",
  async () => {
    const page = await openLookTable();
    const faults = await faultsOnTour(page, "workshop", workshopTour(page));
    expect(faults.filter((fault) => !isOwnWords(fault))).toEqual([]);
  },
  WALK_TIMEOUT,
);
