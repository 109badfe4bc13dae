import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, settle } from "../../support/table.ts";
import { answer, button, dice, remove, says, seat, select, textOfCard } from "./calls.ts";

/** The links of a rules page as its source has them: the command, the key or formula, and any target number. */
function linksIn(id) {
  const source = readFileSync(new URL(`../../../docs/rules/${id}.md`, import.meta.url), "utf8");
  return Array.from(source.matchAll(/\[\[\/(\w+) (\S+?)(?: (-?\d+))?]]/g), ([, command, what, target]) =>
    command === "check" ? ["check", what, target ? Number(target) : null] : ["damage", what],
  );
}

/** Presses every link on every page of a ruleset's journal, and gives what each one posted. */
async function pressEveryLink(id) {
  const journals = await game.packs.get("skillwright.rules").getDocuments();
  const journal = journals.find(({ flags }) => flags.skillwright.ruleset === id);
  const results = [];
  for (const page of journal.pages.contents.toSorted((a, b) => a.sort - b.sort)) {
    if (!page.text.content.includes("[[")) continue;
    await journal.sheet.render({ force: true, pageId: page.id });
    const { element } = journal.sheet;
    if (element.innerText.includes("[[")) throw new Error(`${page.name} has a link that cannot be read.`);
    for (const link of element.querySelectorAll(".sw-link a")) {
      const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
      link.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
      const { type, system } = await posted;
      const isOwn = system.ruleset === id;
      results.push(
        type === "check" ? [type, isOwn && system.key, system.target] : [type, system.formula.replaceAll(" ", "")],
      );
    }
  }
  await journal.sheet.close({ animate: false });
  return results;
}

describe.each(CORES)("links on V%i", (core) => {
  let gm, ann, bob, party;
  beforeAll(async () => {
    ({ gm, ann, bob, party } = await seat(core, core === 14 ? RULESETS : ["skillTwenty"]));
    await Promise.all([dice(gm, "high"), dice(ann, "high")]);
  });
  const link = (page, name) => page.locator(".journal-sheet .sw-link").getByRole("button", { name }).first();

  async function show(text, ruleset, ...pages) {
    const data = { name: "Notes", ownership: { default: 2 }, flags: { skillwright: { ruleset } } };
    const uuid = await gm.evaluate(
      async ([data, content]) =>
        (await JournalEntry.create({ ...data, pages: [{ name: "A", type: "text", text: { content } }] })).uuid,
      [data, `<p>${text}</p>`],
    );
    await settle(gm, ...pages);
    for (const page of pages) {
      await play.closeWindows(page);
      await play.openSheet(page, uuid);
    }
  }

  test("a check link rolls for its reader, and the GM posts a request from it", async () => {
    await show("[[/CHECK  Sense motive  very difficult secret]] [[/check Strength challenge]]", "skillTwenty", gm, ann);
    await play.says(gm.locator(".journal-page-content"), "Sense Motive against DC 25 (secret) Strength against DC 10");
    await play.says(ann.locator(".journal-page-content"), /^Sense Motive Strength against DC 10$/);
    await link(ann, "Strength").press("Enter");
    await says(bob, await play.posted(ann, () => play.confirm(ann)), "Success Strength 18 against DC 10");

    await link(gm, "Request a roll").click();
    const card = await play.posted(gm, () => play.confirm(gm));
    await play.closeWindows(ann);
    await answer(ann, card, "Ann");
    await says(bob, card, /Sense Motive against a hidden number Ann \d+ Failure/);
  });

  test("a damage link posts a card that applies, halves, doubles and undoes, and a heal link heals", async () => {
    const thug = await play.importActor(gm, "skill-twenty-actors", "Mean Mike");
    const [first, second] = await play.placeTokens(gm, thug, 2);
    const taken = (token, amount) => play.holds(gm, token, "actor.system.hp.damage", amount);
    const row = (page, card, name) => play.message(page, card).locator(".sw-target", { hasText: name });
    await show("[[/damage 1 D4 − 1 fire]] [[/heal 5]]{A potion}", undefined, ann);
    await play.target(ann, first, second);
    const fire = await play.posted(ann, () => link(ann, "1d4 - 1 fire damage").click());
    await play.target(ann, second);
    const potion = await play.posted(ann, () => link(ann, "A potion").click());
    await play.closeWindows(ann);
    await play.target(ann);

    await row(ann, fire, "Mean Mike 1").getByRole("button", { name: "Apply half" }).click();
    await taken(first, 1);
    await row(ann, fire, "Mean Mike 2").getByRole("button", { name: "Apply double" }).click();
    await taken(second, 6);
    await row(ann, potion, "Mean Mike").getByRole("button", { name: "Apply half" }).click();
    await taken(second, 4);
    await row(ann, fire, "Mean Mike 1").getByRole("button", { name: "Undo" }).click();
    await taken(first, 0);
    await remove(gm, first);
    await says(bob, fire, /Mean Mike 1 3 damage The target has been deleted.* Applied: 6 damage/);
    expect(await button(bob, fire, "Undo").count()).toBe(0);
    expect(await textOfCard(bob, potion)).toBe(
      "5 healing: A potion\nNo roll (5)\nMean Mike 2: 5 healing, Applied: 2 healed",
    );
  });

  // The rest uses nothing in which the generations differ.
  if (core === 13) return;

  test.each(RULESETS)("every link in the rules journal of %s works", async (id) => {
    expect(linksIn(id).length).toBeGreaterThan(0);
    expect(await ann.evaluate(pressEveryLink, id)).toEqual(linksIn(id));
  });

  test("damage reaches an actor of every ruleset, and can name a wound track", async () => {
    const card = await gm.evaluate(async () => (await game.system.api.postDamage("2 Strength")).id);
    await play.closeWindows(gm);
    await button(gm, card, "Add targets").click();
    await play.dialog(gm).getByRole("checkbox").first().check();
    await play.confirm(gm);
    await says(gm, card, /2 (damage|Str\w* wounds).*Apply/);
    await gm.evaluate(async () => {
      const worn = game.actors.contents.flatMap(({ items }) => items.filter(({ type }) => type.endsWith("Armour")));
      for (const armour of worn) await armour.update({ "system.equipped": false });
    });
    const tokens = [];
    for (const id of RULESETS) tokens.push(...(await play.placeTokens(gm, party[id][0])));
    await select(gm, ...tokens);
    await button(gm, card, "Add targets").click();
    await says(ann, card, /2 Str\w* wounds/);
    for (const id of RULESETS) {
      const [actor] = party[id];
      await ann.evaluate(([message, target]) => game.system.api.applyDamage(message, { target }), [card, actor]);
      await play.holds(gm, actor, id === "disciplines" ? "system.tracks.str.wounds" : "system.hp.damage", 2);
    }
    await select(gm);
  });

  test("a link in a description rolls for the character whose sheet it is on", async () => {
    await play.change(gm, party.sanctioned[0], {
      "system.notes": "<p>[[/check Technology.SecuritySystems easy level 2]]</p>",
    });
    await settle(gm, ann);
    const sheet = await play.openSheet(ann, party.sanctioned[0]);
    await play.openTab(sheet, "notes");
    const card = await play.posted(ann, () => sheet.locator(".sw-link a").click({ modifiers: ["Shift"] }));
    await says(bob, card, /6 successes against difficulty 5, level 2/);
  });

  test("a link in chat sets a circumstance of Redux for everyone who is asked", async () => {
    await play.closeWindows(gm);
    const content = "[[/check street lore basic circumstance +2]]";
    const typed = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
    const card = await play.posted(gm, () => button(gm, typed, "Request a roll").click({ modifiers: ["Shift"] }));
    await says(ann, await answer(bob, card, "Bob"), /Street Lore .*against TN 8/i);
  });

  test("a link says what it cannot read, and its text stays text", async () => {
    const links = ["/check clmb 15", "/check climb 5000", "/damage 2d6 + @str", "/check knowledge (old art)"];
    await show(`[[${links.join("]] [[")}]] [[/heal 1]]{&lt;b&gt;Tea}`, "skillTwenty", ann);
    for (const [name, reason] of [
      ["clmb", /“clmb”, which is no skill.*Climb/],
      ["5000", "The target number must be from -99 to 999, not 5000."],
      ["@str", "“2d6 + @str” uses an @ value."],
    ]) {
      await link(ann, name).click();
      await play.says(play.notice(ann), reason);
    }
    await play.says(ann.locator(".journal-page-content"), /Knowledge \(Old Art\) <b>Tea$/);
    const card = await play.posted(ann, async () => {
      await play.target(ann, ...(await play.placeTokens(gm, party.redux[0])));
      await link(ann, "Tea").click();
    });
    await says(bob, card, "1 healing <b>Tea");
  });
});
