import type { Locator, Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable, settle } from "../../support/table.ts";

let gm: Page;

beforeAll(async () => {
  gm = await openTable();
});
afterEach(() => play.closeWindows(gm));

const field = (sheet: Locator, name: string) => sheet.locator(`[data-field="${name}"]`);
const edit = (sheet: Locator) => sheet.getByRole("button", { name: "Edit", exact: true }).first().click();

/** A copy of the first ready-made character of a ruleset. */
function hero(id: string): Promise<string> {
  return gm.evaluate(async (type) => {
    const sample = game.actors.find((actor) => actor.type === type);
    return (await Actor.create({ ...sample.toObject(), _id: null })).uuid;
  }, `${id}Character`);
}

async function hit(actor: string, amount: number) {
  await gm.evaluate(
    ([uuid, amount]) => {
      const actor = fromUuidSync(uuid);
      return actor.modifyTokenAttribute(actor.system.barPath, -amount, true).then(() => {});
    },
    [actor, amount],
  );
  await settle(gm);
}

async function redraw(uuid: string) {
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render()), uuid);
}

/** Every text, tooltip, class and value in a window. */
const showing = (window: Locator) =>
  window.locator(".window-content").evaluate((content) =>
    Array.from(content.querySelectorAll("*"), (element) => {
      const own = Array.from(element.childNodes, (node) => node.nodeValue?.trim()).join("");
      const { tooltipText } = element.dataset;
      return [element.localName, ...element.classList, own, tooltipText, element.ariaLabel, element.value].join(" ");
    }),
  );

describe.each(RULESETS)("a hit in %s", (id) => {
  test("keeps the other parts' elements, and leaves nothing stale, through to a status and back", async () => {
    const actor = await hero(id);
    const sheet = await play.openSheet(gm, actor);
    const max = await play.read(gm, actor, "system.bar.max");
    for (const amount of [1, max - 1, -max]) {
      const before = await sheet.evaluateHandle((sheet) =>
        Array.from(
          sheet.querySelectorAll(
            "[data-application-part]:not([data-tab=effects]), .sw-pane:not([data-tab=effects]) :is(.sw-row, input, prose-mirror)",
          ),
        ),
      );
      await hit(actor, amount);
      expect(await before.evaluate((all) => all.filter(({ isConnected }) => !isConnected).length)).toBe(0);
      expect(await field(sheet, "bar").inputValue()).toBe(String(await play.read(gm, actor, "system.bar.value")));
      const patched = await showing(sheet);
      await redraw(actor);
      expect(patched).toEqual(await showing(sheet));
    }
  });

  test("builds no part's context, and leaves half-typed text alone", async () => {
    const actor = await hero(id);
    const sheet = await play.openSheet(gm, actor);
    const built = await gm.evaluateHandle((uuid) => {
      const { sheet } = fromUuidSync(uuid);
      const [parts, build] = [[], sheet.partContext];
      sheet.partContext = (part) => (parts.push(part), build.call(sheet, part));
      return parts;
    }, actor);
    await field(sheet, "bar").fill("+");
    await hit(actor, 2);
    await gm.keyboard.type("1");
    await gm.keyboard.press("Enter");
    await play.holds(gm, actor, "system.bar.value", (await play.read(gm, actor, "system.bar.max")) - 1);
    expect(await built.jsonValue()).toEqual([]);
  });

  test("a sign in the bar is a change, and an equals sign sets it", async () => {
    const actor = await hero(id);
    const bar = field(await play.openSheet(gm, actor), "bar");
    const max = await play.read(gm, actor, "system.bar.max");
    const steps = [
      ["-4", max - 4],
      ["+3", max - 1],
      ["+3", max],
      ["2", 2],
      ["=-1", -1],
      ["-1", -2],
    ];
    for (const [typed, value] of steps) {
      await play.enter(bar, typed);
      await play.holds(gm, actor, "system.bar.value", value);
      await settle(gm);
      expect(await bar.inputValue()).toBe(String(value));
    }
  });
});

test("a critical wound shows its mark and offers surgery", async () => {
  const actor = await hero("skillTwenty");
  const sheet = await play.openSheet(gm, actor);
  await play.change(gm, actor, { "system.criticalWounds": 1, "system.hp.damage": 3 });
  await play.says(sheet.locator(".sw-header"), "Needs surgery");
  const patched = await showing(sheet);
  await redraw(actor);
  expect(patched).toEqual(await showing(sheet));
});

describe("text being typed", () => {
  async function typeIn(sheet: Locator, name: string, text: string) {
    const editor = sheet.locator(`prose-mirror[name="system.${name}"]`);
    await editor.hover();
    await editor.locator("button.toggle").click();
    await gm.keyboard.type(text);
  }

  test("in Notes survives a hit, a full redraw and closing", async () => {
    const actor = await hero("redux");
    await play.change(gm, actor, { "system.notes": "" });
    const sheet = await play.openSheet(gm, actor);
    await play.openTab(sheet, "notes");
    await typeIn(sheet, "notes", "Owes ");
    await hit(actor, 1);
    await play.change(gm, actor, { name: "Renamed", "system.gmNotes": "A spy" });
    await play.says(sheet, /Renamed.*A spy/);
    await gm.keyboard.type("money");
    await play.closeWindows(gm);
    await expect.poll(() => play.read(gm, actor, "system.notes")).toMatch(/Owes.+money/);
  });

  test("in a description survives while the fields beside it follow the item", async () => {
    const item = await gm.evaluate(async () => (await Item.create({ name: "Rope", type: "gear" })).uuid);
    const sheet = await play.openSheet(gm, item);
    await typeIn(sheet, "description", "Long");
    await play.change(gm, item, { "system.quantity": 7 });
    await expect.poll(() => field(sheet, "system.quantity").inputValue()).toBe("7");
    await gm.keyboard.type("er");
    await gm.keyboard.press("Control+s");
    await expect.poll(() => play.read(gm, item, "system.description")).toContain("Longer");
  });

  test("in a box survives a full redraw unsaved, and is saved by closing", async () => {
    const actor = await hero("sanctioned");
    const name = await play.read(gm, actor, "name");
    const sheet = await play.openSheet(gm, actor);
    await edit(sheet);
    await field(sheet, "name").fill("Ag");
    await redraw(actor);
    await settle(gm);
    expect(await play.read(gm, actor, "name")).toBe(name);
    await gm.keyboard.type("nes");
    await play.closeWindows(gm);
    await play.holds(gm, actor, "name", "Agnes");
  });

  test("is dropped quietly when its actor is deleted", async () => {
    const actor = await hero("skillTwenty");
    const sheet = await play.openSheet(gm, actor);
    await play.openTab(sheet, "notes");
    await typeIn(sheet, "notes", "Gone");
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), actor);
    await settle(gm);
    expect(await sheet.count()).toBe(0);
  });
});

test("arrowing through a score's list swaps only the score that is settled on", async () => {
  const actor = await hero("simpleTwenty");
  const scores = async () =>
    Object.values(await play.read(gm, actor, "_source.system.abilities")).map(({ score }) => score);
  const sheet = await play.openSheet(gm, actor);
  await edit(sheet);
  const before = await scores();
  const [best, , third] = before.toSorted((a, b) => b - a);
  await sheet.locator(".sw-tiles select").nth(before.indexOf(best)).focus();
  await gm.keyboard.press("ArrowDown");
  await redraw(actor);
  await gm.keyboard.press("ArrowDown");
  await gm.keyboard.press("Tab");
  await expect.poll(scores).toEqual(before.map((score) => (score === best ? third : score === third ? best : score)));
});

test.each(RULESETS)("a half-made %s character says so in play mode, and leads back to the guide", async (id) => {
  const sheet = await play.openSheet(gm, await play.createActor(gm, { name: "Half", type: `${id}Character` }));
  await sheet.locator("[data-action=toggleMode]").click();
  await play.says(sheet.locator(".sw-unfinished"), /Not finished\. Still to do: \w/);
  await sheet.getByRole("button", { name: "Open the guide" }).click();
  await sheet.getByRole("button", { name: "Finish for me" }).click();
  await sheet.getByRole("button", { name: "Finish for me" }).waitFor({ state: "detached" });
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator(".sw-guide").waitFor({ state: "hidden" });
  expect(await sheet.locator(".sw-unfinished").count()).toBe(0);
});
