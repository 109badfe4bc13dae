import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { BUILT_SYSTEM } from "../../../tools/paths.ts";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
});

test("every rule of the stylesheet is scoped to a class of ours", async () => {
  const selectors = await page.evaluate(
    (css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      const within = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? within(rule.cssRules ?? []));
      return within(sheet.cssRules);
    },
    readFileSync(path.join(BUILT_SYSTEM, "skillwright.css"), "utf8"),
  );
  // A class inside :not() or :where() scopes nothing, but one inside :has() does.
  const withoutBrackets = (selector) =>
    /\(/.test(selector) ? withoutBrackets(selector.replace(/\([^()]*\)/g, "")) : selector;
  const each = selectors.flatMap((list) => withoutBrackets(list.replace(/:has\(([^(),]*)\)/g, " $1")).split(","));
  expect(each.length).toBeGreaterThan(200);
  expect(each.filter((selector) => !/\.(skillwright|sw-)/.test(selector))).toEqual([]);
});

test("nothing of ours moves for someone who asks for reduced motion", async () => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Foundry gives its buttons, links and fields transitions of its own.
  await page.addStyleTag({ content: "@layer elements { * { transition: all 0.5s; } }" });
  const hero = await play.importActor(page, "skill-twenty-actors", "Mean Mike");
  await play.openSheet(page, hero);
  await play
    .message(page, await play.attack(page, hero))
    .locator(".sw-card")
    .waitFor();
  const moving = await page.locator(".skillwright > .window-content *, .sw-card *").evaluateAll((all) =>
    all
      .filter((element) => {
        const { transitionDuration, animationName } = getComputedStyle(element);
        return transitionDuration !== "0s" || animationName !== "none";
      })
      .map(({ localName }) => localName),
  );
  expect(moving).toEqual([]);
});

test("with no colours, the five differ in a face that loads, in their pattern and in their frame", async () => {
  const looks = [];
  for (const id of RULESETS) {
    await play.closeWindows(page);
    const sheet = await play.openSheet(page, await play.createActor(page, { name: "Ann", type: `${id}Npc` }));
    looks.push(
      await sheet.evaluate(async (element) => {
        const style = (selector) => getComputedStyle(element.querySelector(selector));
        const [face] = await document.fonts.load(`16px ${style(".sw-section-head h3").fontFamily}`);
        const { borderRadius, borderStyle } = style(".sw-portrait");
        return [
          face.family,
          style(".sw-header").backgroundImage.replace(/rgba?\(.*?\)/g, ""),
          borderRadius + borderStyle,
        ];
      }),
    );
  }
  expect([0, 1, 2].map((part) => new Set(looks.map((look) => look[part])).size)).toEqual([5, 5, 5]);
});

test("the first screen has the start of the biography and the trained skills, and the rest is a click away", async () => {
  await play.closeWindows(page);
  const biography = '<section class="secret"><p>A spy.</p></section><p>A <b>driver</b> &amp; guard.</p><p>More.</p>';
  const sheet = await play.openSheet(
    page,
    await play.importActor(page, "redux-actors", "Juno Okafor", { "system.biography": biography }),
  );
  const shown = () => Promise.all(["Dodge", "Anthropology"].map((name) => play.row(sheet, name).isVisible()));
  expect(await play.textOf(sheet.locator(".sw-biography"))).toBe("A driver & guard.");
  expect(await shown()).toEqual([true, false]);
  await sheet.getByLabel("Search skills").fill("anth");
  expect(await shown()).toEqual([false, true]);
  await sheet.getByLabel("Search skills").fill("");
  await sheet.getByRole("button", { name: "Show all" }).click();
  await expect.poll(shown).toEqual([true, true]);
});
