import { beforeAll, describe, expect, it } from "vitest";
import { says, textOf } from "../../support/play.ts";
import { CORES, joinTable, openTable, queueFaces } from "../../support/table.ts";
import { lists, sceneOn } from "./scene.ts";

describe.each(CORES)("Disciplines d20 on V%i", (core) => {
  let page, scene;
  beforeAll(async () => {
    page = await openTable({ core, empty: true });
    scene = sceneOn(page);
  });

  it("builds a character and fights until one guard is Dying", async () => {
    const { sheet, cell, track } = scene;
    await scene.cast({ First: "Guard", Second: "Guard" });
    await page.evaluate(async () =>
      preview.placeToken(await Actor.create({ name: "Maud", type: "disciplinesCharacter" })),
    );
    await scene.open("Maud");
    await says(sheet.locator(".sw-guide"), "2 still to place");
    await scene.fill(sheet, { "system.level": 6, "system.abilities.str.value": 2, "system.abilities.str.primary": 2 });
    for (const key of ["strOffense", "strDefense", "wisUse", "wisUse"]) await scene.click(cell(key));
    await says(sheet.locator(".sw-guide"), "2 to go");
    await says(sheet, "Strength Defense is secondary without a shield");
    await says(cell("strDefense"), "+5");
    await scene.click(sheet.locator("[data-action=finishCreation]"));
    await says(sheet.locator(".sw-guide"), "Disciplines 4/4 Primary 2/2 Secondary 1/1");
    await scene.drop("weapons", "Longsword");
    await scene.drop("armour", "Chain Mail");
    await scene.drop("armour", "Shield");
    await scene.click(sheet.locator("[data-action=toggleMode]"));
    await lists(track("str").locator(".sw-cell"), "+10 +10 +6 6");
    await says(track("dex"), "2 from armour");
    await lists(track("cha").locator(".sw-cell"), "+1 +1 +1 3");
    await says(await scene.roll(cell("strUse"), [9], { target: 15 }), "Success Strength Use 15 against 15");

    // Each combatant rolls its initiative and then a roll-off.
    await queueFaces(page, 20, 5, 1, 12, 1, 10, 1);
    await scene.startCombat();
    const order = await page.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
    expect(order).toEqual(["Second 12", "Maud 11", "First 5"]);

    await scene.target("First");
    const miss = await scene.roll(scene.attack("Longsword"), [4]);
    await says(miss, "Miss Longsword 14 against 15");
    expect(await miss.locator("[data-card-action=apply]").count()).toBe(0);
    const capped = await scene.roll(scene.attack("Longsword"), [15]);
    await says(capped, "4 Constitution wounds Boxes left: 5 → 1 of 5 Margin +10, Armour −2, Cap −4");
    await scene.applyAll(capped);
    const glancing = await scene.roll(scene.attack("Longsword"), [2]);
    await says(glancing, "12 against 11");
    await says(glancing, "1 Strength wound ");
    const last = await scene.roll(scene.attack("Longsword"), [5]);
    await says(last, "2 Constitution wounds Boxes left: 1 → −1 of 5, Dying");
    await scene.applyAll(last);
    expect([await scene.state("First"), await scene.state("Second")]).toEqual([["con 6", "dying"], []]);
    expect(await page.evaluate(() => game.actors.getName("Guard").system.wounds)).toEqual([]);

    await scene.click(capped.locator("[data-card-action=undo]"));
    expect(await scene.state("First")).toEqual(["con 2"]);
    await scene.open("First");
    await says(track("con"), "2 from Maud");
  });

  it("adds an effect and a magic bonus to a cell", async () => {
    await scene.cast({ Fighter: "Fighter" });
    await scene.open("Fighter");
    await page.evaluate(async () => {
      const fighter = game.actors.getName("Fighter");
      const changes = [{ key: "system.bonuses.skills.intUse", mode: 2, value: "2" }];
      await fighter.createEmbeddedDocuments("ActiveEffect", [{ name: "Circlet", changes }]);
      await fighter.update({ "system.abilities.int.magic": 1 });
    });
    await says(await scene.roll(scene.cell("intUse"), [10]), "Secondary ranks +2 Intelligence −1 Magic +1 Circlet +2");
  });

  it("lets a player pay for a spell and apply it to the GM's NPC", async () => {
    await scene.cast({ Wizard: "Wizard", Guard: "Guard" });
    await page.evaluate(async () => void (await game.actors.getName("Wizard").update({ "ownership.default": 3 })));
    await scene.set("hideNpcNumbers", true);
    const player = sceneOn(await joinTable(page, "player1"));
    await player.open("Wizard");
    await player.target("Guard");
    const cast = await player.roll(player.attack("Tangle"), [4, 3]);
    await says(cast, "12 against a hidden number");
    expect(await textOf(cast)).not.toMatch(/Dexterity|of 2/);
    await player.applyAll(cast);
    expect([await scene.state("Wizard"), await scene.state("Guard")]).toEqual([["int 1"], ["dex 2", "knockedDown"]]);
    await scene.set("hideNpcNumbers", false);

    await scene.open("Wizard");
    await scene.click(scene.sheet.locator("[data-action=copyText]"));
    const copied = await page.evaluate(() => preview.copiedTexts.at(-1));
    expect(copied).toContain("Intelligence +2 (offense +7, defense +3, use +7, state 8, wounds 1)");
    expect(copied).toContain(
      "Disciplines: Intelligence Offense, Intelligence Use, Intelligence State, Dexterity Defense",
    );
  });
});
