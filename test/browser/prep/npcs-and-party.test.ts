import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { countWrites, openTable } from "../../support/table.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});
afterEach(() => play.closeWindows(page));

const tool = (id) => page.locator(`[data-tool=${id}]`).click();
const named = async (name) => (await page.waitForFunction((name) => game.actors.getName(name)?.uuid, name)).jsonValue();
const THUG = "Thug (+Str, -Int, Melee Weapon (dagger) +5, Intimidate +4, Toughness +5)";
const MIKE =
  "Mean Mike, street gang boss (+Str, +Dex, -Int, Ranged Weapon (standard firearm) +7, Intimidate +6, Defence +7).";

test("stat lines are read back, become NPCs with their weapons, and copy back out", async () => {
  await tool("npcLine");
  const lines = play.dialog(page).getByRole("textbox");
  await lines.fill(`${THUG}\nLookout (+Wis, Sport +5)`);
  await play.says(
    play.dialog(page),
    /\+5\) · Dagger Hit points 15 · Defence 10.*Line 2. Could not read “Sport \+5”.*probably meant “Spot/,
  );
  expect(await countWrites(page, () => play.dialog(page).locator("[type=submit]").click())).toBe(0);

  await lines.fill(`${THUG.toLowerCase()}\n\n${MIKE}`);
  expect(await countWrites(page, () => play.confirm(page))).toBe(1);
  const mike = await named("Mean Mike");
  await play.holds(page, await named("thug"), "system.skills.meleeWeapons:daggers.total", 5);
  const sheet = await play.openSheet(page, mike);
  await play.says(sheet, /street gang boss Important.*\/ 11 Defence 17.*Pistol.*1d20 \+ 7/i);
  await sheet.getByRole("button", { name: "Copy as a stat line" }).click();
  const line = await (await page.waitForFunction(() => preview.copiedTexts.at(-1))).jsonValue();
  expect(line).toBe(
    "Mean Mike, street gang boss (+Str, +Dex, -Int, Ranged Weapons (Standard Firearms) +7, Intimidate +6, Defence +7)",
  );
});

test("an NPC is trained in a weapon that its line calls by name", async () => {
  const npc = await page.evaluate(
    async () => (await game.system.api.createNpcsFromLines("Sniper (+Dex, -Cha, Ranged Weapon (rifle) +5)"))[0].uuid,
  );
  await play.says(play.row(await play.openSheet(page, npc), "Rifle"), "1d20 + 5");
});

test.each(RULESETS)("the quick form makes a %s NPC that can fight", async (id) => {
  await tool("quickNpc");
  const form = play.dialog(page);
  await form.getByLabel("Name").fill(`Quick ${id}`);
  await form.getByLabel("Ruleset").selectOption(id);
  await form.locator(`[data-field="${id}-skill1"]`).selectOption({ index: 3 });
  await form.getByLabel("How tough").selectOption("average");
  await form.getByLabel("Weapon").selectOption({ index: 1 });
  const weapon = await form.getByLabel("Weapon").locator("option:checked").innerText();
  await play.confirm(page);
  const npc = await named(`Quick ${id}`);
  await play.holds(page, npc, "type", `${id}Npc`);
  expect(await play.read(page, npc, "system.heldSkills.size")).toBeGreaterThan(0);
  await play.says(play.message(page, await play.attack(page, npc)), weapon);
});

test("the party screen shows everyone, and awards and rests for all with one card and one undo", async () => {
  const make = (name, system) => play.createActor(page, { name, type: "skillTwentyCharacter", system });
  const ann = await make("Ann", { abilities: { wis: { score: 14 } }, hp: { damage: 6 } });
  const bob = await make("Bob", { hp: { damage: 1 } });
  const cy = await make("Cy", {});
  await tool("party");
  const party = page.locator(".sw-party[data-key=skillTwenty]");
  await party.getByRole("combobox").selectOption("bluff");
  await play.says(
    party,
    /Ann Hit points 4 \/ 10 Defence 10 Initiative \+0 Passive Spot 12 Listen 12 Sense Motive 10 Bluff 8 Bob/,
  );

  await party.getByLabel("Include Cy").uncheck();
  await party.getByRole("button", { name: "Award XP" }).click();
  await play.dialog(page).getByLabel("Experience points", { exact: true }).fill("2");
  const award = play.message(page, await play.posted(page, () => play.confirm(page)));
  await play.says(award, "Ann Awarded 2 XP. Bob Awarded 2 XP.");
  await play.holds(page, cy, "system.advancement.experience", 0);

  await party.getByRole("button", { name: "Rest" }).click();
  await play.dialog(page).getByLabel("Days", { exact: true }).fill("3");
  const rest = play.message(page, await play.posted(page, () => play.confirm(page)));
  await play.says(party, /Ann Hit points 7 \/ 10.*Bob Hit points 10 \/ 10/);
  await rest.getByRole("button", { name: "Undo for everyone" }).click();
  await play.holds(page, ann, "system.hp.value", 4);
  await play.holds(page, bob, "system.hp.value", 9);
  await play.holds(page, bob, "system.advancement.experience", 2);
  await play.says(rest, /Reversed.*Reversed$/);
});

test.each(RULESETS)("every party activity of %s opens, and what it does can be undone", async (id) => {
  await play.setSetting(page, "ruleset", id);
  const hero = await page.evaluate(async (id) => {
    const pack = game.packs.find(({ collection }) =>
      collection.replaceAll("-", "").endsWith(`.${id.toLowerCase()}actors`),
    );
    const ready = (await pack.getDocuments()).find(({ type }) => type.endsWith("Character"));
    const actor = await Actor.create(game.actors.fromCompendium(ready));
    await actor.modifyTokenAttribute(actor.system.barPath, -2, true);
    return actor.uuid;
  }, id);
  const stored = () =>
    page.evaluate((uuid) => {
      const { system, items } = fromUuidSync(uuid).toObject();
      return { ...system, history: {}, items: items.map((item) => item.system) };
    }, hero);
  const before = await stored();
  await tool("party");
  const buttons = page.locator(".sw-party [data-action=activity]");
  await buttons.first().waitFor();
  let undone = 0;
  for (const button of await buttons.all()) {
    await button.click();
    await play.says(play.dialog(page).getByRole("status"), /\S/);
    if (await play.dialog(page).locator(".sw-fault").count()) {
      await play.dialog(page).locator("[data-action=close]").click();
      continue;
    }
    const card = play.message(page, await play.posted(page, () => play.confirm(page)));
    await card.getByRole("button", { name: "Undo for everyone" }).click();
    await play.says(card, /Reversed$/);
    await expect.poll(stored).toEqual(before);
    undone += 1;
  }
  expect(undone).toBeGreaterThan(1);
});

test("the party is listed with its numbers in order", async () => {
  await play.setSetting(page, "ruleset", "redux");
  for (const name of ["Clone 10", "clone 9", "Clone 2"]) await play.createActor(page, { name, type: "reduxCharacter" });
  await tool("party");
  const clones = page.locator(".sw-member [data-action=openActor]", { hasText: "Clone" });
  await expect.poll(() => clones.allInnerTexts()).toEqual(["Clone 2", "clone 9", "Clone 10"]);
});
