// Foundry's own parts, such as the map and the Create Actor button, are reached through its API. All of ours is by key.
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { countWrites, openTable } from "../../support/table.ts";
import { dice } from "../table/calls.ts";

const MOST_PRESSES = 400;

/** Runs in the page. Notes each control of ours that has the focus, and shows no ring, as a key comes up. */
function watchRings() {
  // A whole run leaves the page itself transparent.
  const isOpaque = (element) =>
    element === document.body || (getComputedStyle(element).opacity !== "0" && isOpaque(element.parentElement));
  globalThis.unmarked = [];
  globalThis.checkRing = () => {
    const focused = document.activeElement;
    const { outlineStyle, outlineWidth } = getComputedStyle(focused);
    const isOurs = focused.closest(".skillwright > .window-content, .sw-card") && focused.matches(":focus-visible");
    const hasRing = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
    if (isOurs && !(hasRing && focused.checkVisibility() && isOpaque(focused))) unmarked.push(focused.outerHTML);
  };
  addEventListener("keyup", ({ key }) => key === "Tab" && checkRing(), { capture: true });
}

/** Runs in the page. Roughly how many stops lie from the focus to a control: negative if it is behind. */
function wayTo(wanted) {
  checkRing();
  const focused = document.activeElement;
  const isBefore = (a, b) => !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);
  const between = [...document.querySelectorAll(":is(button, input, select, textarea):enabled")].filter(
    (each) =>
      isBefore(focused, each) === isBefore(each, wanted) &&
      ![focused, wanted].includes(each) &&
      each.tabIndex >= 0 &&
      each.checkVisibility(),
  );
  // From the page's body, Tab goes on from wherever the focus last was.
  const stops = focused === document.body ? 1 : between.length + 1;
  return { stops: focused === wanted ? 0 : isBefore(focused, wanted) ? stops : -stops, unmarked };
}

/** Presses Tab, or Shift+Tab if the control lies behind, until it has the focus. Each stop of ours must show a ring. */
async function tabTo(control) {
  for (let presses = 0; presses < MOST_PRESSES;) {
    const { stops, unmarked } = await control.first().evaluate(wayTo);
    expect(unmarked, "controls without a visible focus").toEqual([]);
    if (!stops) return;
    for (let left = Math.abs(stops); left > 0; left--, presses++)
      await control.page().keyboard.press(stops < 0 ? "Shift+Tab" : "Tab");
  }
  throw new Error(`Tab does not reach ${control}`);
}

async function press(control, key = "Enter") {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

async function submit(page) {
  const id = await play.dialog(page).getAttribute("id");
  await press(play.dialog(page).locator("[type=submit]"));
  await page.locator(`[id="${id}"]`).waitFor({ state: "detached" });
}

const focusOf = (page) => page.evaluate(() => document.activeElement.dataset.action);

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
  await page.evaluate(watchRings);
});

test.each(RULESETS)("%s: a character is built and a fight is played by keyboard alone", async (id) => {
  const hero = await play.createActor(page, { name: "Ann", type: `${id}Character` });
  // A blank NPC has no armour that could leave nothing to apply.
  const [foe] = await play.placeTokens(page, await play.createActor(page, { name: "Foe", type: `${id}Npc` }));
  const sheet = await play.openSheet(page, hero);
  await press(sheet.getByLabel("Name", { exact: true }), "End");
  await page.keyboard.type("ika\n");
  await play.holds(page, hero, "name", "Annika");

  const figure = sheet.locator(".sw-pane.active [data-kind=number]").first();
  const before = Number(await figure.inputValue());
  // An item's figure is a step in its owner's history, and then a write to the item.
  const writes = await figure.evaluate((input) => (input.closest("[data-item-id]") ? 2 : 1));
  expect(await countWrites(page, () => press(figure, "ArrowUp"))).toBe(writes);
  expect(await figure.inputValue()).toBe(String(before + 1));
  await press(sheet.getByRole("button", { name: "Finish for me" }));
  await sheet.getByRole("button", { name: "Finish for me" }).waitFor({ state: "detached" });
  await press(sheet.getByRole("button", { name: "Done" }));
  await sheet.getByRole("button", { name: "Edit", exact: true }).waitFor();

  await press(sheet.locator(".sw-tabs [data-tab=gear]"));
  await press(sheet.locator("[data-action=pickItem][data-type$=Weapon]"));
  const tick = play.browser(page).getByRole("checkbox").nth(1);
  const weapon = await tick.getAttribute("aria-label");
  await press(tick, "Space");
  await press(play.browser(page).locator("[data-action=add]:enabled"));
  await play.browser(page).waitFor({ state: "detached" });
  await play.row(sheet, weapon).waitFor();
  expect(await focusOf(page)).toBe("pickItem");

  await play.target(page, foe);
  await press(play.row(sheet, weapon).locator("[data-action=roll]"));
  await press(play.dialog(page).locator("[data-field=modifier]"), "ControlOrMeta+a");
  await page.keyboard.type("20");
  await dice(page, "high");
  const card = play.message(page, await play.posted(page, () => submit(page)));
  await play.closeWindows(page);
  await press(card.getByRole("button", { name: "Apply", exact: true }));
  await play.says(card, "Applied");
  await press(card.getByRole("button", { name: "Undo" }), "Space");
  await card.getByRole("button", { name: "Apply", exact: true }).waitFor();
  await page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
});

test("Tab and Space work in a window that is no form, and stay Foundry's after a click", async () => {
  await page.evaluate(() => game.system.api.openLists().then(() => {}));
  const tab = (kind) => page.locator(`[data-action=showKind][data-key=${kind}]`);
  await press(tab("armour"), "Space");
  await page.locator("[data-key=armour].active").waitFor();

  await tab("skills").click();
  await page.locator("[data-key=skills].active:focus").waitFor();
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.dataset.key)).toBe("skills");
});
