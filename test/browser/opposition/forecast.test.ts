import { beforeAll, beforeEach, expect, test } from "vitest";
import { exactDuel } from "../../support/duel.ts";
import * as play from "../../support/play.ts";
import { countWrites, dropData, joinTable, openTable, settle } from "../../support/table.ts";
import { button, call, clearUp, playedBy } from "../goods/party.ts";
import { addWall } from "../map/field.ts";

let gm, ann;
beforeAll(async () => {
  gm = await openTable({ core: 13, empty: true });
  ann = await joinTable(gm, "player1");
});
beforeEach(() => clearUp(gm, ann));

const forecast = (options) => gm.evaluate((options) => game.system.api.forecast(options), options);
const sword = (damage) => ({ name: "Blade", type: "skillTwentyWeapon", system: { damage, equipped: true } });
const duellist = (name, damage, more = {}) => playedBy(gm, ann, { name, items: [sword(damage)], ...more });

/** The untrained take 2 off the d20, and so reach a Defence of 10 on 9 faces. */
const blowsOf = (sides, hits = 9 / 20) => Array.from({ length: sides }, (_, face) => [face + 1, hits / sides]);

test("a SkillTwenty duel agrees with the exact calculation, from the present wounds, and writes nothing", async () => {
  const [a, b] = [await duellist("A", "1d8"), await duellist("B", "1d4")];
  const points = await play.read(gm, a, "system.hp.max");
  await play.change(gm, a, { "system.hp.damage": 4 });
  const exact = exactDuel({ points: points - 4, blows: blowsOf(8) }, { points, blows: blowsOf(4) }, 0.5);
  let figures;
  expect(
    await countWrites(gm, async () => (figures = await forecast({ sides: [[a], [b]], fights: 40_000, seed: 3 }))),
  ).toBe(0);
  expect(Math.abs(figures.wins[0] - exact.wins)).toBeLessThan(0.008);
  expect(figures.rounds).toBeCloseTo(exact.rounds, 1);
  expect(figures.wins[0] + figures.wins[1] + figures.draws).toBeCloseTo(1, 12);
  expect(await forecast({ sides: [[a], [b]], fights: 40_000, seed: 3 })).toEqual(figures);
});

test("bad sides are refused with the cause, and a player gets no forecast", async () => {
  const a = await duellist("A", "1d8");
  const other = await play.createActor(gm, { name: "Punk", type: "reduxNpc" });
  expect(await call(gm, "forecast", { sides: [[a]] })).toMatch("two sides");
  expect(await call(gm, "forecast", { sides: [[a], []] })).toMatch("each side");
  expect(await call(gm, "forecast", { sides: [[a], ["Actor.gone"]] })).toMatch(/actor/i);
  expect(await call(gm, "forecast", { sides: [[a], [other]] })).toMatch("Punk");
  expect(await call(gm, "forecast", { sides: [[a], [a]], fights: 0 })).toMatch("1");
  expect(await call(ann, "forecast", { sides: [[a], [a]] })).toMatch("Only a GM");
  expect(await forecast({ sides: [[other], [{ actor: other, count: 3 }]] })).toMatchObject({
    draws: 1,
    verdict: "stalemate",
  });
});

test("the GM plans an encounter, saves it, and places it on the map and in the tracker", async () => {
  const hero = await duellist("Ann", "1d8");
  const [token] = await play.placeTokens(gm, hero, 1, { x: 500, y: 500, elevation: 6 });
  await addWall(gm, ann, [500, 0, 500, 5000]);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).object.control(), token);
  const gunman = await play.createActor(gm, {
    name: "Gunman",
    type: "skillTwentyNpc",
    items: [sword("1d6")],
    system: { bonuses: { attack: -15 } },
  });
  await gm.evaluate(async () => void (await game.system.api.openEncounter()));
  const [screen, window] = [gm.locator("#skillwright-encounter"), gm.locator("#skillwright-forecast")];
  await button(screen, "Plan an encounter").click();
  await play.says(window, /Ann.*Put at least one fighter on each side/);
  await dropData(window.locator('[data-side="1"]'), { type: "Actor", uuid: gunman });
  await play.enter(window.getByLabel("How many of Gunman", { exact: true }), 5);
  await play.says(window, /An easy fight.*Gunman cannot hurt Ann.*Ann 45% · 2 harm Blade.*Gunman 0% · 0 harm/);
  await window.getByLabel("Add to Opponents").selectOption({ label: "Thug" });
  await play.says(window.locator(".sw-balance"), /Gunman \d+.* Thug/);

  await button(window, "Save the encounter").click();
  await play.dialog(gm).getByLabel("Name").fill("<b>Docks</b>");
  await play.confirm(gm);
  await play.closeWindows(gm);
  await gm.evaluate(async () => void (await game.system.api.openEncounter()));
  await play.says(screen, "<b>Docks</b> 5 × Gunman, Thug");
  await button(screen, "Place").dblclick();
  await expect.poll(() => screen.locator(".sw-npc").count()).toBe(6);
  await settle(gm, ann);
  const table = (page) =>
    page.evaluate(() => ({
      spots: new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size,
      seen: game.combat.turns.filter(({ hidden, token }) => !hidden && !token.hidden).length,
    }));
  expect(await table(ann)).toEqual({ spots: 7, seen: 1 });
  expect(await gm.evaluate(() => Math.min(...canvas.scene.tokens.map(({ x }) => x)))).toBe(500);
  expect(await gm.evaluate(() => canvas.scene.tokens.map(({ elevation }) => elevation))).toEqual(Array(7).fill(6));
  await button(screen, "Reveal all").click();
  await expect.poll(() => table(ann)).toEqual({ spots: 7, seen: 7 });

  await button(screen, "Forecast this fight").click();
  await play.says(window, /Gunman 5.*Heroes hit Gunman Thug/);
  await gm.evaluate(async () => void (await game.combat.delete()));
  await button(screen, "Add everyone on the map").dispatchEvent("click");
  await expect.poll(() => screen.locator(".sw-npc").count()).toBe(6);
});

test("on V14 an encounter is placed on the floor of the level in view", async () => {
  const page = await openTable({ core: 14, empty: true });
  const thug = await play.createActor(page, { name: "Thug", type: "skillTwentyNpc" });
  const level = await page.evaluate(async (uuid) => {
    const attic = { name: "Attic", elevation: { bottom: 4, top: 8 } };
    const [{ id }] = await canvas.scene.createEmbeddedDocuments("Level", [attic]);
    await canvas.scene.view({ level: id });
    const encounters = [{ name: "Ambush", opponents: [{ uuid, count: 1 }] }];
    await game.settings.set("skillwright", "encounters", { encounters });
    await game.system.api.openEncounter();
    return id;
  }, thug);
  await button(page.locator("#skillwright-encounter"), "Place").click();
  const placed = () => page.evaluate(() => canvas.scene.tokens.map(({ level, elevation }) => [level, elevation]));
  await expect.poll(placed).toEqual([[level, 4]]);
});

test("with the canvas off, an encounter is placed on the active scene and in the tracker", async () => {
  const page = await openTable({ empty: true, noCanvas: true });
  const uuid = await play.createActor(page, { name: "Thug", type: "skillTwentyNpc" });
  await play.setSetting(page, "encounters", { encounters: [{ name: "Ambush", opponents: [{ uuid, count: 2 }] }] });
  await page.evaluate(async () => void (await game.system.api.openEncounter()));
  await button(page.locator("#skillwright-encounter"), "Place").click();
  const placed = () => page.evaluate(() => game.scenes.active.tokens.map(({ hidden, inCombat }) => [hidden, inCombat]));
  await expect.poll(placed).toEqual([
    [true, true],
    [true, true],
  ]);
});
