import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import * as play from "../../support/play.ts";
import { dropData } from "../../support/table.ts";

test.each(TABLES)("a GM builds a character and runs a fight on %s", async (table) => {
  const page = await openFightTable(table);
  const hero = await play.createActor(page, { name: "George", type: "skillTwentyCharacter" });
  await play.holds(page, hero, "items.size", 37);
  const sheet = await play.openSheet(page, hero);
  const drop = async (pack, name) => dropData(sheet, { type: "Item", uuid: await play.packEntry(page, pack, name) });
  const ranks = (skill) => play.row(sheet, skill).getByLabel("Ranks", { exact: true });

  await play.enter(sheet.getByLabel("Strength", { exact: true }), 14);
  await play.enter(sheet.getByLabel("Dexterity", { exact: true }), 16);
  await play.enter(ranks("Climb"), 4);
  await play.enter(ranks("Reactions"), 2);
  await drop("skill-twenty-skills", "Ranged Weapons");
  await play.dialog(page).getByLabel("Which Ranged Weapons?").fill("Standard Firearms");
  await play.confirm(page);
  await play.enter(ranks("Ranged Weapons (Standard Firearms)"), 4);
  // 14 costs 6, 16 costs 10, and three scores of 10 cost 2 each.
  await play.says(sheet.locator(".sw-guide"), /Abilities 22\/20.*Skill points 10\/48.*2 more than the 20 allowed/);

  await drop("skill-twenty-weapons", "Pistol");
  await drop("skill-twenty-armour", "Kevlar");
  await sheet.getByRole("button", { name: "Done" }).click();
  await play.says(sheet.locator(".sw-vitals"), /12 Defence 13 Primitive 15 · Firearm 19/i);

  await play.row(sheet, "Climb").locator("[data-action=roll]").click();
  await play.dialog(page).getByRole("button", { name: "Challenge 15" }).click();
  // +6 needs a 9 or more: 12 faces of 20.
  await play.says(play.dialog(page), /1d20 \+ 6.*Chance against DC 15 60%/);
  await play.loadDice(page, [20, 9]);
  const climb = await play.posted(page, () => play.confirm(page));
  await play.says(play.message(page, climb), /Success Climb 15 against DC 15 9 Strength \+2 Ranks \+4/);

  const thug = await play.importActor(page, "skill-twenty-actors", "Thug");
  const [george] = await play.placeTokens(page, hero);
  const [first, second] = await play.placeTokens(page, thug, 2);
  const [mike] = await play.placeTokens(page, await play.importActor(page, "skill-twenty-actors", "Mean Mike"));
  const combat = await play.startEncounter(page, [george, first, second, mike]);
  await play.loadDice(page, [20, 12]);
  const order = await play.posted(page, () =>
    page.evaluate(async (uuid) => void (await fromUuidSync(uuid).rollAll()), combat),
  );
  // George rolls 12 + 3 + 2. The NPCs take 10, and only Mike has a Dexterity bonus.
  await play.says(play.message(page, order), /George.* 17 Mean Mike.* 11 Thug.* 10 Thug.* 10/);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).startCombat()), combat);
  await play.holds(page, combat, "combatant.name", "George");

  const shoot = async (token, ...dice) => {
    await play.target(page, token);
    await play.loadDice(page, ...dice);
    const pistol = play.row(sheet, "Pistol").locator("[data-action=roll]");
    return play.message(page, await play.posted(page, () => pistol.click({ modifiers: ["Shift"] })));
  };
  const apply = async (card) => {
    await card.getByRole("button", { name: "Apply", exact: true }).click();
    await play.says(card, /Applied/);
  };

  const miss = await shoot(first, [20, 2], [4, 4, 4]);
  await play.says(miss, /Miss Pistol 9 against DC 10/);
  expect(await play.textOf(miss)).not.toMatch(/damage|Apply/i);

  const hit = await shoot(first, [20, 3], [4, 4, 4]);
  await play.says(hit, /Hit Pistol 10 against DC 10.*8 damage 15 → 7 of 15/);
  await apply(hit);
  const kill = await shoot(first, [20, 18], [4, 4, 3]);
  await play.says(kill, /7 → 0 of 15, Dead/);
  await apply(kill);
  await play.holds(page, first, "actor.statuses", ["dead"]);
  await play.holds(page, first, "combatant.isDefeated", true);
  await play.holds(page, second, "actor.system.hp.value", 15);
  await play.holds(page, second, "combatant.isDefeated", false);
  await play.holds(page, thug, "system.hp.value", 15);

  await play.says(await shoot(mike, [20, 9]), /Miss Pistol 16 against DC 17/);
  await apply(await shoot(mike, [20, 10], [4, 4, 4]));
  await apply(await shoot(mike, [20, 10], [4, 2, 1]));
  await play.holds(page, mike, "actor.system.hp.value", 0);
  await play.holds(page, mike, "actor.statuses", ["outOfAction"]);
  await play.holds(page, mike, "actor.system.needsSurgery", true);
  await play.holds(page, mike, "combatant.isDefeated", false);
});
