import type { Locator, Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countWrites, openTable, setLag, settle } from "../../support/table.ts";
import { cast } from "../look/tour.ts";

let page: Page;
let hero: { actor: string; token: string };

const rollButtons = (sheet: Locator) => sheet.locator(".sw-pane.active [data-action=roll]");
const tool = (id: string) => page.locator(`[data-tool=${id}]`);
const showSidebar = (tab: string) => page.evaluate((tab) => ui[tab].activate(), tab);

async function openHero(tab = "skills") {
  const sheet = await play.openSheet(page, hero.actor);
  await play.openTab(sheet, tab);
  return sheet;
}

/** Whether a key reaches Foundry, as told by the macro in the hotbar's first slot. */
async function isHotbarLive() {
  await page.evaluate("globalThis.macroRan = false");
  await page.keyboard.press("1");
  await settle(page);
  return page.evaluate("macroRan");
}

/** Both clicks come before anything can be drawn, as on a slow machine. */
async function clickTwiceAtOnce(button: Locator) {
  await button.evaluate((element) => {
    for (const detail of [1, 2]) element.dispatchEvent(new PointerEvent("click", { bubbles: true, detail }));
  });
}

async function countOnceOpen(windows: Locator) {
  await windows.first().waitFor();
  await settle(page);
  return windows.count();
}

beforeAll(async () => {
  page = await openTable({ empty: true, painted: true });
  hero = await cast(page, "skillTwenty", "Character");
  await page.evaluate(async () => {
    const macro = await Macro.create({ name: "Mark", type: "script", command: "globalThis.macroRan = true" });
    await game.user.assignHotbarMacro(macro, 1);
  });
});

afterEach(async () => {
  await setLag(page, 0);
  await play.closeWindows(page);
});

describe("keys", () => {
  test("stay Foundry's after a click on a sheet, through a roll sent with Enter and a redraw", async () => {
    const sheet = await openHero();
    expect(await isHotbarLive()).toBe(true);
    await rollButtons(sheet).first().click();
    await play.dialog(page).locator("[type=submit]:focus").waitFor();
    expect(await isHotbarLive()).toBe(false);
    await play.posted(page, () => page.keyboard.press("Enter"));
    await sheet.locator("[data-action=roll]:focus").waitFor();
    expect(await isHotbarLive()).toBe(true);
    await play.openSheet(page, hero.actor);
    expect(await isHotbarLive()).toBe(true);
  });

  test("stay Foundry's after a click on a card or on a tool window's checkbox", async () => {
    await showSidebar("chat");
    const card = play.message(page, await play.rollCheck(page, hero.actor, "spot"));
    await card.locator("[data-card-action=regrade]").click();
    await play.dialog(page).locator("[data-action=close]").click();
    expect(await isHotbarLive()).toBe(true);
    await page.evaluate(() => game.system.api.openParty().then(() => {}));
    await page.locator(".sw-tool [type=checkbox]").first().click({ clickCount: 2 });
    expect(await isHotbarLive()).toBe(true);
  });

  test("belong to a field, and to a button that was reached with Tab until it is clicked", async () => {
    const sheet = await openHero();
    await sheet.locator(".sw-search").click();
    expect(await isHotbarLive()).toBe(false);
    await page.keyboard.press("Backspace");
    const tab = sheet.locator(".sw-tabs [data-tab=skills]");
    while (!(await tab.evaluate((button) => button.matches(":focus")))) await page.keyboard.press("Shift+Tab");
    expect(await isHotbarLive()).toBe(false);
    await tab.click();
    expect(await isHotbarLive()).toBe(true);
  });

  test.each(["[type=submit]", "[data-field=modifier]", ".window-title"])(
    "Escape at a dialog's %s closes it alone, unanswered",
    async (part) => {
      const sheet = await openHero();
      await rollButtons(sheet).first().click();
      await play.dialog(page).locator(part)[part === "[type=submit]" ? "focus" : "click"]();
      expect(await countWrites(page, () => page.keyboard.press("Escape"))).toBe(0);
      expect([await play.dialog(page).count(), await sheet.count()]).toEqual([0, 1]);
    },
  );
});

describe("a double click", () => {
  test("opens one tool window, one Award dialog and one Delay dialog", async () => {
    const combat = await play.startEncounter(page, [hero.token, ...(await play.placeTokens(page, hero.actor))]);
    await page.evaluate(async (uuid) => void (await (await fromUuidSync(uuid).rollAll()).startCombat()), combat);
    await showSidebar("combat");
    await clickTwiceAtOnce(page.getByRole("button", { name: "Delay" }));
    expect(await countOnceOpen(play.dialog(page))).toBe(1);
    await play.closeWindows(page);

    await showSidebar("actors");
    await tool("party").evaluate((button) => {
      globalThis.opened = 0;
      Hooks.on("renderPartyScreen", (_app, _element, _context, options) => (opened += options.isFirstRender));
      for (let click = 0; click < 2; click++) button.click();
    });
    await countOnceOpen(page.locator(".sw-tool"));
    expect(await page.evaluate("opened")).toBe(1);
    await clickTwiceAtOnce(page.locator(".sw-tool [data-action=activity]").first());
    expect(await countOnceOpen(play.dialog(page))).toBe(1);
  });

  test("opens one window when it has to wait for the server", async () => {
    const sheet = await openHero("gear");
    await setLag(page, 300);
    await sheet.locator("[data-action=pickItem][data-type$=Weapon]").dblclick();
    expect(await countOnceOpen(play.browser(page))).toBe(1);
  });

  test("does not send the dialog that its first click opened", async () => {
    await rollButtons(await openHero())
      .first()
      .click();
    const second = () => play.dialog(page).locator("[type=submit]").dispatchEvent("click", { detail: 2 });
    expect(await countWrites(page, second)).toBe(0);
    expect(await play.dialog(page).count()).toBe(1);
  });

  test("sends a dialog once, and does not press what lay under it", async () => {
    const sheet = await openHero();
    await rollButtons(sheet).first().click();
    expect(await countWrites(page, () => clickTwiceAtOnce(play.dialog(page).locator("[type=submit]")))).toBe(1);
    await rollButtons(sheet).first().dispatchEvent("click", { detail: 2 });
    await settle(page);
    expect(await play.dialog(page).count()).toBe(0);
  });

  test("is not mistaken for two rolls of different things, or by two of one name", async () => {
    const { actor } = await cast(page, "skillTwenty", "Npc", "Thug");
    for (const token of await play.placeTokens(page, actor, 2, { actorLink: false })) {
      const sheet = await play.openSheet(page, token);
      for (const index of [0, 1]) await rollButtons(sheet).nth(index).dispatchEvent("click");
    }
    await expect.poll(() => play.dialog(page).count()).toBe(4);
  });
});

test("a detached sheet has its dialogs and its keys in its own window", async () => {
  const sheet = await openHero();
  const id = await sheet.getAttribute("id");
  const [detached] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(async (id) => void (await foundry.applications.instances.get(id).detachWindow()), id),
  ]);
  const button = rollButtons(detached.locator(".sw-sheet")).first();
  await button.click();
  await play.dialog(detached).locator("[type=submit]:focus").waitFor();
  await play.posted(page, () => detached.keyboard.press("Enter"));
  await detached.locator("[data-action=roll][data-keyboard-focus=false]:focus").waitFor();

  await showSidebar("actors");
  await tool("request").click();
  await play.dialog(page).waitFor();
  expect(await play.dialog(detached).count()).toBe(0);
});

test("empty Notes show their edit button, and a roll in them reads the actor's figures", async () => {
  await play.change(page, hero.actor, { "system.notes": "" });
  const sheet = await openHero("notes");
  await sheet.locator("prose-mirror[name='system.notes'] .toggle").waitFor();
  await play.change(page, hero.actor, { "system.notes": "<p>[[@hp.max + 100]]</p>" });
  await play.says(sheet.locator(".inline-roll"), String((await play.read(page, hero.actor, "system.hp.max")) + 100));
});

test("the star of a skill has none of Foundry's checkbox", async () => {
  const sheet = await openHero();
  await sheet.locator("[data-action=toggleMode]").click();
  const star = sheet.locator(".sw-skill-group .sw-row-control [type=checkbox]:not(:checked)").first();
  const look = await star.evaluate((box) => {
    const { content, color, backgroundColor, borderStyle } = getComputedStyle(box, "::before");
    return { content, backgroundColor, borderStyle, isInked: color === getComputedStyle(box).color };
  });
  expect(look).toEqual({ content: '"☆"', backgroundColor: "rgba(0, 0, 0, 0)", borderStyle: "none", isInked: true });
});

test("a token's bar follows a setting that changes its maximum", async () => {
  const { token } = await cast(page, "disciplines", "Character");
  const maximum = () => page.evaluate((uuid) => fromUuidSync(uuid).getBarAttribute("bar1").max, token);
  const before = await maximum();
  await settle(page);
  await play.setSetting(page, "disciplinesStateBonus", 5);
  expect(await maximum()).toBeGreaterThan(before);
  await play.says(page.locator(`#board [data-token-id="${token.split(".").at(-1)}"] .bar1`), `/ ${await maximum()}`);
});
