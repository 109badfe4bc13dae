import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { CORES, expectFailure, openTable } from "../../support/table.ts";
import { system } from "../data/fixture.ts";

describe.each(CORES)("V%i", (core) => {
  let page: Page;
  const press = (action) => page.locator(`dialog [data-action=${action}]`).click();
  const ask = (call) => page.evaluate(`foundry.applications.api.DialogV2.${call}`);

  beforeAll(async () => {
    page = await openTable({ system, core, empty: true });
  });

  test.each([
    ["confirm()", "yes", true],
    ["confirm()", "no", false],
    ["confirm()", "close", null],
    ["prompt({ ok: { callback: () => 4 } })", "ok", 4],
    ["wait({ buttons: [{ action: 'flee', label: 'Flee', callback: () => null }] })", "flee", "flee"],
  ])("DialogV2.%s answered with %s resolves to %s", async (call, action, result) => {
    expect((await Promise.all([ask(call), press(action)]))[0]).toBe(result);
  });

  test("a dialog needs buttons, and its content is cleaned", async () => {
    await expect(ask("wait({ buttons: [] })")).rejects.toThrow(/at least one/);
    const answer = ask(`prompt({ content: '<b onclick="x()">Hi</b><svg></svg>' })`);
    expect(await page.locator(".dialog-content").innerHTML()).toBe("<b>Hi</b>");
    await page.keyboard.press("Escape");
    expect(await answer).toBeNull();
  });

  test("form data is flat and typed by the kind of field", async () => {
    const content = `
      <input name="a.text" value="7"><input name="number" type="number" value="7"><input name="blank" type="number">
      <input name="ticked" type="checkbox" checked><input name="valued" type="checkbox" value="x">
      <input name="pick" type="radio" value="1"><input name="pick" type="radio" value="2" checked>
      <select name="cast" data-dtype="Number"><option>3</option></select>
      <input name="twice" value="a"><input name="twice" value="b">
      <input name="off" disabled><input name="fixed" value="f" readonly>`;
    const [data] = await Promise.all([ask(`input(${JSON.stringify({ content })})`), press("ok")]);
    expect(data).toEqual({
      "a.text": "7",
      number: 7,
      blank: null,
      ticked: true,
      valued: null,
      pick: "2",
      cast: 3,
      twice: ["a", "b"],
      fixed: "f",
    });
  });

  test.each([
    ['{{localize "MENAGERIE.Greeting" name="<b>"}}', "Hello, &lt;b&gt;"],
    ["{{numberFormat 2 sign=true}} {{numberFormat -1.26 decimals=1}}", "+2 -1.3"],
    ['{{eq (concat "a" "b") "ab"}}', "false"],
    ['{{selectOptions (object a="A") selected="a"}}', expect.stringMatching(/^<option value="a" selected\s*>A</)],
  ])("the helper in %s", async (source, output) => {
    expect(await page.evaluate((source) => Handlebars.compile(source)({}), source)).toEqual(output);
  });

  test("enriching links documents, drops secrets and lets a custom enricher bind its element", async () => {
    await page.evaluate(async () => {
      CONFIG.TextEditor.enrichers.push({
        id: "menagerie.howl",
        pattern: /\[\[\/howl (\w+)]]/g,
        enricher: ([, word]) => Object.assign(document.createElement("q"), { textContent: word }),
        onRender: (element) => element.classList.add("bound"),
      });
      const content = `<p>@UUID[Compendium.menagerie.beasts.Actor.menagerieWolf001] [[/howl moon]] [[/r 2 + 3]] [[4 * 2]]</p>`;
      const entry = await JournalEntry.create({
        name: "Lore",
        pages: [{ name: "One", type: "text", text: { content } }],
      });
      await entry.sheet.render(true);
    });
    const journal = page.locator(".journal-sheet");
    expect(await journal.locator("enriched-content.bound q").textContent()).toBe("moon");
    expect(await journal.locator(".inline-result").textContent()).toBe("8");
    await journal.locator(".inline-roll.roll").click();
    expect(await page.locator("#chat .dice-total").textContent()).toBe("5");
    await journal.locator("a.content-link").click();
    expect(await page.locator(".menagerie [name=name]").inputValue()).toBe("Wolf");
    for (const window of [".menagerie", ".journal-sheet"]) await page.locator(`${window} [data-action=close]`).click();

    const enrich = (secrets) =>
      page.evaluate(
        `foundry.applications.ux.TextEditor.enrichHTML('<section class="secret">Trap</section>', { secrets: ${secrets} })`,
      );
    expect([await enrich(false), await enrich(true)]).toEqual(["", expect.stringContaining("Trap")]);
  });

  test("a context menu takes only the keys of its generation", async () => {
    const entries = {
      13: "{ name: 'Pet', callback: (li) => trace.push(li.tagName) }",
      14: "{ label: 'Pet', onClick: (_, li) => trace.push(li.tagName) }",
    };
    const bind = (entry) =>
      page.evaluate(
        `void new foundry.applications.ux.ContextMenu(document.body, "#board h2", [${entry}], { jQuery: false })`,
      );
    await bind(entries[core]);
    await page.locator("#board h2").click({ button: "right" });
    await page.locator("#context-menu").getByText("Pet").click();
    expect(await page.evaluate("trace.at(-1)")).toBe("H2");
    await expect(bind(entries[core === 13 ? 14 : 13])).rejects.toThrow(/label/);
    await expectFailure(/label/);
  });

  test("a notification escapes its values and shows progress", async () => {
    await page.evaluate(() => {
      const bar = ui.notifications.info("MENAGERIE.Greeting", { format: { name: "<i>x</i>" }, progress: true });
      bar.update({ pct: 0.5 });
    });
    expect(await page.locator(".notification.progress").textContent()).toBe("Hello, <i>x</i>");
    expect(await page.locator(".notification.progress").getAttribute("style")).toContain("50%");
    await page.evaluate("ui.notifications.clear()");
  });

  test("a tooltip shows text as text", async () => {
    await page.locator("#board h2").evaluate((heading) => (heading.dataset.tooltipText = "<b>Bold</b>"));
    await page.locator("#toolbar h1").hover();
    await page.locator("#board h2").hover();
    expect(await page.locator("#tooltip.active").textContent()).toBe("<b>Bold</b>");
  });

  test("the settings window saves a typed value and opens a menu", async () => {
    await page.evaluate(() => {
      game.settings.register("menagerie", "legs", {
        name: "Legs",
        config: true,
        scope: "world",
        type: Number,
        default: 4,
        choices: { 4: "Four", 6: "Six" },
      });
      class Diet extends foundry.applications.api.DialogV2 {
        static DEFAULT_OPTIONS = { buttons: [{ action: "feed", label: "Feed" }] };
      }
      game.settings.registerMenu("menagerie", "diet", { name: "Diet", label: "Edit diet", type: Diet });
    });
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("button", { name: "Edit diet" }).click();
    await press("feed");
    await page.getByLabel("Legs").selectOption("Six");
    await page.getByRole("button", { name: "Save changes" }).click();
    await expect.poll(() => page.evaluate("game.settings.get('menagerie', 'legs')")).toBe(6);
  });

  test("manual dice are asked for, again for an explosion, and never for a background roll", async () => {
    await page.getByLabel("Enter dice by hand").click();
    const total = page.evaluate("new Roll('2d6x6').evaluate().then((roll) => roll.total)");
    for (const faces of [["6", "2"], ["3"]]) {
      const inputs = page.locator(".roll-resolver input");
      await expect.poll(() => inputs.count()).toBe(faces.length);
      for (const [index, face] of faces.entries()) await inputs.nth(index).fill(face);
      await press("ok");
    }
    expect(await total).toBe(11);
    await page.evaluate("preview.queueFaces(6, 4)");
    expect(
      await page.evaluate("new Roll('1d6').evaluate({ allowInteractive: false }).then((roll) => roll.total)"),
    ).toBe(4);
  });
});
