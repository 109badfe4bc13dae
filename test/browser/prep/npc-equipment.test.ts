import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});
afterEach(() => play.closeWindows(page));

const fromLine = (line) =>
  page.evaluate(async (line) => (await game.system.api.createNpcsFromLines(line))[0].uuid, line);

test("the quick form says which skill gives way to the weapon's", async () => {
  await page.locator("[data-tool=quickNpc]").click();
  const form = play.dialog(page);
  for (const [index, label] of ["Spot", "Climb", "Swim"].entries()) {
    await form.getByLabel(`Skill ${index + 1}`).selectOption({ label });
  }
  await form.getByLabel("Weapon").selectOption({ label: "Rifle" });
  await play.says(form, "Added to your choice: Ranged Weapons (Standard Firearms). Left out: Swim.");
});

test.each(RULESETS)("the quick form of %s names every skill that it adds", async (id) => {
  await page.locator("[data-tool=quickNpc]").click();
  const form = play.dialog(page);
  await form.getByLabel("Name").fill(`Quick ${id}`);
  await form.getByLabel("Ruleset").selectOption(id);
  await form.locator(`[data-field="${id}-skill1"]`).selectOption({ index: 3 });
  await form.getByLabel("Weapon").selectOption({ index: 1 });
  const picked = await form.getByLabel("Skill 1").locator("option:checked").innerText();
  await play.says(form.getByRole("status"), /\S/);
  await page.evaluate("preview.settle()");
  const said = await play.textOf(form.getByRole("status"));
  await play.confirm(page);
  const labels = await page.waitForFunction((name) => {
    const skills = game.actors.getName(name)?.system.heldSkills;
    return skills && [...skills.values()].map(({ label }) => label);
  }, `Quick ${id}`);
  const held = await labels.jsonValue();
  expect(held.filter((label) => !said.includes(label))).toEqual([picked]);
});

test("a weapon that the campaign lacks is made up, said so, and trained; armour is worn", async () => {
  const npc = await fromLine("Ogre (+Str, -Int, Melee Weapon (mace) +5, wearing chain mail)");
  await play.says(play.notice(page), "Ogre: The campaign has no weapon called Mace, so one is made up: 1d6");
  const sheet = await play.openSheet(page, npc);
  await play.says(play.row(sheet, "Mace"), "1d20 + 5");
  await play.says(sheet.locator(".sw-header"), /Defence 10 Primitive 16/i);
});

test("an NPC copied out and back has the same equipment, and the GM is told what a line cannot carry", async () => {
  const npc = await fromLine(
    'Sniper (+Dex, -Cha, Ranged (standard firearm) +5, Rifle, Kevlar, Dagger (x2, stowed), "Rope")',
  );
  await play.change(page, npc, { "system.notes": "<p>Owes money.</p>" });
  await page.evaluate((npc) => void fromUuidSync(npc).items.getName("Rifle").update({ "system.damage": "3d6" }), npc);
  const sheet = await play.openSheet(page, npc);
  await play.says(play.row(sheet, "Rifle"), "3d6");
  await sheet.getByRole("button", { name: "Copy as a stat line" }).click();
  await play.says(play.notice(page), "A line does not carry this NPC’s notes.");
  const copy = await fromLine(await page.evaluate(() => preview.copiedTexts.at(-1)));
  const itemsOf = (uuid) =>
    page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .toObject()
          .items.map(({ name, type, img, system }) => ({ name, type, img, system })),
      uuid,
    );
  expect(await itemsOf(copy)).toEqual(await itemsOf(npc));
  expect((await itemsOf(copy)).map(({ name }) => name)).toEqual([
    "Ranged Weapons",
    "Rifle",
    "Kevlar",
    "Dagger",
    "Rope",
  ]);
});

test("a subskill trains its weapon however it is typed, and a slip is pointed out on the weapon", async () => {
  const npc = await fromLine("Duellist (+Str, -Int, Melee Weapon (swords) +5)");
  const sword = play.row(await play.openSheet(page, npc), "Sword");
  const retype = (subskill) =>
    page.evaluate(
      async ([npc, subskill]) =>
        void (await fromUuidSync(npc).items.getName("Melee Weapons").update({ "system.subskill": subskill })),
      [npc, subskill],
    );
  await retype("Sord");
  await play.says(sword, "the ranks in “Sord” do not count, since it needs “Swords”");
  await retype("sword");
  await play.says(sword, /1d20 \+ 5$/);
});

test("Finish for me makes a Data Thief a hacker", async () => {
  const hero = await play.createActor(page, { name: "Thief", type: "reduxCharacter" });
  const sheet = await play.openSheet(page, hero);
  await sheet.locator("[data-field=profession]").selectOption({ label: "Data Thief" });
  await play.says(sheet.locator(".sw-header"), "Data Thief");
  await sheet.getByRole("button", { name: "Finish for me" }).click();
  await play.says(sheet.locator(".sw-steps"), "1200/1200");
  // Half of 1,200 at Stat 5 is 3,000 IP, which is level 5 at complexity 200.
  expect(await page.evaluate((hero) => fromUuidSync(hero).items.getName("Hacking").system.progress.level, hero)).toBe(
    5,
  );
});
