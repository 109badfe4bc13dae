// What the generations do differently (statuses, effects, tokens, the relay) is played on both in play.test.ts.
import { beforeAll, expect, it } from "vitest";
import { creationSteps, gearWarnings } from "../../../src/engine/disciplines/index.ts";
import { says, textOf } from "../../support/play.ts";
import { openTable, queueFaces, settle } from "../../support/table.ts";
import { lists, sceneOn } from "./scene.ts";

let page, scene;
beforeAll(async () => {
  page = await openTable({ empty: true });
  scene = sceneOn(page);
});

it("tells the story of the cleric and the guards", async () => {
  const guards = ["Alder", "Birch", "Cedar"];
  await scene.cast({ Cleric: "Cleric", Fighter: "Fighter", Alder: "Guard", Birch: "Guard", Cedar: "Guard" });
  await scene.open("Cleric");
  await scene.target(...guards);
  const talk = scene.cell("chaOffense");
  const failure = await scene.roll(talk, [2], { approach: "persuade" });
  await says(failure, "Hits 0 of 3");
  await scene.click(failure.locator("[data-card-action=backlash]"));
  await says(failure, "Turned on Cleric 1 Charisma wound");
  await scene.applyAll(failure);
  expect(await scene.state("Cleric")).toEqual(["cha 1"]);
  await scene.click(failure.locator("[data-card-action=undo]"));

  // The first wound lowers their defense, so the same die then deals two.
  await scene.applyAll(await scene.roll(talk, [4]));
  await scene.applyAll(await scene.roll(talk, [4]));
  for (const guard of guards) expect(await scene.state(guard)).toEqual(["cha 3"]);

  await scene.open("Alder");
  await says(scene.track("cha"), "3 from Cleric");
  await scene.target("Cleric");
  await says(await scene.roll(scene.attack("Spear"), [10]), "Fear −3");
  await says(
    await scene.roll(scene.sheet.locator(".sw-vital[data-key=initiative]"), [10], { fear: "penalty" }),
    "Fear −3",
  );
  await scene.target("Fighter");
  await says(await scene.roll(scene.attack("Spear"), [13]), "Hit Spear 18 against 18");
  await says(await scene.roll(scene.attack("Spear"), [13], { fear: "penalty" }), "Miss Spear 15 against 18");
  await says(await scene.roll(scene.attack("Spear"), [13], { fear: "bonus" }), "21 against 18");

  await scene.open("Fighter");
  for (const [guard, face, lethal] of [
    ["Alder", 11, true],
    ["Birch", 11, false],
    ["Cedar", 10, true],
  ]) {
    await scene.target(guard);
    const blow = await scene.roll(scene.attack("Longsword"), [face], { lethal });
    expect((await textOf(blow)).includes("Morale Broken")).toBe(face === 11);
    await scene.applyAll(blow);
  }
  expect(await scene.state("Alder")).toEqual(["con 2", "cha 3", "moraleBroken"]);
  expect(await scene.state("Birch")).toEqual(["str 2", "cha 3", "moraleBroken"]);
  expect(await scene.state("Cedar")).toEqual(["con 1", "cha 3"]);

  await says(await scene.roll(talk, [7], { approach: "bluff" }), "7 against 8");
  const threat = await scene.roll(talk, [19], { approach: "intimidate", cap: 1 });
  await says(threat, "19 against 6");
  await scene.applyAll(threat);
  expect(await scene.state("Cedar")).toEqual(["con 1", "cha 4", "susceptible"]);
  await scene.open("Cedar");
  await scene.target("Fighter");
  await says(await scene.roll(scene.attack("Spear"), [1]), "Susceptible to Fighter");
  await says(await scene.roll(scene.cell("dexDefense"), []), "Took 10");
});

it("casts all three kinds of magic, with their costs and partial effects", async () => {
  await scene.cast({ Wizard: "Wizard", Cleric: "Cleric", Bard: "Bard", Guard: "Guard" });
  await scene.open("Wizard");
  await scene.target("Guard");
  await scene.attack("Charm").click();
  await says(scene.dialog, "Clean casting 85% Strained casting 15% The spell fails 0% Works and hits 95%");
  await queueFaces(page, 20, 5, 4);
  const clean = await scene.posting(() => scene.confirm());
  await says(clean, "Clean casting: 12 against DC 12");
  await scene.applyAll(clean);
  expect([await scene.state("Wizard"), await scene.state("Guard")]).toEqual([[], ["cha 3"]]);
  await scene.applyAll(await scene.roll(scene.attack("Charm"), [1, 3]));
  expect([await scene.state("Wizard"), await scene.state("Guard")]).toEqual([["int 1"], ["cha 5", "susceptible"]]);

  const failed = await scene.roll(scene.attack("Feeblemind"), [20, 15]);
  await says(failed.locator(".sw-verdict"), "The spell fails");
  await scene.applyAll(failed);
  expect([await scene.state("Wizard"), await scene.state("Guard")]).toEqual([["int 2"], ["cha 5", "susceptible"]]);
  await scene.click(failed.locator("[data-card-action=regrade]"));
  await scene.confirm({ castingDifficulty: 22 });
  await says(failed, "2 Intelligence wounds Boxes left: 2 → 0 of 2, Confused");
  await scene.click(failed.locator("[data-card-action=undo]"));
  expect(await scene.state("Wizard")).toEqual(["int 1"]);

  await scene.set("disciplinesOneRollCasting", true);
  await scene.open("Cleric");
  const death = await scene.roll(scene.attack("Death"), [19]);
  await says(death, "Strained casting: 25 against DC 30");
  await scene.applyAll(death);
  expect(await scene.state("Guard")).toEqual(["con 5", "cha 5", "dying", "susceptible"]);
  expect(await scene.state("Cleric")).toEqual(["wis 1"]);
  await says(await scene.roll(scene.attack("Holy Light"), [4]), "Strained casting Holy Light 9 against 10");

  await scene.open("Bard");
  await scene.target("Wizard");
  await scene.applyAll(await scene.roll(scene.attack("Mocking Verse"), [3]));
  expect([await scene.state("Bard"), await scene.state("Wizard")]).toEqual([["cha 1"], ["int 1"]]);
});

it("lets the defender choose, dodge once a round, or roll", async () => {
  await scene.cast({ Fighter: "Fighter", Wizard: "Wizard" });
  await scene.open("Wizard");
  await says(scene.sheet.locator(".sw-vitals"), "16");
  await scene.fill(scene.sheet, { "system.defence": "con" });
  await says(scene.sheet.locator(".sw-vitals"), "13");
  await scene.fill(scene.sheet, { "system.defence": "best" });
  await scene.tab("ledger");
  await scene.sheet.locator("[data-key=spendFeat]").click();
  await scene.confirm({ feat: "dodge" });

  await scene.startCombat();
  await scene.open("Fighter");
  await scene.target("Wizard");
  const swing = (...faces) => scene.roll(scene.attack("Longsword"), faces);
  const odds = async (expected) => {
    await scene.attack("Longsword").click();
    await says(scene.dialog, expected);
    await scene.dialog.locator("[data-action=close]").click();
    await scene.dialog.waitFor({ state: "detached" });
  };
  // Of the 400 pairs of dice, 13 hit for each Dodge die up to 10, and then 12, 11, … 3: 205 in all.
  await odds("Wizard, against their roll 51%");
  await says(await swing(10, 17), "18 against 23");
  await odds("Wizard, against 23 30%");
  await says(await swing(16), "24 against 23");
  await page.evaluate(() => game.combat.nextRound().then(() => null));
  await says(await swing(10, 3), "18 against 16");

  await says(await scene.roll(scene.cell("dexDefense"), [], { take: "10" }), "Dexterity Defense 11 Took 10");
  await scene.set("disciplinesDefendersRoll", true);
  await says(await swing(10, 3), "18 against 9");
  await scene.set("disciplinesMissesTire", true);
  await says(await swing(1, 20), "1 Strength wound ");
  await scene.set("disciplinesDice", "2d10");
  await queueFaces(page, 10, 6, 7);
  await says(await scene.roll(scene.cell("dexDefense"), [], { target: 15 }), "Failure Dexterity Defense 14 against 15");
});

it("keeps wounds, rest and advancement on the sheet", async () => {
  const { sheet, track, cell } = scene;
  const activity = async (key, values) => {
    await sheet.locator(`.sw-pane.active [data-action=activity][data-key=${key}]`).click();
    await scene.confirm(values);
  };
  await scene.cast({ Fighter: "Fighter", Guard: "Guard" });
  await scene.open("Fighter");
  const uses = sheet.locator(".sw-cell[data-key$=Use]");
  await lists(uses, "+3 +4 +1 +2 +1 +0");
  await scene.click(track("wis").locator(".sw-box").nth(1));
  await lists(uses, "+3 +4 +1 +0 −1 −2");
  await scene.fill(sheet, { "track.str": 4, "track.int": 1, "track.dex": 1, "track.cha": 5 });
  await activity("addWounds", {
    amount: 6,
    causer: await page.evaluate(() => canvas.scene.tokens.getName("Guard").actor.uuid),
  });
  await says(track("con"), "Dying 6 from Guard");
  expect((await scene.state("Fighter")).slice(6)).toEqual([
    "confused",
    "dying",
    "enraged",
    "knockedDown",
    "susceptible",
    "unconscious",
  ]);
  await activity("shortRest");
  expect(await scene.state("Fighter")).toEqual(["con 6", "dying"]);
  await activity("rest", { days: 2 });
  expect(await scene.state("Fighter")).toEqual(["con 4"]);
  await page.evaluate(() =>
    game.actors
      .getName("Fighter")
      .modifyTokenAttribute("tracks.con", 4, true)
      .then(() => null),
  );
  expect(await scene.state("Fighter")).toEqual([]);

  await scene.set("disciplinesStateBonus", 3);
  await says(cell("conState"), "9");

  await scene.tab("ledger");
  await activity("gainLevels", { amount: 7 });
  await activity("awardFeats");
  await lists(sheet.locator(".sw-pane.active .sw-tile b"), "12 1 3 2");
  await activity("spendFeat", { feat: "dexOffense" });
  await activity("placePoint", { ability: "dex", tier: "primary" });
  const bow = () => page.evaluate(() => game.actors.getName("Fighter").system.skills.dexOffense);
  expect(await bow()).toEqual({ total: 11, tier: "primary" });
  await scene.click(sheet.getByRole("button", { name: "Reverse: Spent a feat on Dexterity Offense." }));
  await settle(page);
  expect(await bow()).toEqual({ total: 5, tier: "secondary" });
});

it("ships ready actors that are legal, and spells for every track", async () => {
  const { actors, tracks } = await page.evaluate(async () => {
    const pack = (kind) => game.packs.get(`skillwright.disciplines-${kind}`).getDocuments();
    return {
      actors: (await pack("actors")).map(({ name, system }) => [name, system.character, system.isCharacter]),
      tracks: [...new Set((await pack("spells")).map(({ system }) => system.track))].sort(),
    };
  });
  const faults = (character) => [
    ...creationSteps(character).filter(({ done, warnings }) => !done || warnings.length),
    ...gearWarnings(character),
  ];
  expect(actors.filter(([, character]) => gearWarnings(character).length).map(([name]) => name)).toEqual([]);
  const built = actors.filter(([name, , isCharacter]) => isCharacter || name === "Guard");
  const steps = Object.fromEntries(built.map(([name, character]) => [name, faults(character)]));
  expect(steps).toEqual({ Fighter: [], Wizard: [], Cleric: [], Bard: [], Guard: [] });
  expect(tracks).toEqual(["cha", "con", "dex", "int", "none", "str", "wis"]);
});
