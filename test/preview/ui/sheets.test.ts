import type { Page } from "playwright-core";
import { afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CORES, countWrites, dragAndDrop, expectFailure, joinTable, openTable, settle } from "../../support/table.ts";
import { system } from "../data/fixture.ts";

const loadWorkbench = (page) => page.evaluate("import('./systems/menagerie/workbench.mjs').then(() => {})");

describe.each(CORES)("V%i", (core) => {
  let page: Page;
  const sheet = (selector) => page.locator(`.workbench ${selector}`);
  const redraw = () => page.evaluate("beast.sheet.render().then(() => {})");

  beforeAll(async () => {
    page = await openTable({ system, core, empty: true });
    await loadWorkbench(page);
  });

  beforeEach(() =>
    page.evaluate(async () => {
      const items = ["Axe", "Bow"].map((name, index) => ({ name, type: "tool", sort: index * 10 }));
      globalThis.beast = await Actor.create({ name: "Bear", type: "beast", items, ownership: { default: 2 } });
      await beast.sheet.render({ force: true });
    }),
  );

  afterEach(() => page.evaluate("Promise.all([beast.sheet.close(), ui.notifications.clear()]).then(() => {})"));

  test("options merge down the class chain, and hooks fire for each class in it", async () => {
    const seen = await page.evaluate(async () => {
      const calls = [];
      for (const name of ["ApplicationV2", "ActorSheetV2", "Workbench"])
        Hooks.once(`render${name}`, () => calls.push(name));
      await beast.sheet.render();
      return { calls, classes: beast.sheet.options.classes, tag: beast.sheet.element.tagName };
    });
    expect(seen).toEqual({
      calls: ["Workbench", "ActorSheetV2", "ApplicationV2"],
      classes: ["application", "sheet", "workbench"],
      tag: "FORM",
    });
  });

  test("the render steps run in order, and a closed sheet opens only by force and leaves nothing behind", async () => {
    const seen = await page.evaluate(async () => {
      await beast.sheet.close();
      const steps = [];
      const app = new Workbench({ document: beast });
      for (const step of ["_prepareContext", "_preparePartContext", "_replaceHTML", "_onFirstRender", "_onRender"]) {
        const original = app[step];
        app[step] = (...args) => (steps.push(step), original.apply(app, args));
      }
      const unforced = (await app.render()).rendered;
      await app.render({ force: true });
      await app.close();
      return { unforced, steps, apps: Object.keys(beast.apps), listed: foundry.applications.instances.has(app.id) };
    });
    const steps = [
      "_prepareContext",
      "_preparePartContext",
      "_preparePartContext",
      "_replaceHTML",
      "_onFirstRender",
      "_onRender",
    ];
    expect(seen).toEqual({ unforced: false, steps, apps: [], listed: false });
  });

  test("a change saves the whole form in one write", async () => {
    await sheet("[name=name]").evaluate((input) => (input.value = "Grizzly"));
    const health = page.getByLabel("Health");
    expect(await countWrites(page, () => health.fill("7").then(() => health.blur()))).toBe(1);
    expect(await page.evaluate("[beast.name, beast.system.health.value]")).toEqual(["Grizzly", 7]);
    await expect.poll(() => sheet(".window-title").textContent()).toBe("Beast: Grizzly");
  });

  test("focus survives only with a name or id, and scroll only where listed", async () => {
    for (const box of [".kept", ".lost"]) await sheet(box).evaluate((element) => (element.scrollTop = 40));
    await sheet("[name=name]").focus();
    await redraw();
    expect(await sheet(".kept, .lost").evaluateAll((boxes) => boxes.map((box) => box.scrollTop))).toEqual([40, 0]);
    expect(await sheet("[name=name]:focus").count()).toBe(1);
    await sheet(".unnamed").focus();
    await redraw();
    expect(await sheet(":focus").count()).toBe(0);
  });

  test("actions heed the mouse button, and one that nobody handles fails", async () => {
    await page.evaluate("trace.length = 0");
    for (const action of ["left", "either"]) {
      for (const button of ["left", "right"] as const) await sheet(`[data-action=${action}]`).click({ button });
    }
    expect(await page.evaluate("trace")).toEqual(["left", "button 0", "button 2"]);
    await sheet("[data-action=misspelt]").click();
    await expectFailure(/no action "misspelt"/);
  });

  test("the chosen tab outlasts a render, and the editor saves on its button", async () => {
    await sheet("a[data-tab=notes]").click();
    await redraw();
    expect(await sheet("[name=name]").isVisible()).toBe(false);
    expect(await sheet("prose-mirror .toggle").isVisible()).toBe(false);
    await sheet("prose-mirror").hover();
    await sheet("prose-mirror .toggle").click();
    await page.keyboard.type("Likes honey");
    await sheet("prose-mirror .save").click();
    await expect.poll(() => page.evaluate("beast.system.notes")).toBe("Likes honey");
  });

  test("a pack entry dragged by mouse is copied, and an own item is sorted", async () => {
    await page.evaluate("void game.packs.get('menagerie.tools').render(true)");
    await page.locator(".compendium-directory .entry").dragTo(sheet("li.draggable").first());
    await expect.poll(() => sheet("li.draggable").allTextContents()).toContain("Rope");
    await page.locator(".compendium-directory [data-action=close]").click();
    await dragAndDrop(sheet("li:text('Bow')"), sheet("li:text('Axe')"));
    await expect.poll(async () => (await sheet("li.draggable").allTextContents()).join()).toMatch(/Bow,Axe/);
    expect(await page.evaluate("beast.items.size")).toBe(3);
  });

  test("a window is moved by its header and resized by its corner", async () => {
    const before = await page.evaluate("({ ...beast.sheet.position })");
    for (const handle of [".window-title", ".window-resize-handle"]) {
      const { x, y } = await sheet(handle).boundingBox();
      await page.mouse.move(x + 5, y + 5);
      await page.mouse.down();
      await page.mouse.move(x + 35, y + 25);
      await page.mouse.up();
    }
    const moved = { left: before.left + 30, top: before.top + 20, width: 530, height: 620 };
    expect(await page.evaluate("beast.sheet.position")).toMatchObject(moved);
  });

  test("an observer gets disabled controls, and a stranger no sheet", async () => {
    const player = await joinTable(page, "player1");
    await loadWorkbench(player);
    const open = `game.actors.get("${await page.evaluate("beast.id")}").sheet.render(true).then((app) => app.rendered)`;
    expect(await player.evaluate(open)).toBe(true);
    expect(
      await player.locator(".workbench .window-content :is(input, button.toggle, [data-action=left]):enabled").count(),
    ).toBe(0);
    await player.locator(".workbench [data-action=close]").click();
    await page.evaluate("beast.update({ 'ownership.default': 0 }).then(() => {})");
    await settle(page, player);
    expect(await player.evaluate(open)).toBe(false);
  });

  test("the effect sheet writes changes in the generation's shape", async () => {
    await page.evaluate(
      "ActiveEffect.create({ name: 'Rage' }, { parent: beast }).then((effect) => void effect.sheet.render(true))",
    );
    await page.getByRole("button", { name: "Add change" }).click();
    await page.getByLabel("Attribute key").fill("system.bonus");
    await page.getByLabel("Value", { exact: true }).fill("2");
    await page.locator(".active-effect-config [type=submit]").click();
    await expect.poll(() => page.evaluate("beast.system.power")).toBe(3);
  });

  test.each([
    ["two-roots", /single HTML element/],
    ["unknown-helper", /Missing helper: "add"/],
    ["absent", /absent\.hbs/],
  ])("the template %s fails loudly", async (name, message) => {
    await expect(page.evaluate(`appWithPart("${name}").render(true)`)).rejects.toThrow(message);
    await expectFailure(message);
  });
});
