// The steps of a tour, which opens what the system draws, one thing after another, for a test to look at.
import type { Locator, Page } from "playwright-core";
import { vi } from "vitest";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { settle } from "../../support/table.ts";

export interface Sight {
  name: string;
  element: Locator;
}
export type Placed = { actor: string; token: string };
export type Tour = AsyncGenerator<Sight>;

/** What a tour types, as a user would. */
export const TYPED = {
  blankName: "Newcomer",
  effect: { name: "Lucky charm", key: "system.bonuses.lck", value: "plenty" },
  cells: "Name,Ability,Colour\nPsionics,Wis,red\nLuck,Fate,",
  npcLines: "Thug (+Str, Melee Weapon (dagger) +5)\nLookout (Sport +5)",
};

/** Runs in the page. The chat log is told too, since Foundry may leave it light or not. */
export function showTheme(theme: "light" | "dark") {
  for (const { classList } of [document.body, ...document.querySelectorAll(".chat-log")]) {
    classList.remove("theme-light", "theme-dark");
    classList.add(`theme-${theme}`);
  }
}

export const setTheme = (page: Page, theme: "light" | "dark") => page.evaluate(showTheme, theme);

/** Quicker than a real click, which other tests cover. */
export const press = (button: Locator) => button.first().dispatchEvent("click");

export const close = (page: Page, id: string | null) =>
  page.evaluate(async (id) => void (await foundry.applications.instances.get(id).close({ animate: false })), id);

export async function* dialogOf(page: Page, name: string, open: () => Promise<unknown>): Tour {
  await open();
  const element = play.dialog(page);
  const id = await element.filter({ has: page.locator("[type=submit]") }).getAttribute("id");
  yield { name, element };
  await close(page, id);
}

export async function* tabsOf(name: string, sheet: Locator, only?: string[]): Tour {
  const tabs = await sheet.locator(".sw-tabs [data-tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  for (const tab of tabs.filter((id) => only?.includes(id) ?? true)) {
    await press(sheet.locator(`.sw-tabs [data-tab="${tab}"]`));
    yield { name: `${name} ${tab}`, element: sheet };
  }
}

export async function setEditing(sheet: Locator, editing: boolean) {
  const isEditing = () => sheet.evaluate(({ classList }) => classList.contains("sw-editing"));
  if ((await isEditing()) === editing) return;
  await press(sheet.locator("[data-action=toggleMode]"));
  await sheet.and(sheet.page().locator(editing ? ".sw-editing" : ":not(.sw-editing)")).waitFor();
}

/** A ready-made actor of the ruleset, hurt, with a token. The one with the most items has the most to show. */
export async function cast(page: Page, id: string, kind: "Character" | "Npc", name?: string) {
  const actor = await page.evaluate(
    async ([pack, type, name]) => {
      const entries = (await game.packs.get(`skillwright.${pack}`).getDocuments()).filter(
        (entry) => entry.type === type,
      );
      const [ready] = entries.sort((a, b) => b.items.size - a.items.size || a.name.localeCompare(b.name));
      const data = game.actors.fromCompendium(ready);
      if (name) data.name = data.prototypeToken.name = name;
      const actor = await Actor.create(data);
      await actor.modifyTokenAttribute(actor.system.barPath, -2, true);
      return actor.uuid;
    },
    [packOf(id, "actors"), id + kind, name],
  );
  const [token] = await play.placeTokens(page, actor);
  return { actor, token };
}

/** Waits out the redrawing that follows a post, such as that of a contest when its first roll comes in. */
export async function scrollTo(part: Locator) {
  await settle(part.page());
  await vi.waitFor(() => part.scrollIntoViewIfNeeded(), { timeout: 15_000 });
}

export async function cardOf(page: Page, id: string) {
  const card = play.message(page, id).locator(".sw-card");
  await scrollTo(card);
  return card;
}

export const lastCard = async (page: Page, post: () => Promise<unknown>) => cardOf(page, await play.posted(page, post));

export function openMenu(page: Page, key: string) {
  return page.evaluate(
    (key) => void new (game.settings.menus.get(`skillwright.${key}`).type)().render({ force: true }),
    key,
  );
}

export async function* toolWindow(page: Page, name: string, open: () => Promise<unknown>): Tour {
  await open();
  const element = page.locator(".sw-tool");
  await element.locator(".window-content > *").first().waitFor();
  yield { name, element };
  await play.closeWindows(page);
}

export const tool = (page: Page, id: string) => () => press(page.locator(`[data-tool=${id}]`));

export function clearTable(page: Page) {
  return page.evaluate(async () => {
    for (const { documentClass, contents } of [canvas.scene.tokens, game.messages, game.actors, game.items]) {
      await documentClass.deleteDocuments(
        contents.map(({ id }) => id),
        { parent: contents[0]?.parent },
      );
    }
  });
}
