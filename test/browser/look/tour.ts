// Opens everything that the system draws, one thing after another, for a test to look at.
import type { Locator, Page } from "playwright-core";
import { vi } from "vitest";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { settle } from "../../support/table.ts";
import { api } from "../table/calls.ts";

export interface Sight {
  name: string;
  element: Locator;
}
type Placed = { actor: string; token: string };
type Tour = AsyncGenerator<Sight>;

/** The chat log is told too, since Foundry may leave it light or not. */
export function setTheme(page: Page, theme: "light" | "dark") {
  return page.evaluate((theme) => {
    for (const { classList } of [document.body, ...document.querySelectorAll(".chat-log")]) {
      classList.remove("theme-light", "theme-dark");
      classList.add(`theme-${theme}`);
    }
  }, theme);
}

/** Quicker than a real click, which other tests cover. */
const press = (button: Locator) => button.first().dispatchEvent("click");

const close = (page: Page, id: string | null) =>
  page.evaluate(async (id) => void (await foundry.applications.instances.get(id).close({ animate: false })), id);

async function* dialogOf(page: Page, name: string, open: () => Promise<unknown>): Tour {
  await open();
  const element = play.dialog(page);
  await element.locator("[type=submit]").waitFor();
  yield { name, element };
  await close(page, await element.getAttribute("id"));
}

async function* tabsOf(name: string, sheet: Locator, only?: string[]): Tour {
  const tabs = await sheet.locator(".sw-tabs [data-tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  for (const tab of tabs.filter((id) => only?.includes(id) ?? true)) {
    await press(sheet.locator(`.sw-tabs [data-tab="${tab}"]`));
    yield { name: `${name} ${tab}`, element: sheet };
  }
}

async function setEditing(sheet: Locator, editing: boolean) {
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

async function* actorSheets(page: Page, id: string, hero: string, foe: string): Tour {
  const sheet = await play.openSheet(page, hero);
  await setEditing(sheet, false);
  yield* tabsOf("character", sheet);
  for (const button of await sheet.locator(".sw-pane[data-tab=ledger] [data-action=activity]").all()) {
    yield* dialogOf(page, `activity ${await button.getAttribute("data-key")}`, () => press(button));
  }
  yield* dialogOf(page, "new effect", () => press(sheet.locator(".sw-pane[data-tab=effects] .sw-section-head button")));
  yield* dialogOf(page, "add weapon", () => press(sheet.locator("[data-action=pickItem][data-type$=Weapon]")));
  await setEditing(sheet, true);
  yield* tabsOf("edited character", sheet, ["skills", "gear", "effects"]);
  await play.closeWindows(page);

  yield* tabsOf("npc", await play.openSheet(page, foe), ["skills"]);
  await play.closeWindows(page);
  const blank = await play.createActor(page, { name: "New character", type: `${id}Character` });
  yield* tabsOf("blank character", await play.openSheet(page, blank), ["skills", "gear"]);
  await play.closeWindows(page);
}

async function* itemSheets(page: Page, id: string, name?: string): Tour {
  const items = await page.evaluate(
    async ([prefix, name]) => {
      const packs = game.packs.filter((pack) => pack.collection.startsWith(prefix) && pack.documentName === "Item");
      const samples = await Promise.all(
        packs.map(async (pack) => (await pack.getDocuments()).sort((a, b) => a.sort - b.sort)[0]),
      );
      const data = samples.map((sample) => ({ ...game.items.fromCompendium(sample), name: name ?? sample.name }));
      return (await Item.createDocuments(data)).map(({ uuid, type }) => [uuid, type]);
    },
    [`skillwright.${packOf(id, "")}`, name],
  );
  for (const [uuid, type] of items) {
    const sheet = await play.openSheet(page, uuid);
    for (const editing of [false, true]) {
      await setEditing(sheet, editing);
      yield { name: `${editing ? "edited " : ""}${type}`, element: sheet };
    }
    await play.closeWindows(page);
  }
}

/** Waits out the redrawing that follows a post, such as that of a contest when its first roll comes in. */
async function scrollTo(part: Locator) {
  await settle(part.page());
  await vi.waitFor(() => part.scrollIntoViewIfNeeded(), { timeout: 15_000 });
}

async function cardOf(page: Page, id: string) {
  const card = play.message(page, id).locator(".sw-card");
  await scrollTo(card);
  return card;
}

const lastCard = async (page: Page, post: () => Promise<unknown>) => cardOf(page, await play.posted(page, post));

async function* fight(page: Page, hero: Placed, foe: Placed): Tour {
  const [second] = await play.placeTokens(page, foe.actor);
  await play.target(page, foe.token);
  yield* dialogOf(page, "attack dialog", () =>
    page.evaluate(
      (uuid) =>
        void fromUuidSync(uuid)
          .items.find(({ type }) => type.endsWith("Weapon"))
          .roll(),
      hero.actor,
    ),
  );
  await play.target(page, foe.token, second);
  const card = await lastCard(page, () => play.attack(page, hero.actor, "", { modifier: 15 }));
  yield { name: "attack card", element: card };
  yield* dialogOf(page, "regrade dialog", () => press(card.locator("[data-card-action=regrade]")));
  await play.target(page);

  const combat = await play.startEncounter(page, [hero.token, foe.token, second]);
  const rollAll = () =>
    page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .rollAll()
          .then(() => {}),
      combat,
    );
  yield { name: "initiative card", element: await lastCard(page, rollAll) };
  await page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    combat,
  );
}

function openMenu(page: Page, key: string) {
  return page.evaluate(
    (key) => void new (game.settings.menus.get(`skillwright.${key}`).type)().render({ force: true }),
    key,
  );
}

async function* toolWindow(page: Page, name: string, open: () => Promise<unknown>): Tour {
  await open();
  const element = page.locator(".sw-tool");
  await element.locator(".window-content > *").first().waitFor();
  yield { name, element };
  await play.closeWindows(page);
}

const tool = (page: Page, id: string) => () => press(page.locator(`[data-tool=${id}]`));

async function* calls(page: Page, hero: Placed, foe: Placed): Tour {
  const call =
    (name: string, ...given: unknown[]) =>
    () =>
      page.evaluate(([name, given]) => void game.system.api[name](...given), [name, given]);
  const request = { key: "spot", target: 15, actors: [hero.actor, foe.token] };
  const contest = { actor: hero.actor, key: "bluff", opponent: foe.token };
  yield* dialogOf(page, "request dialog", call("requestRoll", request));
  yield* dialogOf(page, "contest dialog", call("startContest", contest));
  const requested = await lastCard(page, call("requestRoll", { ...request, dialog: false }));
  await lastCard(page, () => press(requested.locator("[data-card-action=answer]")));
  await scrollTo(requested.locator(".sw-answer"));
  yield { name: "request card", element: requested };
  const started = await api(page, "startContest", contest);
  yield { name: "contest card", element: await cardOf(page, started) };
  await play.target(page, foe.token);
  const damage = await lastCard(page, call("postDamage", "2d6 + 1"));
  yield { name: "damage card", element: damage };
  yield* dialogOf(page, "edit amount", () => press(damage.locator("[data-card-action=editAmount]")));
  await play.target(page);
}

async function* listDialogs(page: Page): Tour {
  const button = (action: string) => () => press(page.locator(`#skillwright-lists [data-action=${action}]`));
  await tool(page, "lists")();
  yield* dialogOf(page, "list entry", button("edit"));
  yield* dialogOf(page, "update actors", button("updateActors"));
  yield* dialogOf(page, "import", async () => {
    await button("paste")();
    await play.dialog(page).getByRole("textbox").fill("Name,Ability,Colour\nPsionics,Wis,red\nLuck,Fate,");
    await play.dialog(page).locator(".sw-readback .sw-fault").waitFor();
  });
  await play.closeWindows(page);
}

async function* tracker(page: Page, tokens: string[]): Tour {
  const combat = await play.startEncounter(page, tokens);
  await page.evaluate(async (uuid) => void (await (await fromUuidSync(uuid).rollAll()).startCombat()), combat);
  await page.evaluate(() => ui.combat.activate());
  yield { name: "tracker notes", element: page.locator(".sw-turn-notes").first() };
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), combat);
  await page.evaluate(() => ui.actors.activate());
}

/** What a player who has only heard of the character sees. */
async function* limitedSheet(page: Page, actor: string): Tour {
  await page.evaluate((uuid) => void Object.defineProperty(fromUuidSync(uuid), "limited", { value: true }), actor);
  yield { name: "limited sheet", element: await play.openSheet(page, actor) };
  await play.closeWindows(page);
}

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

/** Everything of one ruleset's. With `name`, each actor and item is called that. */
export async function* rulesetTour(page: Page, id: string, name?: string): Tour {
  await clearTable(page);
  await play.setSetting(page, "ruleset", id);
  const hero = await cast(page, id, "Character", name);
  const foe = await cast(page, id, "Npc", name);
  yield* actorSheets(page, id, hero.actor, foe.actor);
  yield* itemSheets(page, id, name);
  yield* fight(page, hero, foe);
  yield* dialogOf(page, "settings", () => openMenu(page, `${id}Menu`));
  yield* toolWindow(page, "party", tool(page, "party"));
}

/** What all rulesets share. */
export async function* sharedTour(page: Page, name?: string): Tour {
  await clearTable(page);
  await play.setSetting(page, "ruleset", "all");
  const hero = await cast(page, "skillTwenty", "Character", name);
  const foe = await cast(page, "skillTwenty", "Npc", name);
  yield { name: "directory tools", element: page.locator(".sw-tools") };
  yield* toolWindow(page, "lists", tool(page, "lists"));
  yield* listDialogs(page);
  yield* calls(page, hero, foe);
  yield* tracker(page, [hero.token, foe.token]);
  yield* limitedSheet(page, foe.actor);
  yield* dialogOf(page, "rank table", async () => {
    await openMenu(page, "sanctionedMenu");
    const settings = await play.dialog(page).getAttribute("id");
    await press(play.dialog(page).locator("[data-link]:has(.fa-table-list)"));
    await play.dialog(page).nth(1).waitFor();
    await close(page, settings);
  });
  yield* dialogOf(page, "quick npc", tool(page, "quickNpc"));
  yield* dialogOf(page, "npc lines", async () => {
    await tool(page, "npcLine")();
    await play.dialog(page).getByRole("textbox").fill("Thug (+Str, Melee Weapon (dagger) +5)\nLookout (Sport +5)");
    await play.dialog(page).locator(".sw-readback").waitFor();
  });
  yield* toolWindow(page, "first launch", () => openMenu(page, "compare"));

  await openMenu(page, "compare");
  yield { name: "welcome card", element: await lastCard(page, () => press(page.locator(".sw-choice"))) };
  await tool(page, "party")();
  await press(page.locator(".sw-party [data-action=activity]"));
  yield { name: "party card", element: await lastCard(page, () => play.confirm(page)) };
  await play.closeWindows(page);
}
