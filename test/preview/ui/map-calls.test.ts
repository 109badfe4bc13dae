// The system's calls on Foundry's map, bundled alone and run on the fixture system.
import path from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CORES, dropData, joinTable, openTable, reload, settle } from "../../support/table.ts";
import { system } from "../data/fixture.ts";
import { dragOnMap, onScreen, setScene, tokenNamed } from "./map-table.ts";

const entry = path.join(import.meta.dirname, "map-calls-entry.ts");
const [{ output }] = await build({
  configFile: false,
  logLevel: "silent",
  build: { write: false, lib: { entry, name: "map", formats: ["iife"] } },
});
const load = (page: Page) => page.evaluate(`${output[0].code}; globalThis.map = map; null`);

const DISTANCE = "map.distanceBetween(map.gridOf(ann.parent), map.placedOf(ann), map.placedOf(bob))";
const CONE = `map.pickSpot("Breath", { shape: "cone", length: 6, angle: 60 })`;

describe.each(CORES)("V%i", (core) => {
  let gm: Page, player: Page;
  const change = async (script: string) => {
    await gm.evaluate(`${script}.then(() => null)`);
    await settle(gm, player);
  };
  const addWall = (data = {}) =>
    change(`canvas.scene.createEmbeddedDocuments("Wall", [${JSON.stringify({ c: [300, 0, 300, 900], ...data })}])`);

  beforeAll(async () => {
    gm = await openTable({ system, core, empty: true });
    player = await joinTable(gm, "player1");
    for (const page of [gm, player]) await load(page);
  });
  beforeEach(() => setScene(gm, player));

  test("distance follows the scene's grid, the world's diagonals and height", async () => {
    const grid = { type: 1, size: 100, distance: 2, units: "m", diagonals: 0 };
    expect(await player.evaluate("map.gridOf(canvas.scene)")).toEqual(grid);
    expect(await player.evaluate(DISTANCE)).toBe(8);
    await change(`game.settings.set("core", "gridDiagonals", 3)`);
    expect(await player.evaluate(DISTANCE)).toBe(14);
    await change(`game.settings.set("core", "gridDiagonals", 0)`);
    await change("bob.update({ elevation: 6 })");
    expect(await player.evaluate(DISTANCE)).toBe(10);
    await change(`canvas.scene.update({ "grid.type": 0 }).then(() => bob.update({ elevation: 0 }))`);
    expect(await player.evaluate(DISTANCE)).toBe(10);
  });

  test.each([2, 3, 4, 5])("on hexes of type %i, each step away adds one, and a large token has three", async (type) => {
    await change(`canvas.scene.update({ "grid.type": ${type} })`);
    await dragOnMap(gm, [150, 150], [420, 420]);
    await dragOnMap(gm, [550, 450], [420, 420]);
    for (const metres of [2, 4, 6]) {
      await tokenNamed(gm, "Bob").press(type < 4 ? "ArrowDown" : "ArrowRight");
      await expect.poll(() => player.evaluate(DISTANCE)).toBe(metres);
    }
    await change("bob.update({ width: 2, height: 2 })");
    expect(await player.evaluate("new Set(map.placedOf(bob).hexes.map(({ x, y }) => `${x} ${y}`)).size")).toBe(3);
  });

  test.each([
    ["a wall", {}, [true, true]],
    ["a wall to one side", { c: [300, 500, 300, 900] }, [false, false]],
    ["a fence", { sight: 0 }, [false, true]],
    ["an open door", { door: 1, ds: 1 }, [false, false]],
    ["one limited wall", { sight: 10 }, [false, true]],
    ["a window close by", { sight: 30, threshold: { sight: 4 } }, [false, true]],
    ["a window far off", { sight: 30, threshold: { sight: 2 } }, [true, true]],
  ])("what %s stops", async (_name, wall, stops) => {
    await addWall(wall);
    expect(await player.evaluate(`[map.isWallBetween(ann, bob), map.isWallBetween(ann, bob, "move")]`)).toEqual(stops);
    expect(await player.evaluate("map.isWallBetween(ann, { x: 250, y: 400 })")).toBe(false);
  });

  test("walls are unknown off the scene in view, where distance is still known", async () => {
    await addWall();
    await change(`Scene.create({ name: "Cellar" }).then((scene) => scene.view())`);
    expect(await gm.evaluate(`[map.isWallBetween(ann, bob), ${DISTANCE}]`)).toEqual([undefined, 8]);
    const compare = "preview.placeToken(ann.baseActor).then((twin) => [bob, twin].map((to) => map.onSameMap(ann, to)))";
    expect(await gm.evaluate(compare)).toEqual([true, false]);
    await change("canvas.scene.delete()");
  });

  if (core === 14)
    test("a level has its own walls and tokens", async () => {
      const level = "upstairs00000001";
      await change(
        `canvas.scene.createEmbeddedDocuments("Level", [{ _id: "${level}", name: "Up" }], { keepId: true })`,
      );
      await addWall({ levels: [level] });
      const answers = () => gm.evaluate("[map.onSameMap(ann, bob), map.isWallBetween(ann, bob)]");
      expect(await answers()).toEqual([true, false]);
      await change(`ann.update({ level: "${level}" })`);
      expect(await answers()).toEqual([false, undefined]);
      await change(`bob.update({ level: "${level}" })`);
      expect(await answers()).toEqual([true, true]);
    });

  if (core === 13)
    test("a spot is the user's own newest template", async () => {
      expect(await player.evaluate(CONE)).toBeUndefined();
      await player.getByLabel("Draw a cone").click();
      await dragOnMap(player, [700, 700], [900, 700]);
      await dragOnMap(player, [250, 250], [250, 550]);
      await player.getByLabel("Select", { exact: true }).click();
      await change(`canvas.scene.createEmbeddedDocuments("MeasuredTemplate", [{ x: 900, y: 900, distance: 2 }])`);
      const { origin, toward } = await player.evaluate(CONE);
      expect([origin, Math.round(toward.x), toward.y > 250]).toEqual([{ x: 250, y: 250 }, 250, true]);
    });

  if (core === 14)
    test("a spot is placed by mouse or keyboard, or not at all", async () => {
      const start = () => player.evaluate(`void (globalThis.picked = ${CONE})`);
      await start();
      expect(await player.evaluate("preview.placing")).toMatchObject({ type: "cone", radius: 300, angle: 60 });
      await player.mouse.move(...(await onScreen(player, 245, 260)));
      await player.mouse.wheel(0, 100);
      await expect.poll(() => player.evaluate("preview.placing.rotation")).toBe(15);
      for (let turns = 0; turns < 5; turns++) await player.keyboard.press("Shift+ArrowRight");
      await player.mouse.click(...(await onScreen(player, 245, 260)));
      const { origin, toward } = await player.evaluate("picked");
      expect([origin, Math.round(toward.x), toward.y > 250]).toEqual([{ x: 250, y: 250 }, 250, true]);
      await start();
      await player.keyboard.press("Escape");
      expect(await player.evaluate("picked")).toBeNull();
    });

  test("text floats only over a token that the user may know", async () => {
    const float = async (page: Page) => {
      await page.evaluate(`map.floatText(bob, "-3", "harm")`);
      return page.evaluate("preview.floatedTexts.splice(0)");
    };
    expect(await float(player)).toMatchObject([{ text: "-3", x: 550, y: 450 }]);
    expect(await player.locator("#board .floats").textContent()).toBe("-3");
    for (const secret of ["{ hidden: true }", "{ hidden: false, disposition: -2 }"]) {
      await change(`bob.update(${secret})`);
      expect([await float(player), await float(gm)]).toMatchObject([[], [{ text: "-3" }]]);
    }
  });

  test("a drop finds the token under it, unless that is hidden or Item Piles is active", async () => {
    await player.evaluate(() => {
      globalThis.drops = [];
      map.onDropOnToken((token, { uuid }) => drops.push(`${uuid} on ${token.name}`) > 0);
      Hooks.on("dropCanvasData", (_canvas, { uuid }) => void drops.push(`${uuid} passed on`));
    });
    const drop = (target, uuid) => dropData(target, { type: "Item", uuid });
    const middle = player.locator("#board .stage");
    await drop(tokenNamed(player, "Bob"), "rope");
    await drop(middle, "lamp");
    await change("bob.update({ x: 600, y: 500, width: 2, hidden: true })");
    await drop(middle, "coin");
    await player.evaluate(`void game.modules.set("item-piles", { active: true })`);
    await drop(tokenNamed(player, "Ann"), "gem");
    expect(await player.evaluate("drops")).toEqual([
      "rope on Bob",
      "lamp passed on",
      "coin passed on",
      "gem passed on",
    ]);
  });

  test("with no canvas, no scene or a call that throws, the answer is unknown", async () => {
    const page = await joinTable(gm, "player2");
    const answers = `${CONE}.then((spot) => [spot, map.isWallBetween(ann, bob), map.floatText(bob, "1", "harm")])`;
    const unknown = [undefined, undefined, undefined];
    const prepare = async () => {
      await load(page);
      await page.evaluate("[globalThis.ann, globalThis.bob] = game.scenes.active.tokens.contents, null");
    };
    await prepare();
    await page.evaluate(() => {
      const broken = () => JSON.parse("broken");
      CONFIG.Canvas.polygonBackends.sight.testCollision = broken;
      canvas.regions.placeRegion = canvas.interface.createScrollingText = broken;
    });
    expect(await page.evaluate(answers)).toEqual(unknown);
    await page.evaluate(`game.settings.set("core", "noCanvas", true)`);
    await reload(page);
    await prepare();
    expect(await page.evaluate(answers)).toEqual(unknown);
    expect(await page.evaluate(DISTANCE)).toBe(8);
    expect(
      await page.evaluate("[map.drawnScene(), map.gridOf(null), map.placedOf(ann.clone({}, { parent: null }))]"),
    ).toEqual(unknown);
  });
});
