import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { closeWindows, confirm, dialog, openSheet } from "../../support/play.ts";
import { dropData, openTable, settle } from "../../support/table.ts";
import { enter, field, packUuid, recruit, rowOf, shows, wordsOf } from "./agency.ts";

describe("Government Sanctioned sheets", () => {
  let page;

  beforeAll(async () => {
    page = await openTable({ empty: true });
  });
  afterEach(() => closeWindows(page));

  const newCharacter = () =>
    page.evaluate(async () => (await Actor.create({ name: "MOTH", type: "sanctionedCharacter" })).uuid);
  const openSteps = (id) =>
    page.evaluate(
      (id) =>
        fromUuidSync(id)
          .system.creationSteps()
          .filter(({ done, warnings }) => !done || warnings.length),
      id,
    );

  test("the ready characters are complete and legal", async () => {
    for (const name of ["VIPER", "ANVIL"]) expect(await openSteps(await recruit(page, name))).toEqual([]);
  });

  test("Finish for me chooses a profession and spends the rest", async () => {
    const id = await newCharacter();
    const sheet = await openSheet(page, id);
    await enter(field(sheet, "system.attributes.cha"), 5);
    await sheet.getByRole("button", { name: "Finish for me" }).click();
    await shows(sheet.locator(".sw-steps")).toMatch(/10\/10.*24\/24.*8\/8/);
    await shows(sheet.locator(".sw-header")).toContain("Handler");
    expect(await openSteps(id)).toEqual([]);
  });

  test("prices and caps follow the profession, which another replaces", async () => {
    const id = await newCharacter();
    const sheet = await openSheet(page, id);
    await dropData(sheet, { type: "Item", uuid: await packUuid(page, "professions", "Intruder") });
    await enter(field(rowOf(sheet, "stealth"), "system.ranks"), 2);
    await enter(field(rowOf(sheet, "sneak"), "system.ranks"), 3);
    await rowOf(sheet, "shadowing").locator("[data-step='3']").click();
    const guide = sheet.locator(".sw-guide");
    await shows(guide).toContain("Primary 8/24");
    expect(await wordsOf(guide)).not.toContain("over its cap");

    await dropData(sheet, { type: "Item", uuid: await packUuid(page, "professions", "Analyst") });
    await confirm(page);
    await shows(guide).toMatch(/Primary 14\/24.*Sneak is at rank 5, over its cap of 3/);
    expect(await page.evaluate((id) => fromUuidSync(id).itemTypes.sanctionedProfession.length, id)).toBe(1);

    await sheet.locator("[data-action=toggleMode]").click();
    await shows(rowOf(sheet, "sneak")).toBe("Sneak rank 5 2d20");
    await shows(rowOf(sheet, "shadowing")).toBe("Shadowing (forté) rank 3");
  });

  test("points carry over to the next level, and a purchase can be reversed", async () => {
    const sheet = await openSheet(page, await recruit(page, "VIPER"));
    const form = dialog(page);
    const tiles = sheet.locator(".sw-pane.active .sw-tiles");
    await sheet.locator("button[data-tab=ledger]").click();
    await sheet.getByRole("button", { name: "Award points" }).click();
    await confirm(page);
    await sheet.getByRole("button", { name: "Gain a career level" }).click();
    await shows(form).toMatch(/1 carried over \+ 4 new = 5 to spend.*0 carried over \+ 2 new = 2/);
    await confirm(page);

    await sheet.getByRole("button", { name: "Buy ranks" }).click();
    await field(form, "skill").selectOption({ label: "Service Pistol (forté)" });
    await field(form, "amount").fill("3");
    await shows(form).toContain("1 more than the 29 allowed");
    await field(form, "amount").fill("2");
    await confirm(page);
    await shows(tiles).toMatch(/Career level 2 Primary points 1 left of 29 Secondary points 2 left of 10 Rank cap 7/);
    await sheet.getByRole("button", { name: "Reverse: Service Pistol (forté) +6" }).click();
    await shows(tiles).toContain("Primary points 5");
  });

  test("a skill's sheet gives its uses, synergies and tags, and takes names as people write them", async () => {
    const id = await recruit(page, "VIPER");
    await rowOf(await openSheet(page, id), "sneak")
      .locator("[data-action=openItem]")
      .click();
    const item = page.locator(".sw-item");
    await shows(item).toMatch(/\(acp\).*Synergies ?Hide.*Notice, Search.*Slipping past/);
    await item.locator("[data-action=toggleMode]").click();
    await enter(field(item, "system.synergies"), "Acrobatics.Tumbling, sense motive");
    await item.getByLabel("Gear (ger)").check();
    await settle(page);
    const stored = await page.evaluate((id) => fromUuidSync(id).items.getName("Sneak").toObject().system, id);
    expect(stored).toMatchObject({ synergies: ["tumbling", "senseMotive"], skillTags: ["acp", "ger"] });
  });

  test("a quick NPC can use its weapon", async () => {
    const weapon = await packUuid(page, "weapons", "Shotgun");
    const npc = await page.evaluate(async (weapon) => {
      const listed = await game.packs.get("skillwright.sanctioned-skills").getDocuments();
      const listedSkills = listed.map((skill) => skill.toObject());
      const skills = listedSkills.filter(({ name }) => name === "Perception");
      const answers = { toughness: "average", skills, weapon: (await fromUuid(weapon)).toObject(), listedSkills };
      const made = listed[0].system.ruleset.quickNpc(answers);
      return (await Actor.create({ name: "Sentry", type: "sanctionedNpc", ...made })).uuid;
    }, weapon);
    const sheet = await openSheet(page, npc);
    // Rank 12 in a weapon skill brings a counter bonus of 1, which goes to its damage.
    await shows(sheet.locator(".sw-attacks")).toMatch(/Shotgun 3d4 \+ 1 damage Range 15\/45 m 6d20/);
    await shows(rowOf(sheet, "notice")).toBe("Notice rank 12 counter +1 6d20");
  });

  test("the GM edits the rank table, which must rise", async () => {
    const sheet = await openSheet(page, await recruit(page, "VIPER"));
    const form = dialog(page);
    const edit = () => page.evaluate(() => void game.actors.contents.at(-1).system.ruleset.editors[0].open());
    await edit();
    await field(form, "rank4").fill("6");
    await shows(form).toContain("The ranks must rise: bonus +4 comes at rank 6, which is not above 6.");
    await field(form, "rank3").fill("5");
    await confirm(page);
    await shows(rowOf(sheet, "sneak")).toBe("Sneak rank 6 counter +1 8d20");

    await edit();
    await field(form, "restore").check();
    await confirm(page);
    await shows(rowOf(sheet, "sneak")).toBe("Sneak rank 6 7d20");
  });
});
