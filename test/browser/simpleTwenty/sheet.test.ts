import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { dropData, openTable } from "../../support/table.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});
afterEach(() => play.closeWindows(page));

const entry = (kind, name) => play.packEntry(page, `simple-twenty-${kind}`, name);
const ready = (name) => play.importActor(page, "simple-twenty-actors", name);
const blank = () => play.createActor(page, { name: "Ann", type: "simpleTwentyCharacter" });
const drop = async (sheet, kind, name) => dropData(sheet, { type: "Item", uuid: await entry(kind, name) });
const card = async (rolling) => play.message(page, await rolling);
const rollButton = (sheet, label) => play.row(sheet, label).locator("[data-action=roll]");

async function give(actor, kind, name, system = {}) {
  await page.evaluate(
    async ([actor, uuid, system]) => {
      const data = game.items.fromCompendium(await fromUuid(uuid));
      await fromUuidSync(actor).createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, ...system } }]);
    },
    [actor, await entry(kind, name), system],
  );
}

test("backgrounds replace one another, scores are dealt, and the rest is finished", async () => {
  const ann = await blank();
  const sheet = await play.openSheet(page, ann);
  await drop(sheet, "backgrounds", "Jock");
  await play.holds(page, ann, "system.hp.max", 14);
  await drop(sheet, "backgrounds", "Boffin");
  await play.confirm(page);
  await play.holds(page, ann, "itemTypes.simpleTwentyBackground.length", 1);
  await play.holds(page, ann, "system.hp.max", 10);

  await play.change(page, ann, { "system.abilities": { str: { score: 16 }, int: { score: 12 } } });
  await play.says(sheet.locator(".sw-guide"), /Abilities 2\/6.*Skill points 0\/30/);
  await sheet.getByLabel("Intelligence", { exact: true }).selectOption("16");
  await play.holds(page, ann, "system.abilities.str.score", 12);

  await drop(sheet, "skills", "Knowledge");
  await play.dialog(page).getByLabel("Which Knowledge?").fill("Bees");
  await play.confirm(page);
  await play.enter(play.row(sheet, "Knowledge (Bees)").getByLabel("Points", { exact: true }), 6);
  await play.says(play.row(sheet, "Knowledge (Bees)"), /\+13.*6 points, over the cap of 5/);

  await drop(sheet, "feats", "Improve Skills");
  await play.dialog(page).getByLabel("Skill 1").selectOption("Knowledge (Bees)");
  await play.confirm(page);
  await play.holds(page, ann, "system.skills.knowledge:bees.total", 15);

  await sheet.getByRole("button", { name: "Finish for me" }).click();
  await play.says(sheet.locator(".sw-guide"), /Abilities 6\/6.*Skill points 42\/42.*Feats 3\/3/);
  await play.holds(page, ann, "itemTypes.simpleTwentyFeat.0.system.chosen.length", 2);
  await play.holds(page, ann, "system.abilities.str.score", 12);
});

test("skills take 10 and 20, Fame is a switch, and training and armour count", async () => {
  const vivian = await ready("Vivian Marsh");
  const sheet = await play.openSheet(page, vivian);
  await rollButton(sheet, "Bluff").click();
  await play.dialog(page).getByLabel("Fame +3").check();
  await play.dialog(page).getByLabel("Roll or take").selectOption("Take 20");
  await play.says(
    await card(play.posted(page, () => play.confirm(page))),
    /Bluff 37 Took 20.*Points \+5 Charisma \+3 Arty \+4 Improve Skills \+2 Fame \+3/,
  );

  const takeTen = (key) => card(play.rollCheck(page, vivian, key, { take: 10, target: 15 }));
  await play.says(await takeTen("readLips"), /Read Lips 12.*trained only.*only for the tealeaf/);
  await play.says(await takeTen("knowledge:science"), /Knowledge \(Science\) 12.*trained only/);
  await give(vivian, "armour", "Kevlar Plates", { equipped: true });
  await play.holds(page, vivian, "system.skills.climb.total", -5);
  await play.holds(page, vivian, "system.skills.swim.total", 0);
  await play.openTab(sheet, "gear");
  await play.says(play.row(sheet, "Kevlar Plates"), /Only one suit and one helm count/);
});

test("saves, Toughness and prerequisites follow the feats", async () => {
  const edwin = await ready("Edwin Okoro");
  const sheet = await play.openSheet(page, edwin);
  await play.says(sheet.locator(".sw-checks"), "Melee +0 Ranged +1 Fortitude +1 Reflex +1 Will +5");
  await play.loadDice(page, [20, 7]);
  const will = sheet.locator("[data-key=will] [data-action=roll]");
  await play.says(
    await card(play.posted(page, () => will.click({ modifiers: ["Shift"] }))),
    /Will save 12 7 Wisdom \+2 Boffin \+1 Save Focus \+2/,
  );

  await drop(sheet, "feats", "Toughness");
  await play.holds(page, edwin, "system.hp.max", 17);
  await give(edwin, "feats", "Quick Draw");
  await give(edwin, "feats", "Dodge");
  await give(edwin, "feats", "Weapon Focus");
  await play.openTab(sheet, "feats");
  await play.says(play.row(sheet, "Quick Draw"), /needs Base attack bonus 1/);
  await play.says(play.row(sheet, "Dodge"), /needs Dexterity 13/);
  await play.row(sheet, "Weapon Focus").getByLabel("Kind of attack").selectOption("Melee attack");
  await play.says(play.row(sheet, "Weapon Focus"), /^Weapon Focus Melee attack \+1 Melee attack: damage \+1$/);
});

test("Dodge counts against one token, Focused Hit moves attack to damage, and an explosive hits all", async () => {
  const [fingers, rook, edwin] = [
    await ready("Fingers Malone"),
    await ready("Sergeant Rook"),
    await ready("Edwin Okoro"),
  ];
  const [thief] = await play.placeTokens(page, fingers);
  const [soldier] = await play.placeTokens(page, rook);
  const hoodlums = await play.placeTokens(page, await ready("Hoodlum"), 2);
  const [named, other] = await Promise.all(hoodlums.map((token) => play.read(page, token, "actor.uuid")));

  const sheet = await play.openSheet(page, fingers);
  await play.openTab(sheet, "feats");
  await play.target(page, hoodlums[0]);
  await play.row(sheet, "Dodge").locator("[data-action=nameOpponent]").click();
  await play.says(play.row(sheet, "Dodge"), /Defence \+1 against Hoodlum/);
  await play.loadDice(page, [20, 13], [4, 4], [20, 13], [4, 4]);
  await play.says(await card(play.attack(page, named, "", { targets: [thief] })), /Miss Knife 14 against TN 15/);
  await play.says(await card(play.attack(page, other, "", { targets: [thief] })), /Hit Knife 14 against TN 14/);

  await rollButton(await play.openSheet(page, rook), "Rifle").click();
  await play.dialog(page).getByLabel("Focused Hit", { exact: true }).fill("3");
  await play.says(play.dialog(page), /1d20 \+ 3.*the limit is 2/);
  await play.loadDice(page, [20, 7], [6, 1, 1, 1]);
  // 3 on the dice + 1 for Weapon Focus + 3 moved, less 1 for clothes.
  await play.says(await card(play.posted(page, () => play.confirm(page))), /Hit Rifle 10 against TN 10.*6 damage/);

  await play.loadDice(page, [20, 1], [6, 2, 2, 2, 2]);
  // Rook's vest stops 3 and his helm 1 more.
  await play.says(
    await card(play.attack(page, edwin, "Explosive", { targets: [thief, soldier] })),
    /Hits 2 of 2.*Hits every target.*Fingers Malone.*7 damage.*Sergeant Rook.*4 damage/,
  );
  await play.says(
    await card(play.attack(page, edwin, "Explosive", { targets: [thief] })),
    "There is none of this left",
  );
});

test("negative damage: a dagger's 2 against reduction 4 is absorbed and heals nothing", async () => {
  const rook = await ready("Sergeant Rook");
  await play.change(page, rook, { "system.hp.damage": 5 });
  const targets = await play.placeTokens(page, rook);
  await play.loadDice(page, [20, 19], [4, 2]);
  const id = await play.attack(page, await ready("Fingers Malone"), "Dagger", { targets });
  await play.says(play.message(page, id), /Hit Dagger.*0 damage: absorbed/);
  expect(await play.message(page, id).getByRole("button", { name: "Apply", exact: true }).count()).toBe(0);
  await page.evaluate((id) => game.system.api.applyDamage(game.messages.get(id)).then(() => {}), id);
  await play.holds(page, rook, "system.hp.value", 11);
});

test("Strength adds to melee damage only by the setting", async () => {
  const sheet = await play.openSheet(page, await ready("Tess Calloway"));
  await play.says(play.row(sheet, "Axe"), /1d6 \+ 1 damage/);
  await play.setSetting(page, "simpleTwentyStrengthOnDamage", true);
  await play.says(play.row(sheet, "Axe"), /1d6 \+ 4 damage/);
  await play.setSetting(page, "simpleTwentyStrengthOnDamage", false);
});

test("a GM makes a feat and a background on their sheets", async () => {
  const create = (name, type) => page.evaluate(async (data) => (await Item.create(data)).uuid, { name, type });
  const acrobat = await create("Acrobat", "simpleTwentyFeat");
  const feat = await play.openSheet(page, acrobat);
  const bonus = (sheet, index) => sheet.locator("[data-key=bonuses] tbody tr").nth(index);
  await feat.getByRole("button", { name: "Add a bonus" }).click({ clickCount: 3 });
  await bonus(feat, 2).getByLabel("Adds to").selectOption("Save");
  await bonus(feat, 2).getByLabel("Which").selectOption("Reflex save");
  await bonus(feat, 0).getByLabel("Adds to").selectOption("Skill group");
  await play.enter(bonus(feat, 0).getByLabel("Amount", { exact: true }), 2);
  await bonus(feat, 1).locator("[data-action=deleteEntry]").click();
  await feat.getByRole("button", { name: "Add a prerequisite" }).click();
  await feat.getByLabel("In", { exact: true }).selectOption("Dexterity");
  await play.holds(page, acrobat, "system.prerequisites.0.of", "dex");

  const medic = await create("Medic", "simpleTwentyBackground");
  const background = await play.openSheet(page, medic);
  await background.getByRole("button", { name: "Add a bonus" }).click();
  await bonus(background, 0).getByLabel("Adds to").selectOption("Skill");
  await bonus(background, 0).getByLabel("Which").selectOption("Heal");
  await play.enter(background.getByLabel("Skill points", { exact: true }), 5);
  await play.holds(page, medic, "system.skillPoints", 5);

  const ann = await blank();
  const sheet = await play.openSheet(page, ann);
  for (const uuid of [acrobat, medic]) await dropData(sheet, { type: "Item", uuid });
  await play.says(sheet.locator(".sw-guide"), /Skill points 0\/30.*Acrobat needs Dexterity 13/);
  await play.says(sheet.locator(".sw-checks"), "Melee +0 Ranged +0 Fortitude +0 Reflex +1 Will +0");
  await play.holds(page, ann, "system.skills.climb.total", 2);
  await play.holds(page, ann, "system.skills.heal.total", 1);
  await play.holds(page, ann, "system.skills.spot.total", 0);
});

test("awarded points are spent through the ledger, and can be taken back", async () => {
  const tess = await ready("Tess Calloway");
  const sheet = await play.openSheet(page, tess);
  await play.openTab(sheet, "ledger");
  await sheet.getByRole("button", { name: "Award skill points" }).click();
  await play.confirm(page);
  await play.says(sheet.locator(".sw-pane.active"), /Skill points left 1 /);
  await sheet.getByRole("button", { name: "Spend skill points" }).click();
  await play.dialog(page).getByLabel("Skill", { exact: true }).selectOption("Climb");
  await play.confirm(page);
  await play.says(sheet.locator(".sw-pane.active"), /Skill points left 0 .*Points put in Climb: 1/);
  // 5 points + Strength 3 + Jock 2 − 1 for her clothes.
  await play.holds(page, tess, "system.skills.climb.total", 9);
  await sheet.getByRole("button", { name: "Reverse: Points put in Climb" }).click();
  await play.holds(page, tess, "system.skills.climb.total", 8);
});
