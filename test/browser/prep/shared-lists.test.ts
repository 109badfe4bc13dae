import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable, setLag, settle } from "../../support/table.ts";

let gm, other, player;
beforeAll(async () => {
  gm = await openTable({ empty: true });
  other = await joinTable(gm, "gm2");
  player = await joinTable(gm, "player1");
});
afterEach(async () => {
  await setLag(gm, 0);
  for (const page of [gm, other, player]) await play.closeWindows(page);
});

const soon = (read) => expect.poll(read, { timeout: 15_000 });
const press = (place, name) => place.getByRole("button", { name, exact: true }).click();
const windowOf = (page) => page.locator("#skillwright-lists");

async function openList(page, ruleset, kind = "skills") {
  await page.locator("[data-tool=lists]").click();
  await windowOf(page).getByLabel("Ruleset").selectOption(ruleset);
  await windowOf(page).locator(`[data-action=showKind][data-key=${kind}]`).click();
  await windowOf(page).locator(`[data-key=${kind}][aria-pressed=true]`).waitFor();
  return windowOf(page);
}

async function paste(page, text) {
  await press(windowOf(page), "Paste cells");
  await play.dialog(page).getByRole("textbox").fill(text);
  await play.says(play.dialog(page), "left out for errors");
}

async function editSkill(page, key, label, value) {
  await windowOf(page).locator(`[data-key=${key}] [data-action=edit]`).click();
  await play.dialog(page).getByLabel(label, { exact: true }).fill(value);
}

/** Sends each tab's open form before any has heard of the others. */
async function confirmTogether(...pages) {
  await setLag(gm, 600);
  await Promise.all(pages.map((page) => play.dialog(page).evaluate((form) => form.requestSubmit())));
  await Promise.all(pages.map((page) => play.dialog(page).waitFor({ state: "detached" })));
  await setLag(gm, 0);
}

const stored = (id) => gm.evaluate((id) => game.settings.get("skillwright", `${id}SkillList`), id);
const listed = async (id, ...keys) => {
  const skills = (await stored(id)).skills ?? [];
  return keys.map((key) => skills.flatMap(({ name, system }) => (system.key === key ? name : [])).join());
};
const skillOf = (uuid, key) =>
  gm.evaluate(([uuid, key]) => fromUuidSync(uuid).system.heldSkills.get(key).parent.uuid, [uuid, key]);

test("two first imports at once both count, in one setting", async () => {
  for (const page of [gm, other]) await openList(page, "skillTwenty");
  await paste(gm, "Name,Ability\nPsionics,Wis");
  await paste(other, "Name,Ability\nAlchemy,Int");
  await confirmTogether(gm, other);
  await soon(() => listed("skillTwenty", "psionics", "alchemy")).toEqual(["Psionics", "Alchemy"]);
  await settle(gm, other);
  const documents = () => game.settings.storage.get("world").filter(({ key }) => key.endsWith("SkillList")).length;
  expect(await gm.evaluate(documents)).toBe(1);
});

test("an import counts beside an edit of the same skill and a removal in a GM's second tab", async () => {
  const second = await joinTable(gm, "gm");
  for (const page of [gm, other, second]) await openList(page, "skillTwenty");
  await paste(gm, "Name,Ability\nJump,Dex\nDowsing,Wis");
  await editSkill(other, "jump", "Name", "Leap");
  await press(windowOf(second), "Take Swim off the list");
  await play.says(play.dialog(second), "Actors keep their Swim");
  await confirmTogether(gm, other, second);
  await soon(() => listed("skillTwenty", "jump", "dowsing", "swim")).toEqual(["Leap", "Dowsing", ""]);
  await settle(gm, other, second);
  expect((await stored("skillTwenty")).skills.find(({ name }) => name === "Leap").system.ability).toBe("dex");

  await press(windowOf(gm), "Put Swim back on the list");
  await play.says(windowOf(other), "Survival survival Swim swim Tinker");
});

test("a double click takes one skill off the list", async () => {
  const window = await openList(gm, "simpleTwenty");
  const removers = window.locator("[data-action=remove]");
  await play.says(window, "Climb");
  const before = await removers.count();
  // At a hand's pace, the dialog is open before the second click.
  await window.getByRole("button", { name: "Take Climb off the list" }).dblclick({ delay: 100 });
  await play.dialog(gm).locator("[type=submit]").dblclick();
  await window.getByRole("button", { name: "Put Climb back on the list" }).waitFor();
  await settle(gm);
  expect([await removers.count(), await play.dialog(gm).count()]).toEqual([before - 1, 0]);
});

test("a save outlives the tab that made it, though another overwrites it", async () => {
  const second = await joinTable(gm, "gm");
  for (const page of [gm, second]) await openList(page, "disciplines");
  await paste(second, "Name\nFalconry");
  await paste(gm, "Name\nHeraldry");
  await setLag(gm, 1000);
  for (const page of [second, gm]) await play.dialog(page).evaluate((form) => form.requestSubmit());
  await soon(() => listed("disciplines", "falconry")).toEqual(["Falconry"]);
  await second.close();
  await soon(() => listed("disciplines", "falconry", "heraldry")).toEqual(["Falconry", "Heraldry"]);
});

test("a macro's value stands, even an older one, and the system's list can be left again", async () => {
  const window = await openList(gm, "sanctioned");
  await paste(gm, "Name\nCooking");
  await play.confirm(gm);
  await play.says(window, "Cooking");
  const before = await stored("sanctioned");
  await paste(gm, "Name\nSailing");
  await play.confirm(gm);
  await play.says(window, "Sailing");
  await play.setSetting(gm, "sanctionedSkillList", before);
  await settle(gm, other);
  expect(await listed("sanctioned", "cooking", "sailing")).toEqual(["Cooking", ""]);

  await press(window, "Use the system’s list");
  await play.confirm(gm);
  await press(window, "Bring back your list");
  await play.says(window, "Cooking");
});

test("two Update actors add a skill once, and keep what a player changed until the GM says otherwise", async () => {
  const hero = await play.createActor(gm, { name: "Ada", type: "skillTwentyCharacter" });
  const [climb, hide] = [await skillOf(hero, "climb"), await skillOf(hero, "hide")];
  await play.change(gm, climb, { "system.ability": "dex", "system.description": "<p>Grew up on roofs.</p>" });
  await play.change(gm, hide, { name: "Lurk" });
  for (const page of [gm, other]) await openList(page, "skillTwenty");
  await paste(gm, "Name,Ability,Group\nClimb,Str,underworld\nBrewing,Int,career");
  await play.confirm(gm);
  for (const page of [gm, other]) {
    await play.says(windowOf(page), "Brewing");
    await press(windowOf(page), "Update actors");
  }
  await play.says(play.dialog(gm), /Ada, Climb: keeps its own Ability “Dexterity”.*Description “Grew up on roofs.”/);
  await play.says(play.dialog(gm), "Ada, Lurk: keeps its own Name “Lurk” (the list has “Hide”)");
  await confirmTogether(gm, other);
  for (const page of [gm, other]) await play.says(play.notice(page), "up to date");
  expect(
    await gm.evaluate((uuid) => fromUuidSync(uuid).items.filter(({ name }) => name === "Brewing").length, hero),
  ).toBe(1);
  await play.holds(gm, climb, "system.group", "underworld");
  await play.holds(gm, climb, "system.ability", "dex");
  await play.holds(gm, climb, "system.description", "<p>Grew up on roofs.</p>");

  await press(windowOf(gm), "Update actors");
  await play.dialog(gm).getByLabel("Also replace").check();
  await play.says(play.dialog(gm), "Ada, Lurk: loses its own Name");
  await play.confirm(gm);
  await play.holds(gm, hide, "name", "Hide");
  await play.holds(gm, climb, "system.ability", "str");
});

test("a Redux skill keeps its level when its complexity is raised", async () => {
  const medic = await play.createActor(gm, { name: "Doc", type: "reduxCharacter" });
  const skill = await gm.evaluate(
    async ([medic, entry]) => {
      const data = (await fromUuid(entry)).toObject();
      data.system.ip = 15 * data.system.complexity;
      const { items } = fromUuidSync(medic);
      await items.getName("First Aid")?.delete();
      return (await fromUuidSync(medic).createEmbeddedDocuments("Item", [data]))[0].uuid;
    },
    [medic, await play.packEntry(gm, "redux-skills", "First Aid")],
  );
  await openList(gm, "redux");
  await paste(gm, "Name,Complexity\nFirst Aid,400");
  await play.confirm(gm);
  await soon(() => listed("redux", "firstAid")).toEqual(["First Aid"]);
  await press(windowOf(gm), "Update actors");
  await play.says(play.dialog(gm), /Doc, First Aid: stays at level 5, so its .* IP become 6,000/);
  await play.confirm(gm);
  await play.holds(gm, skill, "system.complexity", 400);
  await play.holds(gm, skill, "system.progress.level", 5);
});

test("a copied row that kept its key is a new skill, unless the GM chooses to rename", async () => {
  await openList(gm, "skillTwenty");
  await paste(gm, "Name,Ability,Key\nDemolitions,Int,tinker");
  await play.says(
    play.dialog(gm),
    "The key tinker belongs to Tinker, which stays. Demolitions goes by the key demolitions",
  );
  await press(play.dialog(gm), "Rename Tinker instead");
  await play.says(play.dialog(gm), "Tinker is renamed Demolitions, because the row has its key, tinker");
  await press(play.dialog(gm), "Keep both");
  await play.confirm(gm);
  await soon(() => listed("skillTwenty", "tinker", "demolitions")).toEqual(["Tinker", "Demolitions"]);
});

const worldItems = (name) =>
  gm.evaluate((name) => game.items.filter((item) => item.name === name).map(({ system }) => system.damage), name);

test("two GMs who edit or import one weapon make one item", async () => {
  for (const page of [gm, other]) await openList(page, "skillTwenty", "weapons");
  await paste(gm, "Name,Skill,Damage\nAxe,Melee Weapons (Axes),1d8\nPistol,Ranged Weapons,3d4");
  await paste(other, "Name,Skill,Damage\nAxe,Melee Weapons (Axes),1d8\nShotgun,Ranged Weapons (Standard Firearms),2d8");
  await play.says(
    play.dialog(other),
    "New: Shotgun. Filled in for you: Class firearm, Reach ranged, Thrown no, Lethal yes.",
  );
  await confirmTogether(gm, other);
  await soon(() => Promise.all(["Axe", "Pistol", "Shotgun"].map(worldItems))).toEqual([["1d8"], ["3d4"], ["2d8"]]);

  await setLag(gm, 300);
  await Promise.all(
    [gm, other].map((page) => windowOf(page).locator("[data-key=sword] [data-action=edit]").dblclick()),
  );
  await soon(() => worldItems("Sword")).toEqual(["1d6"]);
  await settle(gm, other);
  expect(await worldItems("Sword")).toEqual(["1d6"]);
});

test("players are offered the campaign's weapons, without those that are secret or were taken off", async () => {
  const hero = await play.createActor(gm, { name: "Bo", type: "simpleTwentyCharacter" });
  await play.giveTo(gm, player, hero);
  await gm.evaluate(async () => void (await Item.create({ name: "Doom Blade", type: "simpleTwentyWeapon" })));
  const window = await openList(gm, "simpleTwenty", "weapons");
  await paste(gm, "Name,Damage\nHarpoon,2d4\nRifle,4d6\nDoom Blade,9d6");
  await play.says(play.dialog(gm), /Nothing tells what Harpoon is, so it gets Attack melee.*9d6. It stays hidden/);
  await play.says(play.dialog(gm), "10 entries are not in this import and stay on the list: Axe, Bow");
  await press(play.dialog(gm), "Take off the list");
  await play.confirm(gm);
  await press(window, "Put Knife back on the list");
  await play.says(window, "Entries: 4.");
  await settle(gm, player);

  const sheet = await play.openSheet(player, hero);
  await sheet.locator("[data-action=pickItem][data-type=simpleTwentyWeapon]").first().dispatchEvent("click");
  const offered = play.browser(player).locator("[data-action=describe]");
  await soon(() => offered.allInnerTexts()).toEqual(["Harpoon", "Knife", "Rifle"]);
  await play.addFromBrowser(player, "Rifle");
  await soon(() => player.evaluate((uuid) => fromUuidSync(uuid).items.getName("Rifle")?.system.damage, hero)).toBe(
    "4d6",
  );

  await press(window, "Let players add Doom Blade");
  await soon(() => player.evaluate(() => game.items.getName("Doom Blade").visible)).toBe(true);
});
