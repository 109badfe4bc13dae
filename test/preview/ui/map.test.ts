import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CORES, expectFailure, joinTable, openTable, settle } from "../../support/table.ts";
import { system } from "../data/fixture.ts";
import { dragOnMap, onScreen, setScene, tokenNamed } from "./map-table.ts";

describe.each(CORES)("V%i", (core) => {
  let gm: Page, player: Page;
  const places = () => gm.evaluate("[ann, bob].map(({ x, y }) => [x, y].join()).join(' ')");
  const targets = () => player.evaluate("[...game.user.targets].map(({ name }) => name)");

  beforeAll(async () => {
    gm = await openTable({ system, core, empty: true });
    player = await joinTable(gm, "player1");
  });
  beforeEach(() => setScene(gm, player));

  test("a player drags their own token onto the grid, and targets another", async () => {
    await dragOnMap(player, [550, 450], [850, 850]);
    await dragOnMap(player, [150, 150], [370, 230]);
    await expect.poll(places).toBe("300,200 500,400");
    await tokenNamed(player, "Bob").click({ button: "right" });
    expect(await targets()).toEqual(["Bob"]);
    expect(await player.evaluate("canvas.tokens.controlled.map(({ name }) => name)")).toEqual(["Ann"]);
    await tokenNamed(player, "Bob").click();
    await expect.poll(() => player.locator("#token-hud :is(button, input)").count()).toBe(1);
    await player.mouse.click(...(await onScreen(player, 900, 900)));
    expect(await player.evaluate("canvas.tokens.controlled.length")).toBe(0);
  });

  test("the keyboard selects, moves and targets, and keeps its focus", async () => {
    await tokenNamed(player, "Ann").press("Enter");
    await player.locator(".token.controlled").waitFor();
    for (const [key, place] of [
      ["ArrowRight", "200,100"],
      ["ArrowUp", "200,0"],
      ["ArrowUp", "200,0"],
    ]) {
      await player.keyboard.press(key);
      await settle(player, gm);
      expect(await places()).toBe(`${place} 500,400`);
    }
    for (const key of ["t", "Tab", "Shift+T", "ArrowDown"]) await player.keyboard.press(key);
    await settle(player, gm);
    expect([await targets(), await places()]).toEqual([["Ann", "Bob"], "200,0 500,400"]);
  });

  test("the HUD sets a status and a height, which the token shows", async () => {
    await tokenNamed(gm, "Bob").click();
    await gm.getByLabel("Statuses").click();
    await gm.locator("[data-status-id=prone]").click();
    await gm.getByLabel("Elevation").fill("4");
    await gm.keyboard.press("Enter");
    await player.locator("#board .token", { hasText: "4 m" }).getByAltText("Prone").waitFor();
    await gm.getByLabel("Statuses").click();
  });

  test("only the GM draws and erases walls", async () => {
    expect(await player.getByLabel("Draw walls").count()).toBe(0);
    await gm.getByLabel("Draw walls").click();
    await dragOnMap(gm, [305, 95], [295, 610]);
    await expect.poll(() => player.evaluate("canvas.scene.walls.map(({ c }) => c)")).toEqual([[300, 100, 300, 600]]);
    await gm.getByLabel("Erase").click();
    await gm.getByLabel("Delete this wall").waitFor({ state: "attached" });
    await gm.mouse.click(...(await onScreen(gm, 300, 300)));
    await expect.poll(() => player.locator("#board .wall").count()).toBe(0);
    await gm.getByLabel("Select", { exact: true }).click();
  });

  test("testCollision has Foundry's traps", async () => {
    const collide = (options) =>
      gm.evaluate((options) => CONFIG.Canvas.polygonBackends.sight.testCollision(ann, bob, options), options);
    expect(await collide({ type: "sight" })).toEqual([]);
    await gm.evaluate(async () => {
      const window = { c: [300, 0, 300, 900], sight: 30, threshold: { sight: 10 } };
      await canvas.scene.createEmbeddedDocuments("Wall", [window]);
    });
    expect(await collide({ type: "sight" })).toEqual([{ x: 300, y: 250 }]);
    expect(await collide({ type: "sight", mode: "any", useThreshold: true })).toBe(false);
    await expect(collide({ mode: "any" })).rejects.toThrow(/type/);
    await expectFailure(/restriction type/);
  });

  test("a scene's picture is where its generation keeps it", async () => {
    await gm.evaluate(async (core) => {
      const background = { src: "icons/svg/book.svg" };
      const own = core === 13 ? { background } : { levels: [{ name: "Floor", background }] };
      await (await Scene.create({ name: "Library", width: 900, height: 400, ...own })).view();
    }, core);
    await gm.locator("#board .ground img[src$='book.svg']").waitFor();
    expect(await gm.evaluate("canvas.scene.dimensions")).toMatchObject({ width: 1500, sceneX: 300, sceneY: 100 });
    await gm.evaluate("canvas.scene.delete().then(() => null)");
  });
});
