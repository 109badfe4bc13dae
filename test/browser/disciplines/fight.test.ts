import { expect, test } from "vitest";
import { openFightTable, TABLES } from "../../support/fight-table.ts";
import * as play from "../../support/play.ts";
import { lists, sceneOn } from "./scene.ts";

test.each(TABLES)("a GM builds a character and fights until one guard is Dying on %s", async (table) => {
  const page = await openFightTable(table);
  const scene = sceneOn(page);
  const { sheet, cell, track } = scene;
  const guard = await play.importActor(page, "disciplines-actors", "Guard");
  const [first] = await play.placeTokens(page, guard, 1, { name: "First" });
  await play.placeTokens(page, guard, 1, { name: "Second" });
  await play.placeTokens(page, await play.createActor(page, { name: "Maud", type: "disciplinesCharacter" }));
  const strike = async (face) => {
    await play.loadDice(page, [20, face]);
    return scene.posting(() => scene.attack("Longsword").click({ modifiers: ["Shift"] }));
  };

  await scene.open("Maud");
  await play.says(sheet.locator(".sw-guide"), "2 still to place");
  await scene.fill(sheet, { "system.level": 6, "system.abilities.str.value": 2, "system.abilities.str.primary": 2 });
  for (const key of ["strOffense", "strDefense", "wisUse", "wisUse"]) await scene.click(cell(key));
  await play.says(sheet.locator(".sw-guide"), "2 to go");
  await play.says(sheet, "Strength Defense is secondary without a shield");
  await play.says(cell("strDefense"), "+5");
  await scene.click(sheet.locator("[data-action=finishCreation]"));
  await play.says(sheet.locator(".sw-guide"), "Disciplines 4/4 Primary 2/2 Secondary 1/1");
  await scene.drop("weapons", "Longsword");
  await scene.drop("armour", "Chain Mail");
  await scene.drop("armour", "Shield");
  await scene.click(sheet.locator("[data-action=toggleMode]"));
  await lists(track("str").locator(".sw-cell"), "+10 +10 +6 6");
  await play.says(track("dex"), "2 from armour");
  await lists(track("cha").locator(".sw-cell"), "+1 +1 +1 3");
  await play.loadDice(page, [20, 9]);
  await cell("strUse").click();
  await play.says(await scene.posting(() => scene.confirm({ target: 15 })), "Success Strength Use 15 against 15");

  // Each combatant rolls its initiative and then a roll-off.
  await play.loadDice(page, [20, 5, 1, 12, 1, 10, 1]);
  await scene.startCombat();
  const order = await page.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  expect(order).toEqual(["Second 12", "Maud 11", "First 5"]);

  await play.target(page, first);
  const miss = await strike(4);
  await play.says(miss, "Miss Longsword 14 against 15");
  expect(await miss.locator("[data-card-action=apply]").count()).toBe(0);
  const capped = await strike(15);
  await play.says(capped, "4 Constitution wounds Boxes left: 5 → 1 of 5 Margin +10, Armour −2, Cap −4");
  await scene.applyAll(capped);
  const glancing = await strike(2);
  await play.says(glancing, "12 against 11");
  await play.says(glancing, "1 Strength wound ");
  const last = await strike(5);
  await play.says(last, "2 Constitution wounds Boxes left: 1 → −1 of 5, Dying");
  await scene.applyAll(last);
  expect([await scene.state("First"), await scene.state("Second")]).toEqual([["con 6", "dying"], []]);
  await play.holds(page, guard, "system.wounds", []);

  await scene.click(capped.locator("[data-card-action=undo]"));
  expect(await scene.state("First")).toEqual(["con 2"]);
  await scene.open("First");
  await play.says(track("con"), "2 from Maud");
});
