import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import * as play from "../../support/play.ts";
import { dropData } from "../../support/table.ts";

test.each(TABLES)("a GM builds a character and runs a fight on %s", async (table) => {
  const page = await openFightTable(table);
  const hero = await play.createActor(page, { name: "George", type: "simpleTwentyCharacter" });
  await play.holds(page, hero, "items.size", 34);
  const sheet = await play.openSheet(page, hero);
  const drop = async (kind, name) =>
    dropData(sheet, { type: "Item", uuid: await play.packEntry(page, `simple-twenty-${kind}`, name) });

  await drop("backgrounds", "Grunt");
  await play.says(sheet.locator(".sw-subtitle"), /Grunt/);
  await play.change(page, hero, { "system.abilities": { str: { score: 14 }, wis: { score: 12 } } });
  await sheet.getByLabel("Dexterity", { exact: true }).selectOption("16");
  await play.enter(play.row(sheet, "Climb").getByLabel("Points", { exact: true }), 4);
  await drop("feats", "Weapon Focus");
  await play.dialog(page).getByLabel("Kind of attack").selectOption("Ranged attack");
  await play.confirm(page);
  await drop("weapons", "Small Gun");
  await drop("armour", "Heavy Work Clothes");
  await play.says(sheet.locator(".sw-guide"), /Abilities 3\/6.*Skill points 4\/6.*Feats 1\/3/);
  await sheet.getByRole("button", { name: "Done" }).click();
  // A Grunt adds 4 hit points, and 2 to Defence and initiative.
  await play.says(sheet.locator(".sw-vitals"), /14 Defence 15 Reduction 2 Initiative \+3/i);

  await play.row(sheet, "Climb").locator("[data-action=roll]").click();
  await play.dialog(page).getByRole("button", { name: "Average 15" }).click();
  // +5 needs a 10 or more: 11 faces of 20.
  await play.says(play.dialog(page), /1d20 \+ 5.*Chance against TN 15 55%/);
  await play.loadDice(page, [20, 10]);
  const climb = await play.posted(page, () => play.confirm(page));
  await play.says(
    play.message(page, climb),
    /Success Climb 15 against TN 15 10 Points \+4 Strength \+2 Heavy Work Clothes −1/,
  );

  const hoodlum = await play.importActor(page, "simple-twenty-actors", "Hoodlum");
  const [george] = await play.placeTokens(page, hero);
  const [first, second] = await play.placeTokens(page, hoodlum, 2);
  const [mercenary] = await play.placeTokens(page, await play.importActor(page, "simple-twenty-actors", "Mercenary"));
  const combat = await play.startEncounter(page, [george, first, second, mercenary]);
  await page.evaluate(() => void (CONFIG.Dice.randomUniform = globalThis.fairDice = () => 0.5));
  await play.change(page, hero, { "system.bonuses.initiative": 1 });
  const order = await play.posted(page, () =>
    page.evaluate(async (uuid) => void (await fromUuidSync(uuid).rollAll()), combat),
  );
  // Every die shows 10. The Mercenary is a Grunt with Wisdom 12.
  await play.says(play.message(page, order), /George.* 14 Mercenary.* 13 Hoodlum.* 10 Hoodlum.* 10/);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).startCombat()), combat);
  await play.holds(page, combat, "combatant.name", "George");

  const shoot = async (token, ...dice) => {
    await play.target(page, token);
    await play.loadDice(page, ...dice);
    const gun = play.row(sheet, "Small Gun").locator("[data-action=roll]");
    return play.message(page, await play.posted(page, () => gun.click({ modifiers: ["Shift"] })));
  };
  const apply = async (card) => {
    await card.getByRole("button", { name: "Apply", exact: true }).click();
    await play.says(card, /Applied/);
  };

  // Dexterity 3 + Grunt 2 + Weapon Focus 1.
  const miss = await shoot(first, [20, 3], [6, 6, 6]);
  await play.says(miss, /Miss Small Gun 9 against TN 10/);
  expect(await play.textOf(miss)).not.toMatch(/damage|Apply/i);

  // 5 + 5, 1 more for Weapon Focus and 1 less for clothes.
  const kill = await shoot(first, [20, 4], [6, 5, 5]);
  await play.says(kill, /Hit Small Gun 10 against TN 10.*10 damage.*10 → 0 of 10, Dead/);
  await apply(kill);
  await play.holds(page, first, "actor.statuses", ["dead"]);
  await play.holds(page, first, "combatant.isDefeated", true);
  await play.holds(page, second, "actor.system.hp.value", 10);
  await play.holds(page, hoodlum, "system.hp.value", 10);

  // The Mercenary has Defence 14, 15 hit points and a vest that stops 3.
  await apply(await shoot(mercenary, [20, 8], [6, 6, 6]));
  await play.holds(page, mercenary, "actor.system.hp.value", 5);
  await apply(await shoot(mercenary, [20, 8], [6, 4, 3]));
  await play.holds(page, mercenary, "actor.system.hp.value", 0);
  await play.holds(page, mercenary, "actor.statuses", ["outOfAction"]);
});
