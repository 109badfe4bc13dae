import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { CORES, reload, settle } from "../../support/table.ts";
import { addItems, button, doing, playedBy, startUsing, use } from "../goods/party.ts";
import { addWall, clearField, openField, stand, standThugs } from "./field.ts";

const weapon = (name, system) => ({ name, type: "skillTwentyWeapon", system: { equipped: true, ...system } });
const WEAPONS = [
  weapon("Gun", { reach: "ranged", range: { near: 20, far: 40, units: "ft" } }),
  weapon("Club", { range: { near: 2 } }),
  weapon("Sling", { reach: "ranged" }),
];

// The hero is untrained, at −2, and a thug's Defence is 10. So a plain attack needs a 12, which is 45%.
describe.each(CORES)("V%i", (core) => {
  let gm, ann, hero, own;
  beforeAll(async () => {
    [gm, ann] = await openField(core);
  });
  beforeEach(async () => {
    await clearField(gm, ann);
    hero = await playedBy(gm, ann, { name: "Hero", items: WEAPONS });
    [own] = await stand(gm, hero, [1, 1]);
  });
  const position = (page, name) => play.dialog(page).getByRole("group", { name });
  const shoot = async (name, targets, face = 12) => {
    await play.loadDice(ann, [20, face]);
    return play.textOf(play.message(ann, await play.attack(ann, hero, name, { targets })));
  };

  test("each target has its own distance, band and odds, and one beyond range is still shot at", async () => {
    const targets = await standThugs(gm, ann, [4, 1], [7, 1], [8, 1]);
    await play.target(ann, ...targets);
    const dialog = await startUsing(ann, hero, "Gun");
    await play.says(dialog, /Thug 1 6 m.*Thug 2 12 m.*Thug 3 14 m, beyond its range/);
    await play.says(
      dialog,
      /Thug 1, against DC 10 45%.*Thug 2, against DC 10 25%.*Thug 3, against DC 10 25%.*Thug 3 is out of range/,
    );
    await button(position(ann, "Thug 3"), "Near").click();
    await play.says(dialog, /Thug 3, against DC 10 45%/);
    await play.loadDice(ann, [20, 12]);
    const card = play.message(gm, await play.posted(ann, () => play.confirm(ann)));
    await play.says(
      card,
      /Hits 2 of 3.*Thug 1 6 m Hit.*Thug 2 12 m Miss 6 against DC 10 Long range −4.*Thug 3 14 m Hit/,
    );

    expect(await shoot("Gun", [targets[2]], 16)).toMatch(/Hit Gun 10 .*Long range −4.*14 m, beyond its range/);
    expect(await shoot("Club", [targets[0]])).toMatch(/Hit Club 10 .*6 m, beyond its range/);
    expect(await shoot("Sling", [targets[2]])).not.toMatch(/ m\b|range/);
    expect(await ann.evaluate(([a, b]) => game.system.api.distanceBetween(a, b), [hero, targets[1]])).toBe(12);
  });

  test("an open dialog follows a target that moves, until the GM hides it", async () => {
    const targets = await standThugs(gm, ann, [4, 1]);
    const dialog = await startUsing(ann, hero, "Gun", { targets });
    await play.says(dialog, /Thug 6 m.*45%/);
    await play.change(gm, targets[0], { x: 700 });
    await play.says(dialog, /Thug 12 m.*25%/);
    await play.change(gm, targets[0], { hidden: true, x: 500 });
    await expect.poll(() => play.textOf(dialog)).not.toMatch(/Thug|\d m\b|%/);
  });

  test("a wall suggests cover, which one click overrules before the roll or after it", async () => {
    const targets = await standThugs(gm, ann, [4, 1], [1, 4]);
    await addWall(gm, ann, [300, 0, 300, 250]);
    await addWall(gm, ann, [0, 300, 250, 300], { sight: 0 });
    const dialog = await startUsing(ann, hero, "Gun", { targets });
    await play.says(
      dialog,
      /6 m, behind a wall.*Thug 1, against DC 10 5%.*Thug 2, against DC 10 25%.*Heavy cover −8.*Cover −4/,
    );
    await button(position(ann, "Thug 2"), "No cover").click();
    await play.loadDice(ann, [20, 12], [6, 3]);
    const card = play.message(gm, await play.posted(ann, () => play.confirm(ann)));
    await play.says(card, /Thug 1 6 m Miss.*Heavy cover −8.*Thug 2 6 m Hit/);
    await button(card, "Apply").click();
    await play.holds(gm, targets[1], "actor.system.hp.damage", 3);

    await button(card, "Regrade").click();
    await button(position(gm, "Thug 1"), "No cover").click();
    await button(position(gm, "Thug 2"), "Long range").click();
    await play.confirm(gm);
    await play.says(card, /Thug 1 6 m Hit.*Thug 2 6 m Miss/);
    await play.holds(gm, targets[1], "actor.system.hp.damage", 0);
  });

  test("Redux picks each target's band, and so its target number", async () => {
    const items = [
      { name: "Rifle", type: "reduxWeapon", system: { ranged: true, skill: "firearms", range: { near: 4, far: 32 } } },
    ];
    const juno = await playedBy(gm, ann, { name: "Juno", type: "reduxCharacter", items });
    await stand(gm, juno, [0, 5]);
    const targets = await stand(
      gm,
      await play.createActor(gm, { name: "Tough", type: "reduxNpc" }),
      [2, 5],
      [4, 5],
      [8, 5],
      [9, 5],
    );
    await settle(gm, ann);
    const dialog = await startUsing(ann, juno, "Rifle", { targets });
    await play.says(
      dialog,
      /Tough 1, against \D*6 .*Tough 2, against \D*9 .*Tough 3, against \D*12 .*Tough 4, against \D*15 /,
    );
    await button(position(ann, "Tough 4"), "Close range").click();
    await play.says(
      play.message(ann, await play.posted(ann, () => play.confirm(ann))),
      /Tough 3 16 m.*Long range.*Tough 4 18 m.*Close range/,
    );
  });

  // It turns the canvas off, so it comes last.
  test("with unknown units, a call that throws, no token or no canvas, all goes by hand", async () => {
    const targets = await standThugs(gm, ann, [7, 1]);
    const blast = { affects: "targets", harm: { kind: "damage", formula: "3" }, area: { shape: "burst", size: 4 } };
    await addItems(ann, hero, doing("Bomb", blast));
    const setUnits = async (units) => (
      await play.change(gm, "Scene.previewScene0001", { "grid.units": units }),
      settle(gm, ann)
    );
    const bombsByHand = async () => {
      const dialog = await startUsing(ann, hero, "Bomb");
      expect(await button(dialog, "Place the area").count()).toBe(0);
      await dialog.getByLabel("Thug").check();
      await play.says(play.message(ann, await play.posted(ann, () => play.confirm(ann))), /Thug 3 damage/);
    };
    await play.target(ann);
    await setUnits("squares");
    expect(await shoot("Gun", targets)).toMatch(/Hit Gun 10 against DC 10/);
    await bombsByHand();
    await setUnits("m");

    await addWall(gm, ann, [300, 0, 300, 250]);
    await ann.evaluate(() => {
      const broken = () => JSON.parse("broken");
      for (const kind of ["sight", "move"]) CONFIG.Canvas.polygonBackends[kind].testCollision = broken;
      canvas.interface.createScrollingText = broken;
    });
    expect(await shoot("Gun", targets, 16)).toMatch(/Hit Gun 10 .*Thug 12 m/);
    await button(play.message(ann, await use(ann, hero, "Bomb", { targets })), "Apply").click();
    await play.holds(ann, targets[0], "actor.system.hp.damage", 3);

    await ann.evaluate(() => game.settings.set("core", "noCanvas", true).then(() => {}));
    await reload(ann);
    expect(await shoot("Gun", targets, 16)).toMatch(/Hit Gun 10 .*Thug 12 m/);
    await bombsByHand();
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), own);
    await settle(gm, ann);
    expect(await shoot("Gun", targets)).toMatch(/Hit Gun 10 against DC 10/);
    expect(await ann.evaluate(([a, b]) => game.system.api.distanceBetween(a, b), [hero, targets[0]])).toBeNull();
  });
});
