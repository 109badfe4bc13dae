import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import * as play from "../../support/play.ts";
import { dropData } from "../../support/table.ts";

test.each(TABLES)("a GM builds a character and runs a fight on %s", async (table) => {
  const page = await openFightTable(table);
  const hero = await play.createActor(page, { name: "Wren", type: "reduxCharacter" });
  await play.holds(page, hero, "items.size", 48);
  const sheet = await play.openSheet(page, hero);
  const drop = async (pack, name) => dropData(sheet, { type: "Item", uuid: await play.packEntry(page, pack, name) });
  const level = (skill) => play.row(sheet, skill).getByLabel("Level", { exact: true });

  await play.enter(sheet.getByLabel("Dexterity", { exact: true }), 6);
  await play.enter(level("Climb"), 4);
  await play.enter(level("Reactions"), 2);
  await play.enter(level("Firearms"), 5);
  // Climb holds 250 IP at Movement 5; Reactions and Firearms hold 300 and 1,500 at Dexterity 6.
  await play.says(sheet.locator(".sw-guide"), /Stats 46\/45.*350\/1200.*1 more than the 45 allowed/);

  await drop("redux-weapons", "Duty Pistol");
  await drop("redux-weapons", "Knife");
  await drop("redux-armour", "Woven Coat");
  await sheet.getByRole("button", { name: "Done" }).click();
  await play.says(sheet.locator(".sw-vitals"), /20 Defence 6 Armour 2 Initiative \+2/i);

  await play.row(sheet, "Climb").locator("[data-action=roll]").click();
  await play.dialog(page).getByRole("button", { name: "Challenging 9" }).click();
  await play.says(play.dialog(page), /1d10 \+ 4.*Chance against TN 9 60%/);
  await play.loadDice(page, [10, 6]);
  const climb = await play.posted(page, () => play.confirm(page));
  await play.says(play.message(page, climb), /Success Climb 10 against TN 9 6 Skill \+4/);

  const tough = await play.importActor(page, "redux-actors", "Street Tough");
  const [wren] = await play.placeTokens(page, hero);
  const [first, second] = await play.placeTokens(page, tough, 2);
  const [enforcer] = await play.placeTokens(page, await play.importActor(page, "redux-actors", "Company Enforcer"));
  const combat = await play.startEncounter(page, [wren, first, second, enforcer]);
  // Each rolls once for initiative and once for a tie. Wren's 10 explodes.
  await play.loadDice(page, [10, 10, 3, 2, 5, 2, 5, 2, 5, 2]);
  const order = await play.posted(page, () =>
    page.evaluate(async (uuid) => void (await fromUuidSync(uuid).rollAll()), combat),
  );
  await play.says(play.message(page, order), /Wren.* 15 Company Enforcer.* 9 Street Tough.* 6 Street Tough.* 6/);

  const strike = async (weapon, token, ...dice) => {
    await play.target(page, token);
    await play.loadDice(page, ...dice);
    const button = play.row(sheet, weapon).locator("[data-action=roll]");
    return play.message(page, await play.posted(page, () => button.click({ modifiers: ["Shift"] })));
  };
  const apply = async (card) => {
    await card.getByRole("button", { name: "Apply", exact: true }).click();
    await play.says(card, /Applied/);
  };

  // A blow must reach 6 + Dodge 1.
  const miss = await strike("Knife", first, [10, 6], [6, 6]);
  await play.says(miss, /Miss: Flimsy failure Knife 6 against TN 7/);
  expect(await play.textOf(miss)).not.toMatch(/damage|Apply/i);
  const graze = await strike("Knife", first, [10, 7], [6, 5]);
  await play.says(graze, /Hit: Flimsy success.*2 damage 18 → 16 of 18/);
  await apply(graze);
  const kill = await strike("Duty Pistol", first, [10, 7], [6, 4, 4]);
  await play.says(kill, /Hit: Cool success Duty Pistol 12 against TN 6.*16 → 0 of 18, Dead/);
  await apply(kill);
  await play.holds(page, first, "combatant.isDefeated", true);
  await play.holds(page, second, "actor.system.hp.value", 18);
  await play.holds(page, tough, "system.hp.value", 18);

  await play.target(page, enforcer);
  await play.loadDice(page, [10, 8], [6, 3, 3]);
  const long = play.message(page, await play.attack(page, hero, "Duty Pistol", { range: "long" }));
  await play.says(long, /Hit Duty Pistol 13 against TN 12.*2 damage 22 → 20 of 22/);
  await apply(long);
  await apply(await strike("Duty Pistol", enforcer, [10, 9], [6, 6, 6]));
  await play.holds(page, enforcer, "actor.system.hp.value", 0);
  await play.holds(page, enforcer, "actor.statuses", ["outOfAction"]);
  await play.holds(page, enforcer, "combatant.isDefeated", false);
});
