import { expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { CORES, openTable, reload } from "../../support/table.ts";

test.each(CORES)("the GM picks a ruleset on first launch, and the world then offers it alone, on V%i", async (core) => {
  const page = await openTable({ core, empty: true, firstLaunch: true });
  const chooser = page.locator("#skillwright-first-launch");
  await play.says(chooser, /SkillTwenty.*Disciplines d20.*Government Sanctioned/);
  const stranger = await play.createActor(page, { name: "Stranger", type: "disciplinesCharacter" });
  const welcome = play.message(
    page,
    await play.posted(page, () => chooser.getByRole("button", { name: /^SkillTwenty/ }).click()),
  );

  const typesOffered = async (documentName) => {
    await page.evaluate((name) => void getDocumentClass(name).createDialog(), documentName);
    await page.locator("select[name=type]").waitFor();
    const types = await page
      .locator("select[name=type] option")
      .evaluateAll((options) => options.map(({ value }) => value));
    await play.closeWindows(page);
    return types.sort();
  };
  expect(await typesOffered("Actor")).toEqual(["shop", "skillTwentyCharacter", "skillTwentyNpc", "stash"]);
  expect(await typesOffered("Item")).toEqual([
    "gear",
    "power",
    "skillTwentyArmour",
    "skillTwentySkill",
    "skillTwentyWeapon",
  ]);

  await reload(page);
  expect(await chooser.count()).toBe(0);
  await page.evaluate(() => ui.compendium.activate());
  const packs = await page.locator("[data-pack]:visible").evaluateAll((rows) => rows.map((row) => row.dataset.pack));
  const own = await page.evaluate(() => [...game.packs.keys()].filter((id) => id.includes(".skill-twenty-")));
  expect(packs.sort()).toEqual(["skillwright.rules", ...own.sort()]);
  await play.says(await play.openSheet(page, stranger), "Disciplines d20");
  await play.closeWindows(page);

  await welcome.getByRole("button", { name: "Ready characters" }).click();
  await page.locator(".application", { hasText: "Mean Mike" }).first().waitFor();
  await welcome.getByRole("button", { name: "Rules" }).click();
  await page.locator(".application", { hasText: "CLAWS" }).first().waitFor();
  await play.closeWindows(page);

  await page.evaluate(async () => {
    const Menu = game.settings.menus.get("skillwright.skillTwentyMenu").type;
    await new Menu().render({ force: true });
  });
  await play.dialog(page).getByLabel("Starting skill points", { exact: true }).fill("60");
  await play.confirm(page);
  const hero = await play.createActor(page, { name: "Hero", type: "skillTwentyCharacter" });
  await play.says((await play.openSheet(page, hero)).locator(".sw-guide"), "Skill points 0/60");
});
