import type { Locator, Page } from "playwright-core";
import { dropData, queueFaces, settle } from "../../support/table.ts";

/** Drives a table of Disciplines actors through their sheets and cards, naming each by its token. */
export function sceneOn(page: Page) {
  const dialog = page.locator(".sw-dialog");
  const sheet = page.locator(".sw-actor");
  const card = page.locator(".chat-message .sw-card").last();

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
    await click(dialog.locator("[type=submit]"));
    await dialog.waitFor({ state: "detached" });
  }

  /** Runs an action that ends in a new card, and waits until it has been drawn. */
  async function posting(action: () => Promise<unknown>) {
    const before = await page.evaluate(() => game.messages.size);
    await action();
    await page.waitForFunction((size) => game.messages.size > size, before);
    const id = await page.evaluate(() => game.messages.contents.at(-1).id);
    const posted = page.locator(`[data-message-id="${id}"] .sw-card`).first();
    await posted.waitFor();
    return posted;
  }

  return {
    ...{ dialog, sheet, card, click, fill, confirm, posting },
    cell: (key: string) => sheet.locator(`.sw-cell[data-key="${key}"]`),
    track: (ability: string) => sheet.locator(`[data-ability="${ability}"]`),
    attack: (label: string) => sheet.locator(`.sw-pane.active [data-label="${label}"] [data-action=roll]`),
    tab: (id: string) => sheet.locator(`[data-action=tab][data-tab=${id}]`).click(),

    /** Clears the table, then gives each token a fresh copy of an actor from the pack. Copies of an NPC share one. */
    cast: (tokens: Record<string, string>) =>
      page.evaluate(async (tokens) => {
        for (const setting of ["Dice", "StateBonus", "DefendersRoll", "MissesTire", "OneRollCasting"]) {
          const key = `disciplines${setting}`;
          const initial = game.settings.settings.get(`skillwright.${key}`).default;
          if (game.settings.get("skillwright", key) !== initial) await game.settings.set("skillwright", key, initial);
        }
        const left = [game.combats, canvas.scene.tokens, game.actors, game.messages].flatMap((all) => all.contents);
        for (const document of left) await document.delete();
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

    set: (key: string, value: unknown) =>
      page.evaluate(([key, value]) => game.settings.set("skillwright", key, value), [key, value]),

    async drop(kind: string, name: string) {
      const uuid = await page.evaluate(
        async ([kind, name]) =>
          (await game.packs.get(`skillwright.disciplines-${kind}`).getDocuments()).find((item) => item.name === name)
            .uuid,
        [kind, name],
      );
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

export async function textOf(locator: Locator) {
  return (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
}
