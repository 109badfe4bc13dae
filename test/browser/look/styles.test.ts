import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { BUILT_SYSTEM } from "../../../tools/paths.ts";
import * as play from "../../support/play.ts";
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
  // A class inside :not() or :where() scopes nothing.
  const withoutBrackets = (selector) =>
    /\(/.test(selector) ? withoutBrackets(selector.replace(/\([^()]*\)/g, "")) : selector;
  const each = selectors.flatMap((list) => withoutBrackets(list).split(","));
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
