import type { Page } from "playwright-core";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import {
  close,
  cast,
  clearTable,
  dialogOf,
  lastCard,
  openMenu,
  type Placed,
  press,
  setEditing,
  tabsOf,
  tool,
  toolWindow,
  type Tour,
  TYPED,
} from "./tour.ts";

async function* actorSheets(page: Page, id: string, hero: string, foe: string): Tour {
  const sheet = await play.openSheet(page, hero);
  await setEditing(sheet, false);
  yield* tabsOf("character", sheet);
  for (const button of await sheet.locator(".sw-pane[data-tab=ledger] [data-action=activity]").all()) {
    yield* dialogOf(page, `activity ${await button.getAttribute("data-key")}`, () => press(button));
  }
  yield* dialogOf(page, "new effect", () => press(sheet.locator(".sw-pane[data-tab=effects] .sw-section-head button")));
  await press(sheet.locator("[data-action=pickItem][data-type$=Weapon]"));
  await play.browser(page).getByRole("checkbox").first().check();
  yield { name: "add weapon", element: play.browser(page) };
  await close(page, "skillwright-browser");
  await setEditing(sheet, true);
  yield* tabsOf("edited character", sheet, ["skills", "gear", "effects"]);
  await play.closeWindows(page);

  yield* tabsOf("npc", await play.openSheet(page, foe), ["skills"]);
  await play.closeWindows(page);
  const blank = await play.createActor(page, { name: TYPED.blankName, type: `${id}Character` });
  const unfinished = await play.openSheet(page, blank);
  yield* tabsOf("blank character", unfinished, ["skills", "gear"]);
  await setEditing(unfinished, false);
  await unfinished.locator(".sw-unfinished").waitFor();
  yield { name: "unfinished character", element: unfinished };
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
