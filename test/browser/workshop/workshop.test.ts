// One campaign, in order: each test plays on from the one before.
import { beforeAll, expect, test } from "vitest";
import { starterFile } from "../../engine/custom/starters.ts";
import * as play from "../../support/play.ts";
import { joinTable, openTable, reload, settle } from "../../support/table.ts";
import type { Tour } from "../look/tour.ts";
import { actorNamed, addRow, button, chooseFile, editorOf, exportCampaign, field } from "./screens.ts";
import { openWorkshop, turnTo } from "./screens.ts";
import { addConstitution, buildD100, changeTheRules, fight, moveToAnotherWorld } from "./walk-through.ts";

let gm, player;

beforeAll(async () => {
  gm = await openTable({ empty: true });
  player = await joinTable(gm, "player1");
});

async function walk(tour: Tour) {
  for await (const { name, element } of tour) expect(await element.isVisible(), name).toBe(true);
}

const nightShift = async () => (await openWorkshop(gm)).locator("[data-key=nightShift]");

test("SkillTwenty gains Constitution and Sanity, and its people are carried over", () => walk(addConstitution(gm)));

test("a d100 game is built, fought in by a player, and played in a second world", async () => {
  await walk(buildD100(gm));
  await walk(fight(gm, player));
  await walk(moveToAnotherWorld(gm));
});

test("a change of rules keeps values and old cards, and can be reverted", async () => {
  const ada = await actorNamed(gm, "Ada");
  const critical = await gm.evaluate(() => game.messages.contents.at(-1).id);
  await walk(changeTheRules(gm));
  const sheet = await play.openSheet(player, ada);
  await play.says(sheet, /Hit points \/ 16.*Might 55/i);
  expect(await play.textOf(sheet)).not.toMatch(/Athletics/);

  await reload(player);
  await play.says(play.message(player, critical), /Critical Revolver/);
  await button(play.message(gm, critical), "Undo").click();
  await play.holds(gm, await actorNamed(gm, "Bram"), "system.health.value", 16);
  await play.target(gm, await gm.evaluate(() => canvas.scene.tokens.getName("Ada").uuid));
  await button(play.message(gm, critical), "Retarget").click();
  await play.says(play.message(gm, critical), /Critical.*8 damage 16 → 8 of 16/);
  await play.loadDice(player, [100, 4]);
  await play.says(play.message(player, await play.rollCheck(player, ada, "firearms")), /Strong success/);

  await button(await nightShift(), "Go back").click();

  await play.says(play.dialog(gm), /Ada: .*gains Athletics 67/);
  await play.confirm(gm);
  await play.says(await play.openSheet(player, ada), /Hit points \/ 11.*Strength 55.*Athletics 67/i);
});

test("an actor whose game is missing opens, says so and loses nothing", async () => {
  const ada = await actorNamed(gm, "Ada");
  await button(await nightShift(), "Remove Night Shift").click();
  await play.confirm(gm);
  await settle(gm, player);
  await reload(player);
  const sheet = await play.openSheet(player, ada);
  await play.says(sheet, /Its game, “nightShift”, is not in this world/);

  await button(await openWorkshop(gm), "Bring back Night Shift").click();
  await play.dialog(gm).locator("[type=submit]").click();
  await play.says(play.dialog(gm), /Save Night Shift/);
  await play.confirm(gm);
  await play.says(sheet, /Night Shift.*Strength 55.*Firearms 60/);
});

test("an actor moves to another game, and back, with its ranks", async () => {
  const sheet = await play.openSheet(player, await actorNamed(gm, "Ada"));
  await button(sheet, /^Edit$/).click();
  await field(sheet, "Ruleset").selectOption("mySkillTwenty");
  await settle(player, gm);
  await play.says(sheet, /My SkillTwenty.*Toughness/);
  expect(await play.textOf(sheet.locator(".sw-skill-columns"))).not.toMatch(/First Aid/);
  await field(sheet, "Ruleset").selectOption("nightShift");
  await settle(player, gm);
  await play.says(sheet, /Drive 60.*First Aid 70/);
  expect(await play.textOf(sheet)).not.toMatch(/Toughness/);
});

test("one of the five takes a pool, a text field, a difficulty and a group", async () => {
  await play.setSetting(gm, "ruleset", "all");
  const hero = await play.importActor(gm, "sanctioned-actors", "VIPER");
  await play.giveTo(gm, player, hero);
  const editor = editorOf(gm);
  await button(await openWorkshop(gm), "Government Sanctioned").click();
  await addRow(editor, "pools", { Name: "Nerve", Maximum: "4 + int" });
  await addRow(editor, "texts", { Name: "Cover" });
  await play.says(editor, /VIPER: Nerve 7/);
  await turnTo(editor, "The check");
  await addRow(editor, "ladder", { Name: "Hopeless", "Target number": "20" });
  await turnTo(editor, "Skills");
  await (await addRow(editor, "groups", { Name: "Burglary" })).locator("[value=sneak]").check();
  await button(editor, "Save").click();

  await play.closeWindows(player);
  const sheet = await play.openSheet(player, hero);
  await play.says(sheet, /Nerve \/ 7.*Burglary Sneak/i);
  await play.enter(field(sheet, "Nerve"), "5");
  await play.holds(gm, hero, "system.gauges.nerve.value", 5);
  await play.loadDice(gm, [4, 3]);
  const shock = await gm.evaluate(
    async (id) => (await game.system.api.postDamage("1d4 nerve", { targets: [id] })).id,
    hero,
  );
  await button(play.message(gm, shock), /^Apply$/).click();
  await play.holds(player, hero, "system.gauges.nerve.value", 2);
  await play.change(player, hero, { "system.texts.cover": "Florist" });
  await sheet.locator("[data-key=sneak] [data-action=roll]").click();
  await play.says(play.dialog(player), /Hopeless 20/);
  await gm.locator("[data-tool=party]").dispatchEvent("click");
  await play.says(gm.locator("#skillwright-party"), /VIPER.*Nerve.*Florist/i);
});

test("a campaign's file carries house rules, items, coins and settings, and its text stays text", async () => {
  const [name, coins] = ["<img src=x onerror=alert(1)>", [{ name: "groat", worth: 1 }]];
  await play.setSetting(gm, "currency", { coins, weightUnit: "st", carryLimit: 9 });
  await play.setSetting(gm, "healingPerDay", 3);
  await gm.evaluate(async (name) => void (await Item.create({ name, type: "gear", system: { price: 7 } })), name);
  const other = await openTable({ empty: true });
  const file = await exportCampaign(gm);
  await chooseFile(other, file);
  await play.confirm(other);
  await play.says(play.notice(other), /has been imported/);
  const carried = (page) =>
    page.evaluate(() => [
      ...["currency", "healingPerDay"].map((key) => game.settings.get("skillwright", key)),
      game.items.map(({ name, system }) => [name, system.price]),
    ]);
  expect(await carried(other)).toEqual([{ coins, weightUnit: "st", carryLimit: 9 }, 3, [[name, 7]]]);
  await play.holds(other, await play.importActor(other, "sanctioned-actors", "VIPER"), "system.gauges.nerve.max", 7);
  await play.says(await chooseFile(other, file), /has all of it already/);
});

test("Foundry rolls groups of dice that explode, from a game's own file", async () => {
  const rules = { ...starterFile("d20"), id: "wild", name: "<b>Wild</b>" };
  const dice = [8, 6].map((sides) => ({ count: 1, sides, explode: true, read: { [`of${sides}`]: "face" } }));
  const grades = [{ id: "success", when: "best >= target", succeeds: true }, { id: "failure" }];
  rules.check = { ...rules.check, dice, grades, flags: [], results: { best: "max(of8, of6)" }, score: "best" };
  rules.combat.damage = "damage";
  await play.says(await chooseFile(gm, Buffer.from(JSON.stringify(rules))), /Add the game <b>Wild<\/b>/);
  await play.confirm(gm);
  await play.says(gm.locator("#skillwright-workshop"), /<b>Wild<\/b>/i);
  const hero = await play.createActor(gm, { name: "Cy", type: "customCharacter", system: { game: "wild" } });
  await play.loadDice(gm, [8, 8], [6, 6], [8, 2], [6, 6, 1]);
  const card = await play.rollCheck(gm, hero, "str", { target: 13 });
  await play.says(play.message(gm, card), /Success Strength 13 against 13/);
  const results = await gm.evaluate(
    (id) =>
      game.messages.get(id).rolls[0].dice.map(({ faces, results }) => [faces, results.map(({ result }) => result)]),
    card,
  );
  expect(results).toEqual([
    [8, [8, 2]],
    [6, [6, 6, 1]],
  ]);
});
