import { beforeAll, describe, expect, it } from "vitest";
import { says, textOf } from "../../support/play.ts";
import { CORES, joinTable, openTable } from "../../support/table.ts";
import { sceneOn } from "./scene.ts";

describe.each(CORES)("Disciplines d20 on V%i", (core) => {
  let page, scene;
  beforeAll(async () => {
    page = await openTable({ core, empty: true });
    scene = sceneOn(page);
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
