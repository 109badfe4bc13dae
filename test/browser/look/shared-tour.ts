import type { Page } from "playwright-core";
import * as play from "../../support/play.ts";
import { joinTable } from "../../support/table.ts";
import { api } from "../table/calls.ts";
import {
  cardOf,
  cast,
  clearTable,
  close,
  dialogOf,
  lastCard,
  openMenu,
  type Placed,
  press,
  scrollTo,
  tabsOf,
  tool,
  toolWindow,
  type Tour,
  TYPED,
} from "./tour.ts";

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
  const lists = page.locator("#skillwright-lists");
  const button = (action: string) => () => press(lists.locator(`[data-action=${action}]`));
  await tool(page, "lists")();
  yield* dialogOf(page, "list entry", button("edit"));
  yield* dialogOf(page, "new skill", button("newSkill"));
  yield* dialogOf(page, "skill set", button("skillSet"));
  yield* dialogOf(page, "take off the list", button("remove"));
  await button("remove")();
  await play.confirm(page);
  await scrollTo(lists.locator(".sw-taken-off"));
  yield { name: "edited list", element: lists };
  yield* dialogOf(page, "update actors", async () => {
    await button("updateActors")();
    await play.dialog(page).getByRole("checkbox").first().check();
  });
  yield* dialogOf(page, "import", async () => {
    await button("paste")();
    await play.dialog(page).getByRole("textbox").fill(TYPED.cells);
    await play.dialog(page).locator(".sw-readback .sw-fault").waitFor();
  });
  yield* dialogOf(page, "list reset", button("reset"));
  await button("reset")();
  await play.confirm(page);
  await press(lists.locator("[data-action=showKind][data-key=armour]"));
  await lists.locator("[data-key=armour].active").waitFor();
  yield { name: "armour list", element: lists };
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

async function* packActor(page: Page): Tour {
  const id = await page.evaluate(
    async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id,
    await play.packEntry(page, "skill-twenty-actors", "Thug"),
  );
  await page.locator(".sw-in-pack").waitFor();
  yield { name: "actor in a pack", element: page.locator(`[id="${id}"]`) };
  await play.closeWindows(page);
}

async function* idleEffect(page: Page, actor: string): Tour {
  await page.evaluate(
    async ([uuid, { name, key, value }]) => {
      const changes = [
        { key, value: "1" },
        { key: "system.bonuses.hitPoints", value },
      ];
      const data =
        game.release.generation < 14
          ? { changes: changes.map((change) => ({ ...change, mode: 2 })) }
          : { system: { changes: changes.map((change) => ({ ...change, type: "add" })) } };
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name, ...data }]);
    },
    [actor, TYPED.effect],
  );
  const sheet = await play.openSheet(page, actor);
  await sheet.locator("[data-effect-uuid] .sw-warnings").first().waitFor({ state: "attached" });
  yield* tabsOf("idle effect", sheet, ["effects"]);
  await play.closeWindows(page);
}

async function* spentAward(page: Page, actor: string): Tour {
  const sheet = await play.openSheet(page, actor);
  const entries = sheet.locator("[data-action=reverseEntry]");
  await play.change(page, actor, { "system.advancement.experience": 0, "system.advancement.skillPoints": 0 });
  for (const [index, activity] of ["awardExperience", "buySkillPoints"].entries()) {
    await press(sheet.locator(`[data-action=activity][data-key=${activity}]`));
    await play.dialog(page).locator("[data-field=amount]").fill("6");
    await play.confirm(page);
    await entries.nth(index).waitFor({ state: "attached" });
  }
  yield* tabsOf("awarded character", sheet, ["ledger"]);
  yield* dialogOf(page, "spent award", () => press(entries.last()));
  await play.closeWindows(page);
}

/** A Disciplines wound moves with the margin, so a regrade can correct it as well as take it back. */
async function* regradedHits(page: Page, name?: string): Tour {
  const attacker = await play.importActor(page, "disciplines-actors", "Fighter");
  const victim = () => play.createActor(page, { name: name ?? TYPED.blankName, type: "disciplinesCharacter" });
  const targets = [await victim(), await victim()];
  const id = await play.attack(page, attacker, "", { targets, target: 0, modifier: 30 });
  const total = await page.evaluate((id) => game.messages.get(id).system.outcome.total, id);
  const button = (action: string) => play.message(page, id).locator(`[data-card-action=${action}]`);
  const regrade = async (margin: number) => {
    await press(button("regrade"));
    await play
      .dialog(page)
      .locator("[data-field=modifier]")
      .fill(String(margin - total));
    await play.confirm(page);
  };
  const saying = async (name: string, key: string) => {
    const words = await page.evaluate((key) => game.i18n.localize(`SKILLWRIGHT.Harm.${key}`), key);
    await play.says(play.message(page, id), words);
    return { name, element: await cardOf(page, id) };
  };
  await regrade(2);
  yield await saying("card with two targets", "applyAll");
  await press(button("applyAll"));
  await button("undo").nth(1).waitFor();
  yield await saying("applied card", "undoAll");
  await regrade(0);
  yield await saying("corrected card", "corrected");
  await regrade(-5);
  yield await saying("taken-back card", "takenBack");
}

async function* newPlayer(gm: Page): Tour {
  const page = await joinTable(gm, "player1");
  // The GM's client describes the heroes. With their pack loaded, this tab can tell that text for pack content.
  await play.packEntry(page, "skill-twenty-actors", "Thug");
  const card = page.locator(".sw-card:has([data-card-action=take])").last();
  await scrollTo(card);
  yield { name: "player's welcome card", element: card };
  yield* dialogOf(page, "ready hero", () => press(card.locator("[data-card-action=take]")));
  yield* dialogOf(page, "first character", () => press(card.locator("[data-card-action=make]")));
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
  yield* packActor(page);
  yield* idleEffect(page, hero.actor);
  yield* spentAward(page, hero.actor);
  yield* regradedHits(page, name);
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
    await play.dialog(page).getByRole("textbox").fill(TYPED.npcLines);
    await play.dialog(page).locator(".sw-readback").waitFor();
  });
  yield* toolWindow(page, "first launch", () => openMenu(page, "compare"));

  await openMenu(page, "compare");
  yield { name: "welcome card", element: await lastCard(page, () => press(page.locator(".sw-choice"))) };
  await tool(page, "party")();
  await press(page.locator(".sw-party [data-action=activity]"));
  yield { name: "party card", element: await lastCard(page, () => play.confirm(page)) };
  await play.closeWindows(page);
  yield* newPlayer(page);
}
