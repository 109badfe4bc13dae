import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { call } from "../goods/party.ts";
import { LONG_NAME } from "./inspector.ts";
import { cardOf, cast, clearTable, dialogOf, press, tool, type Tour } from "./tour.ts";
import { faultsOnTour, openLookTable, WALK_TIMEOUT } from "./walk.ts";

async function* oppositionTour(page): Tour {
  await clearTable(page);
  await play.setSetting(page, "ruleset", "redux");
  const hero = await cast(page, "redux", "Character", LONG_NAME);
  const foe = await cast(page, "redux", "Npc", LONG_NAME);
  const [second] = await play.placeTokens(page, foe.actor, 1, { hidden: true });
  await play.startEncounter(page, [hero.token, foe.token, second]);
  await play.setSetting(page, "encounters", {
    encounters: [{ name: LONG_NAME, opponents: [{ uuid: foe.actor, count: 3 }] }],
  });
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).actor.toggleStatusEffect("prone")), foe.token);

  await tool(page, "encounter")();
  const screen = page.locator("#skillwright-encounter");
  await screen.locator(".sw-npc").first().waitFor();
  yield { name: "encounter", element: screen };
  yield* dialogOf(page, "squad", () => press(screen.locator("[data-action=squad]")));
  await press(screen.locator("[data-action=forecast]"));
  await page.locator(".sw-balance").waitFor();
  yield { name: "forecast", element: page.locator("#skillwright-forecast") };
  await play.closeWindows(page);

  const squad = await call(page, "squadAttack", { attackers: [foe.token, second], modifier: 30, dialog: false });
  await play.message(page, squad).locator(".sw-gathered").nth(1).waitFor();
  yield { name: "squad card", element: await cardOf(page, squad) };

  yield* dialogOf(page, "task", tool(page, "task"));
  const task = await call(page, "startTask", { kind: "flee", key: "drive", title: LONG_NAME, dialog: false });
  await page.evaluate(
    async ([id, actor]) => void (await game.messages.get(id).system.rollFor(actor, { dialog: false })),
    [task, hero.actor],
  );
  await play.message(page, task).locator(".sw-gathered").waitFor();
  yield { name: "task card", element: await cardOf(page, task) };
}

test(
  "the encounter screen, the forecast, squads and tasks are translated, fit, and meet WCAG 2.2 AA in both themes",
  async () => {
    const page = await openLookTable();
    expect(await faultsOnTour(page, "opposition", oppositionTour(page))).toEqual([]);
  },
  WALK_TIMEOUT,
);
