import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countWrites, dragAndDrop, dropData, joinTable, openTable } from "../../support/table.ts";

describe("a SkillTwenty sheet", () => {
  let page;
  beforeAll(async () => {
    page = await openTable({ core: 13, empty: true, viewport: { width: 1900, height: 1000 } });
  });
  afterEach(() => play.closeWindows(page));

  async function character(system = {}) {
    const actor = await play.createActor(page, { name: "Charlie", type: "skillTwentyCharacter", system });
    return { actor, sheet: await play.openSheet(page, actor) };
  }
  const drop = async (sheet, kind, name) =>
    dropData(sheet, { type: "Item", uuid: await play.packEntry(page, kind, name) });
  const ranks = (sheet, skill) => play.row(sheet, skill).getByLabel("Ranks", { exact: true });

  test("keeps every figure, the focus and the scroll while the user types down the list", async () => {
    const { actor, sheet } = await character();
    await ranks(sheet, "Sleight of Hand").scrollIntoViewIfNeeded();
    await ranks(sheet, "Hide").selectText();
    const scrolled = () => sheet.locator(".sw-pane.active").evaluate((pane) => pane.scrollTop);
    const before = await scrolled();
    expect(before).toBeGreaterThan(0);
    await page.keyboard.type("3");
    await page.keyboard.press("Tab");
    await page.keyboard.type("4");
    await page.keyboard.press("Tab");
    await page.keyboard.type("2");
    await play.holds(page, actor, "system.skills.moveSilently.total", 4);
    await play.says(play.row(sheet, "Move Silently"), /\+4/);
    expect(await ranks(sheet, "Sleight of Hand").evaluate((input) => [input.value, input.matches(":focus")])).toEqual([
      "2",
      true,
    ]);
    expect(await scrolled()).toBe(before);
    await page.keyboard.press("Enter");
    await play.holds(page, actor, "system.skills.hide.total", 3);
    await play.holds(page, actor, "system.skills.sleightOfHand.total", 2);
  });

  test("says what is wrong with a number, and keeps the old one", async () => {
    const { actor, sheet } = await character();
    const strength = sheet.getByLabel("Strength", { exact: true });
    const faults = {
      "": "needs a number",
      "12.5": "whole number",
      ten: "“ten” is not one",
      "1e9": "is not one",
      99999: "from 0 to 100",
    };
    for (const [typed, reason] of Object.entries(faults)) {
      expect(await countWrites(page, () => play.enter(strength, typed))).toBe(0);
      await play.says(play.notice(page), reason);
      expect(await strength.inputValue()).toBe("10");
      await page.evaluate(() => ui.notifications.clear());
    }
    await play.enter(strength, " +13 ");
    await play.holds(page, actor, "system.abilities.str.score", 13);
  });

  test("never saves an effect as the base, and names it in the breakdown", async () => {
    const { actor, sheet } = await character({ abilities: { str: { score: 12 } } });
    await page.evaluate(async (uuid) => {
      const changes = [
        { key: "system.abilities.str.score", mode: 2, value: "2" },
        { key: "system.bonuses.skills.climb", mode: 2, value: "3" },
      ];
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Exosuit", changes }]);
    }, actor);
    for (const name of ["Ann", "Bo", "Cy"]) {
      await play.enter(sheet.getByLabel("Name", { exact: true }), name);
      await play.holds(page, actor, "name", name);
    }
    await play.holds(page, actor, "_source.system.abilities.str.score", 12);
    await sheet.getByRole("button", { name: "Done" }).click();
    await play.says(sheet.locator(".sw-tile[data-key=str]"), "Strength +2 14");
    await play.says(play.message(page, await play.rollCheck(page, actor, "climb")), "Strength +2 Exosuit +3");
  });

  test("writes a penalty with one sign, and knows the three kinds of untrained", async () => {
    const { actor } = await character({ abilities: { str: { score: 8 } } });
    await play.loadDice(page, [20, 12, 12, 20]);
    const climb = await play.rollCheck(page, actor, "climb");
    await play.says(play.message(page, climb), /Rolled Climb 11 12 Strength −1/);
    await play.holds(page, `ChatMessage.${climb}`, "rolls.0.formula", "1d20 - 1");
    await play.says(
      play.message(page, await play.rollCheck(page, actor, "bluff", { target: 11 })),
      /Failure Bluff 10.*Untrained −2/,
    );
    const pilot = await play.rollCheck(page, actor, "spaceshipOperation:pilot", { target: 5 });
    await play.says(play.message(page, pilot), /Failure.*always fails/);
    await expect(play.rollCheck(page, actor, "juggling")).rejects.toThrow("no skill or check with the key “juggling”");
    await expect(play.rollCheck(page, actor, "climb", { target: 1.5 })).rejects.toThrow(
      "target must be a whole number",
    );
  });

  test("takes drops: no doubled skill, stacked gear, nothing of another ruleset, and reorders", async () => {
    const { actor, sheet } = await character();
    await drop(sheet, "skill-twenty-skills", "Climb");
    await play.says(play.notice(page), "Charlie already has Climb.");
    await drop(sheet, "disciplines-weapons", "Dagger");
    await play.says(play.notice(page), "belongs to Disciplines d20, and Charlie plays by SkillTwenty");
    await play.holds(page, actor, "items.size", 37);

    for (const name of ["Dagger", "Rifle", "Dagger"]) await drop(sheet, "skill-twenty-weapons", name);
    await play.openTab(sheet, "gear");
    await expect.poll(() => play.row(sheet, "Dagger").getByLabel("Quantity", { exact: true }).inputValue()).toBe("2");
    await dragAndDrop(play.row(sheet, "Rifle"), play.row(sheet, "Dagger"));
    await play.says(sheet.locator(".sw-pane.active"), /Rifle.*Dagger/);

    const npc = await play.openSheet(page, await play.createActor(page, { name: "Fence", type: "skillTwentyNpc" }));
    await dragAndDrop(play.row(sheet, "Rifle"), npc);
    await play.openTab(npc, "gear");
    await play.says(play.row(npc, "Rifle"), "2d6 damage");
  });

  test("counts armour only while it is worn, and refuses a malformed damage formula", async () => {
    const { actor, sheet } = await character();
    await drop(sheet, "skill-twenty-armour", "Chainmail");
    await drop(sheet, "skill-twenty-weapons", "Sword");
    await play.says(sheet.locator(".sw-vitals"), "Primitive 16");
    await play.openTab(sheet, "gear");
    await play.row(sheet, "Chainmail").getByRole("button", { name: "Equipped" }).click();
    await expect.poll(() => play.textOf(sheet.locator(".sw-vitals"))).not.toContain("Primitive");

    const sword = await page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Sword").uuid, actor);
    const item = await play.openSheet(page, sword);
    await item.getByRole("button", { name: "Edit", exact: true }).first().click();
    await play.enter(item.getByLabel("Damage", { exact: true }), "2d6 + @system.hp");
    await play.says(play.notice(page), "“2d6 + @system.hp” is not a damage formula");
    await play.enter(item.getByLabel("Damage", { exact: true }), "2D6+1");
    await play.holds(page, sword, "system.damage", "2d6 + 1");
  });

  test("finishes a character, buys advancement and reverses it", async () => {
    const { actor, sheet } = await character();
    const guns = await Promise.all(
      ["Pistol", "Rifle"].map((name) => play.packEntry(page, "skill-twenty-weapons", name)),
    );
    for (const uuid of guns) await dropData(sheet.locator(".sw-pane.active"), { type: "Item", uuid });
    await sheet.getByRole("button", { name: "Finish for me" }).click();
    await play.says(sheet.locator(".sw-guide"), /^Abilities 20\/20 Specialties 3\/3 Skill points 48\/48$/);
    // One specialty serves both guns: 48 ÷ 6 ranks, and Dexterity 14.
    await play.holds(page, actor, "system.skills.rangedWeapons:standardFirearms.total", 10);
    const charisma = await play.read(page, actor, "system.abilities.cha.score");

    await play.openTab(sheet, "ledger");
    await sheet.getByRole("button", { name: "Award XP" }).click();
    await play.dialog(page).getByLabel("Experience points", { exact: true }).fill("12");
    await play.confirm(page);
    await sheet.getByRole("button", { name: "Buy skill points" }).click();
    await play.dialog(page).getByLabel("Skill points", { exact: true }).fill("6");
    await play.confirm(page);
    await sheet.getByRole("button", { name: "Raise an ability" }).click();
    await play.dialog(page).getByLabel("Ability").selectOption("cha");
    await play.confirm(page);
    await play.says(
      sheet.locator(".sw-pane.active"),
      /XP earned 12 XP to spend 0 Skill points left 6 Specialty cap 9 Other skills’ cap 4/,
    );
    await play.holds(page, actor, "system.abilities.cha.score", charisma + 1);

    await sheet.getByRole("button", { name: "Reverse: Charisma +1" }).click();
    await play.says(sheet.locator(".sw-pane.active"), /XP to spend 6 Skill points left 6/);
    await play.holds(page, actor, "system.abilities.cha.score", charisma);
  });

  test("follows hit points down to death and back up by rest, from the sheet and the token's bar", async () => {
    const { actor, sheet } = await character({ criticalWounds: 1 });
    const [token] = await play.placeTokens(page, actor);
    expect(await page.evaluate((uuid) => fromUuidSync(uuid).getBarAttribute("bar1"), token)).toMatchObject({
      value: 10,
      max: 10,
      editable: true,
    });
    await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).modifyTokenAttribute("hp", -13, true)), actor);
    await play.holds(page, actor, "statuses", ["outOfAction"]);
    const hitPoints = sheet.getByLabel("Hit points", { exact: true });
    await play.enter(hitPoints, "=-10");
    await play.holds(page, actor, "statuses", ["dead"]);
    await play.openTab(sheet, "ledger");
    await sheet.getByRole("button", { name: "Rest", exact: true }).click();
    await play.says(play.dialog(page), "This would change nothing");
    await play.dialog(page).locator('[data-action="close"]').click();
    await play.enter(hitPoints, "=-3");
    await play.holds(page, actor, "statuses", ["outOfAction"]);

    await sheet.getByRole("button", { name: "Rest", exact: true }).click();
    await play.dialog(page).getByLabel("Days", { exact: true }).fill("4");
    await play.confirm(page);
    await play.holds(page, actor, "system.hp.value", 1);
    await play.holds(page, actor, "statuses", []);

    await play.says(sheet.locator(".sw-header"), "Needs surgery");
    await sheet.getByRole("button", { name: "Lasting loss" }).click();
    await play.confirm(page);
    await play.holds(page, actor, "system.needsSurgery", false);
    // Strength 9 lowers the maximum to 9, and the 9 damage taken stays.
    await play.holds(page, actor, "system.hp.value", 0);
  });

  test("works without Defence, Toughness and Reactions, and lets an NPC roll what it does not hold", async () => {
    const npc = await play.createActor(page, {
      name: "Clerk",
      type: "skillTwentyNpc",
      system: { abilities: { dex: { score: 14 } } },
    });
    const sheet = await play.openSheet(page, npc);
    await play.says(sheet.locator(".sw-vitals"), /\/ 10 Defence 12 Initiative \+2/i);
    await sheet.getByLabel("Search skills").fill("hid");
    await play.loadDice(page, [20, 10]);
    const card = await play.posted(page, () =>
      play
        .row(sheet, "Hide")
        .locator("[data-action=roll]")
        .click({ modifiers: ["Shift"] }),
    );
    await play.says(play.message(page, card), /Hide 10 10 Dexterity \+2 Untrained −2/);
    await play.holds(page, npc, "prototypeToken.actorLink", false);
  });

  test("shows a limited user the notes alone, and no player the GM's notes", async () => {
    const { actor } = await character({ notes: "<p>A climber.</p>", gmNotes: "<p>A traitor.</p>" });
    const player = await joinTable(page, "player1");
    await play.giveTo(page, player, actor, 1);
    const limited = await play.openSheet(player, actor);
    await play.says(limited, "A climber.");
    expect(await limited.innerHTML()).not.toMatch(/Hit points|Climb<|traitor/);
    await play.closeWindows(player);

    await play.giveTo(page, player, actor, 2);
    const observed = await play.openSheet(player, actor);
    await play.openTab(observed, "notes");
    await play.says(observed.locator(".sw-pane.active"), "A climber.");
    expect(await observed.innerHTML()).not.toMatch(/traitor|toggleMode/);
  });
});
