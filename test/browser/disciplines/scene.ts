import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import * as play from "../../support/play.ts";
import { dropData, queueFaces, settle } from "../../support/table.ts";

/** Waits until the elements' texts, in order, make up the line. */
export const lists = (locator: Locator, line: string) =>
  expect
    .poll(async () => (await locator.allInnerTexts()).map((text) => text.trim()).join(" "), {
      timeout: 15_000,
      interval: 25,
    })
    .toBe(line);

/** Drives a table of Disciplines actors through their sheets and cards, naming each by its token. */
export function sceneOn(page: Page) {
  const dialog = play.dialog(page);
  const sheet = page.locator(".sw-actor");

  async function click(button: Locator) {
    await button.click();
    await settle(page);
  }

  async function fill(scope: Locator, values: Record<string, string | number | boolean>) {
    for (const [field, value] of Object.entries(values)) {
      const input = scope.locator(`[data-field="${field}"]`);
      if (typeof value === "boolean") await input.setChecked(value);
      else if (typeof value === "string") await input.selectOption(value);
      else await input.fill(String(value)).then(() => input.blur());
      await settle(page);
    }
  }

  async function confirm(values = {}) {
    await fill(dialog, values);
    await play.confirm(page);
    await settle(page);
  }

  /** Runs an action that ends in a new card, and waits until it has been drawn. */
  async function posting(action: () => Promise<unknown>) {
    const posted = play.message(page, await play.posted(page, action)).locator(".sw-card");
    await posted.waitFor();
    return posted;
  }

  return {
    ...{ dialog, sheet, click, fill, confirm, posting },
    cell: (key: string) => sheet.locator(`.sw-cell[data-key="${key}"]`),
    track: (ability: string) => sheet.locator(`[data-ability="${ability}"]`),
    attack: (label: string) => play.row(sheet, label).locator("[data-action=roll]"),
    tab: (id: string) => play.openTab(sheet, id),

    /** Clears the table, then gives each token a fresh copy of an actor from the pack. Copies of an NPC share one. */
    cast: (tokens: Record<string, string>) =>
      page.evaluate(async (tokens) => {
        for (const setting of ["Dice", "StateBonus", "DefendersRoll", "MissesTire", "OneRollCasting"]) {
          const key = `disciplines${setting}`;
          const initial = game.settings.settings.get(`skillwright.${key}`).default;
          if (game.settings.get("skillwright", key) !== initial) await game.settings.set("skillwright", key, initial);
        }
        const ids = (all) => all.map(({ id }) => id);
        await ChatMessage.deleteDocuments(ids(game.messages));
        await Combat.deleteDocuments(ids(game.combats));
        await canvas.scene.deleteEmbeddedDocuments("Token", ids(canvas.scene.tokens));
        await Actor.deleteDocuments(ids(game.actors));
        const pack = await game.packs.get("skillwright.disciplines-actors").getDocuments();
        for (const [name, source] of Object.entries(tokens)) {
          const data = game.actors.fromCompendium(pack.find((actor) => actor.name === source));
          await preview.placeToken(game.actors.getName(source) ?? (await Actor.create(data)), { name });
        }
      }, tokens),

    async open(name: string) {
      await page.evaluate(async (name) => {
        for (const token of canvas.scene.tokens)
          if (token.actor.sheet.rendered) await token.actor.sheet.close({ animate: false });
        await canvas.scene.tokens.getName(name).actor.sheet.render({ force: true, position: { left: 260, top: 20 } });
      }, name);
    },

    target: (...names: string[]) =>
      page.evaluate((names) => preview.target(...names.map((name) => canvas.scene.tokens.getName(name))), names),

    async startCombat() {
      await play.startEncounter(page, await page.evaluate(() => canvas.scene.tokens.map(({ uuid }) => uuid)));
      await page.evaluate(async () => {
        await game.combat.rollAll();
        await game.combat.startCombat();
      });
    },

    set: (key: string, value: unknown) => play.setSetting(page, key, value),

    async drop(kind: string, name: string) {
      const uuid = await play.packEntry(page, `disciplines-${kind}`, name);
      await dropData(sheet.locator(".sw-pane.active"), { type: "Item", uuid });
    },

    /** With no values for the dialog it is skipped with Shift. */
    async roll(button: Locator, faces: number[], values?: object) {
      await queueFaces(page, 20, ...faces);
      return posting(async () => {
        await button.click({ modifiers: values ? [] : ["Shift"] });
        if (values) await confirm(values);
      });
    },

    async applyAll(posted: Locator) {
      const rows = await posted
        .locator("[data-row]:has([data-scale=full])")
        .evaluateAll((all) => all.map((row) => row.dataset.row));
      for (const row of rows) {
        await click(posted.locator(`[data-row="${row}"] [data-scale=full]`));
        await posted.locator(`[data-row="${row}"] [data-card-action=undo]`).waitFor();
      }
    },

    /** The tracks that have wounds, and the statuses. */
    async state(name: string) {
      await settle(page);
      return page.evaluate((name) => {
        const { system, statuses } = canvas.scene.tokens.getName(name).actor;
        const hurt = Object.entries(system.tracks).filter(([, { wounds }]) => wounds > 0);
        return [...hurt.map(([track, { wounds }]) => `${track} ${wounds}`), ...[...statuses].sort()];
      }, name);
    },
  };
}
