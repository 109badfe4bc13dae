import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { countWrites, dropData, openTable } from "../../support/table.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});
afterEach(() => play.closeWindows(page));

async function openList(ruleset, kind) {
  await page.locator("[data-tool=lists]").click();
  const window = page.locator("#skillwright-lists");
  await window.getByLabel("Ruleset").selectOption(ruleset);
  await show(window, kind);
  return window;
}

async function show(window, kind) {
  await window.locator(`[data-action=showKind][data-key=${kind}]`).click();
  await window.locator(`[data-key=${kind}][aria-pressed=true]`).waitFor();
}

async function paste(window, text) {
  await window.getByRole("button", { name: "Paste cells" }).click();
  await play.dialog(page).getByRole("textbox").fill(text);
}

const upload = (window, text) =>
  window.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

async function exported(window) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    window.getByRole("button", { name: "Export" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test.each(RULESETS)("each list of %s reads its own export back unchanged", async (id) => {
  const window = await openList(id, "skills");
  for (const kind of ["skills", "weapons", "armour"]) {
    await show(window, kind);
    const entries = await window.locator(".sw-list-rows li").count();
    await upload(window, await exported(window));
    await play.says(play.dialog(page), `0 new, 0 changed, ${entries} unchanged, 0 left out`);
    await play.dialog(page).locator("[data-action=close]").click();
    await play.dialog(page).waitFor({ state: "detached" });
  }
});

test("weapons are previewed with errors by row, and a second import updates", async () => {
  const window = await openList("skillTwenty", "weapons");
  const cells = (damage) =>
    `Our guns\n\nname\tSKILL\tDmg\tNotes\n=Zip gun\tranged weapon (pistols)\t${damage}\t<b>Loud</b>\nBrick\tMelee Weapons\tlots\t\nPistol\tRanged Weapons\t3d4\t`;
  const writes = await countWrites(page, async () => {
    await paste(window, cells("1d6"));
    await play.says(
      play.dialog(page),
      /1 new, 1 changed, 0 unchanged, 1 left out.*Row 5: Damage “lots”.*Changed: Pistol \(Damage\)/,
    );
  });
  expect(writes).toBe(0);
  await play.confirm(page);
  const items = () =>
    page.evaluate(() => game.items.map(({ name, system }) => [name, system.damage, system.skill]).sort());
  await expect.poll(items).toEqual([
    ["=Zip gun", "1d6", "rangedWeapons"],
    ["Pistol", "3d4", "rangedWeapons"],
  ]);
  expect(await page.evaluate(() => game.items.getName("=Zip gun").system.description)).toBe(
    "<p>&lt;b&gt;Loud&lt;/b&gt;</p>",
  );

  await paste(window, cells("2d6"));
  await play.says(play.dialog(page), "0 new, 1 changed, 1 unchanged");
  await play.confirm(page);
  await expect.poll(items).toEqual([
    ["=Zip gun", "2d6", "rangedWeapons"],
    ["Pistol", "3d4", "rangedWeapons"],
  ]);
  expect(await exported(window)).toContain(`"'=Zip gun"`);

  await upload(window, "x".repeat(2 * 1024 * 1024 + 1));
  await play.says(play.notice(page), "larger than 2 MB");
});

test("the GM edits the skill list once; new actors get it, and old ones follow without losing a rank", async () => {
  const veteran = await play.createActor(page, { name: "Veteran", type: "skillTwentyCharacter" });
  await page.evaluate(async (uuid) => {
    const { items } = fromUuidSync(uuid);
    for (const name of ["Climb", "Swim"]) await items.getName(name).update({ "system.ranks": 3 });
  }, veteran);

  const window = await openList("skillTwenty", "skills");
  await window.locator("[data-key=climb] [data-action=edit]").click();
  await play.dialog(page).getByLabel("Name").fill("Mountaineering");
  await play.dialog(page).getByLabel("Ability").selectOption("dex");
  await play.confirm(page);
  await play.says(window.locator("[data-key=climb]"), "Mountaineering");
  for (const name of ["Swim", "Jump"]) {
    await window.getByLabel(`Take ${name} off the list`).click();
    await play.confirm(page);
    await window.getByLabel(`Take ${name} off the list`).waitFor({ state: "detached" });
  }
  await upload(window, "Skill;Ability\r\nPsionics;Wisdom\r\nInitiative;Dex\r\n");
  await play.confirm(page);
  await play.says(window, /Skills: 37\..*Psionics psionics Initiative initiativeSkill/);
  await dropData(window, { type: "Item", uuid: await play.packEntry(page, "skill-twenty-weapons", "Sword") });
  await play.says(play.notice(page), "Sword is not a skill of SkillTwenty");

  const skillsOf = (uuid) =>
    page.evaluate((uuid) => {
      const { heldSkills } = fromUuidSync(uuid).system;
      return ["climb", "swim", "jump", "psionics"]
        .map((key) => heldSkills.get(key))
        .map((skill) => skill && `${skill.label} ${skill.ability} ${skill.ranks}`);
    }, uuid);
  const recruit = await play.createActor(page, { name: "Recruit", type: "skillTwentyCharacter" });
  expect(await skillsOf(recruit)).toEqual(["Mountaineering dex 0", undefined, undefined, "Psionics wis 0"]);

  await window.getByRole("button", { name: "Update actors" }).click();
  await play.dialog(page).getByRole("checkbox").check();
  await play.says(play.dialog(page), "Skills to add: 2. To change: 1. To remove: 1.");
  await play.confirm(page);
  await expect
    .poll(() => skillsOf(veteran))
    .toEqual(["Mountaineering dex 3", "Swim str 3", undefined, "Psionics wis 0"]);

  await window.getByRole("button", { name: "Use the system’s list" }).click();
  await play.confirm(page);
  await play.says(window.locator("[data-key=climb]"), "Climb");
});
