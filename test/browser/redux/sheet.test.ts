import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { openTable, queueFaces, settle } from "../../support/table.ts";
import { field, hire, ipOf, press, roll } from "./street.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});
afterEach(() => play.closeWindows(page));

const openSteps = (uuid) =>
  page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .system.creationSteps()
        .filter(({ done, warnings }) => !done || warnings.length),
    uuid,
  );

test("a row shows the rank and the way to the next level, and banks IP past the cap", async () => {
  const hero = await hire(page, "Rows", { firstAid: 22.5, drive: 75, swimming: 330 });
  const sheet = await play.openSheet(page, hero);
  await play.says(play.row(sheet, "First Aid"), /Newb.*7\.5\/15 IP \+2/);
  expect(
    await play
      .row(sheet, "First Aid")
      .locator("progress")
      .evaluate((bar) => bar.position),
  ).toBe(0.5);
  await play.says(play.row(sheet, "Drive"), /Pro.*0\/30 IP \+5/);
  await play.says(sheet, /Body Type \(cap 10\) .*Swimming Master.*At its cap \+10/i);
  await play.change(page, hero, { "system.stats.body": 6 });
  await play.says(play.row(sheet, "Swimming"), /Master.*0\/60 IP \+11/);

  await press(sheet, "Edit");
  await play.enter(field(play.row(sheet, "First Aid"), "level"), 12);
  await play.says(play.row(sheet, "First Aid"), /Complexity 5 \+10.*Capped at 10, twice the Stat.*level 12/);
  expect(await ipOf(page, hero, "firstAid")).toBe(390);
});

test("a skill invented on the sheet can be learnt and rolled", async () => {
  const hero = await hire(page, "Inventor");
  const sheet = await play.openSheet(page, hero);
  await sheet.locator(".sw-pane.active [data-action=inventItem]").click();
  await play.dialog(page).getByLabel("Name").fill("first aid");
  await play.says(play.dialog(page), /Inventor.*First Aid/);
  await play.dialog(page).getByLabel("Name").fill("Drone Racing");
  await play.confirm(page);
  const item = page.locator(".sw-item");
  await press(item, "Language 15");
  await settle(page);
  await field(item, "system.stat").selectOption("dex");
  await settle(page);
  await play.enter(field(item, "level"), 3);
  await play.says(sheet.locator(".sw-skill-group[data-label^=Dexterity]"), /Drone Racing Complexity 15 \+3/);
  expect(await ipOf(page, hero, "droneRacing")).toBe(90);
  await play.says(play.message(page, await roll(page, hero, "droneRacing", {}, 4)), "Drone Racing 7");
});

test("study shows what it would bring before it is done, and can be reversed", async () => {
  const hero = await hire(page, "Student", { study: 300 }, { stats: { int: 8 } });
  const sheet = await play.openSheet(page, hero);
  await press(sheet, "Show all");
  await press(play.row(sheet, "First Aid"), "Study First Aid");
  const form = play.dialog(page);
  await field(form, "count").fill("3");
  await play.says(
    form,
    /\+75 IP, level 0 → 5 Study Rating 15 × Technical Ability 5 .*6, which is 2 weeks of study away/,
  );
  await field(form, "place").selectOption("alone");
  await field(form, "pace").fill("3");
  await play.says(form, /fastest pace for this is 2.*Study skill of 6, not 3/);
  await field(form, "pace").fill("2");
  await field(form, "period").selectOption("day");
  await field(form, "stat").selectOption("int");
  await field(form, "majorAdvantages").fill("1");
  await field(form, "majorDeficiencies").fill("1");
  // 3 days at double pace, +50% and then halved.
  await play.says(form, /First Aid \+36 IP, level 0 → 3 Study Rating 4\.5 × Intelligence 8/);
  await field(form, "skill").selectOption("spanish");
  await field(form, "place").selectOption("school");
  await play.says(form, /Spanish \+21\.6 IP, level 0 → 1.*in a class is at −60%/);
  expect(await ipOf(page, hero, "spanish")).toBe(0);
  await play.confirm(page);
  await play.says(play.row(sheet, "Spanish"), /6\.6\/30 IP \+1/);

  await play.openTab(sheet, "ledger");
  await sheet.getByRole("button", { name: /^Reverse: 3 days of study/ }).click();
  await expect.poll(() => ipOf(page, hero, "spanish")).toBe(0);
});

test("a character is built from years of schooling and work, and finished along a profession", async () => {
  const hero = await hire(page, "Graduate");
  const sheet = await play.openSheet(page, hero);
  const form = play.dialog(page);
  await press(sheet, "Add schooling or work");
  await form.getByLabel("Biology").check();
  await form.getByLabel("Surgery").check();
  await field(form, "count").fill("2");
  await play.says(form, /400 of 1200 Biology \+1,000 IP, level 0 → 2 Surgery \+1,000 IP/);
  await play.confirm(page);

  await field(sheet, "profession").selectOption({ label: "Courier" });
  await play.says(sheet.locator(".sw-header"), "Courier");
  await press(sheet, "Add schooling or work");
  await field(form, "period").selectOption("exposureYear");
  await play.says(form, /900 of 1200 Drive \+250 IP, level 0 → 9 Pilot \+250 IP, level 0 → 1 /);
  await play.confirm(page);
  await play.says(sheet.locator(".sw-steps"), "900/1200");

  await press(sheet, "Finish for me");
  await play.says(sheet.locator(".sw-steps"), "1200/1200");
  expect(await openSteps(hero)).toEqual([]);
  expect(await ipOf(page, hero, "pilot")).toBeGreaterThan(250);
  expect(await ipOf(page, hero, "finance")).toBe(0);
});

test("the ready characters are complete, and every profession has ten skills of the list", async () => {
  for (const name of ["Juno Okafor", "Patch Varga"]) {
    expect(await openSteps(await play.importActor(page, "redux-actors", name))).toEqual([]);
  }
  const known = await page.evaluate(async () => {
    const entries = async (kind) =>
      (await game.packs.get(`skillwright.redux-${kind}`).getDocuments()).map(({ system }) => system);
    const skills = await entries("skills");
    return (await entries("professions")).map((job) => skills.filter(({ key }) => job.skills.includes(key)).length);
  });
  expect(known).toEqual([10, 10, 10, 10, 10, 10]);
});

test("classic creation rolls for Stat points and spends 40 and 10 on skills", async () => {
  await play.setSetting(page, "reduxClassic", true);
  const hero = await hire(page, "Classic");
  const sheet = await play.openSheet(page, hero);
  const steps = sheet.locator(".sw-steps");
  await queueFaces(page, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2);
  await press(sheet, "Roll 9d10");
  await field(play.row(sheet, "Biology"), "system.career").check();
  await play.says(steps, /Stats 45\/54.*Career skills 1\/10/);
  await field(play.row(sheet, "Biology"), "system.career").uncheck();
  await play.says(steps, "Career skills 0/10");
  await field(sheet, "profession").selectOption({ label: "Bodyguard" });
  await play.says(steps, "Career skills 10/10");
  await play.enter(field(play.row(sheet, "Firearms"), "level"), 8);
  await play.says(steps, "Career points 8/40");
  await press(sheet, "Finish for me");
  await play.says(steps, /54\/54.*10\/10.*40\/40.*10\/10/);
  await field(sheet, "profession").selectOption({ label: "Negotiator" });
  await play.says(sheet.locator(".sw-header"), "Negotiator");
  await play.says(steps, "Career skills 10/10");
  await play.setSetting(page, "reduxClassic", false);
});
