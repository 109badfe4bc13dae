import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { openTable, settle } from "../../support/table.ts";

const listsWindow = (page: Page) => page.locator("#skillwright-lists");

/** The keys on the three lists, as the window shows them. */
async function listed(page: Page): Promise<string[]> {
  const keys = [];
  for (const kind of ["weapons", "armour", "skills"]) {
    await listsWindow(page).locator(`[data-action=showKind][data-key=${kind}]`).click();
    await listsWindow(page).locator(`[data-key=${kind}].active`).waitFor();
    const rows = listsWindow(page).locator(".sw-row:not(.sw-taken-off)");
    keys.push(...(await rows.evaluateAll((all) => all.map(({ dataset }) => dataset.key))));
  }
  return keys.sort();
}

async function choose(page: Page, name: string, promise: RegExp) {
  await listsWindow(page).getByRole("button", { name: "Skill set" }).click();
  await play.dialog(page).locator("select").selectOption({ label: name });
  await play.says(play.dialog(page), promise);
  await play.confirm(page);
  await settle(page);
}

async function openLists(page: Page) {
  await page.evaluate(() => ui.actors.activate());
  await page.locator("[data-tool=lists]").click();
}

const weaponFamilies = (page: Page) =>
  page.evaluate(
    () =>
      game.settings
        .get("skillwright", "skillTwentySkillList")
        .skills.find(({ system }) => system.key === "rangedWeapons").system.suggestions,
  );

test("a fantasy campaign is chosen at first launch, and its characters have its skills", async () => {
  const gm = await openTable({ empty: true, firstLaunch: true });
  await play.posted(gm, () =>
    gm.locator("#skillwright-first-launch").getByRole("button", { name: "Fantasy", exact: true }).click(),
  );
  const hero = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
  const held = await gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ system }) => system.key), hero);
  // The author's 37, less the five Tech skills, with six of ours.
  expect(held).toHaveLength(38);
  expect(held).toEqual(expect.arrayContaining(["ride", "spellcraft", "toughness"]));
  expect(held).not.toContain("computerUse");

  await openLists(gm);
  const keys = await listed(gm);
  expect(keys).toEqual(expect.arrayContaining(["sword", "crossbow", "chainmail", "plateArmour"]));
  expect(keys.filter((key) => /laser|pistol|rifle|kevlar/i.test(key))).toEqual([]);
  expect(await weaponFamilies(gm)).toContain("Crossbows");
});

test("going through every set and back gives the first lists again, with the GM's own entries", async () => {
  const gm = await openTable({ empty: true });
  await gm.evaluate(async () => {
    await Item.create({ name: "Spear", type: "skillTwentyWeapon", system: { key: "spear", damage: "1d12" } });
  });
  await openLists(gm);
  const first = await listed(gm);
  expect(first).toHaveLength(37 + 8 + 3 + 1);

  await choose(gm, "Fantasy", /Adds: .*Ride.*Takes off the lists: .*Fighter Pilot/);
  await choose(gm, "Modern", /Adds: .*Computer Use.*Takes off the lists: .*Ride/);
  const modern = await listed(gm);
  expect(modern).toEqual(expect.arrayContaining(["forensics", "drive", "shotgun", "kevlar", "spear"]));
  expect(modern.filter((key) => /^(ride|mace|fighterPilot|laserPistol)$/.test(key))).toEqual([]);

  await choose(gm, "Space", /Adds: .*Fighter Pilot/);
  expect(await listed(gm)).toEqual(first);
  expect(await weaponFamilies(gm)).toEqual(["Bows", "Standard Firearms", "Energy Weapons"]);
  expect(await gm.evaluate(() => game.items.getName("Spear").system.damage)).toBe("1d12");
  await choose(gm, "Space", /already have this set/);
});
