// Looks for text that was taken for something else, and for numbers that went wrong.
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Whatever starts with its first mark must go on exactly like it, wherever it turns up. Dotted names drop spaces, so it has none. */
export const HOSTILE = `⟦"'><b/hostile>&lt{name}$&@UUID[x][[1d6]]⟧`;

/** Runs in the page. Gives what is wrong with all that is shown, and with what was said or copied since the last look. */
export async function shownFaults(hostile: string) {
  const faults = [];
  const look = (place, text) => {
    const rest = text.replaceAll(hostile, "");
    for (const { index } of rest.matchAll(/⟦|\b(NaN|undefined|Infinity)\b|\[object |native code|SKILLWRIGHT\./g))
      faults.push(`${place}: ${rest.slice(Math.max(0, index - 80), index + 80)}`);
  };
  const entities = { lt: "<", gt: ">", quot: '"', amp: "&" };
  const lookAtHtml = (place, element) => {
    look(
      place,
      element.innerHTML.replace(/&(lt|gt|quot|amp);/g, (_, name) => entities[name]),
    );
    // Foundry draws these two kinds of tooltip as HTML.
    for (const live of element.querySelectorAll("[hostile], [data-tooltip*='⟦'], [data-tooltip-html*='⟦']"))
      faults.push(`${place}, as markup: ${live.parentElement.outerHTML.slice(0, 200)}`);
  };
  lookAtHtml("page", document.body);

  const seen = (globalThis.seenBefore ??= new Set());
  const unseen = (all) => all.filter((each) => !seen.has(each) && seen.add(each));
  for (const { message } of unseen(ui.notifications.history)) look("notice", message);
  for (const text of unseen(preview.copiedTexts)) look("copy", text);
  for (const content of unseen(game.messages.map(({ content }) => content))) {
    // Foundry rolls inline dice in what a message stores, and makes links of it.
    const stored = document.createElement("div");
    stored.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
    look("stored content", stored.textContent);
    if (stored.querySelector("a, [hostile]")) faults.push(`stored content, as markup: ${stored.innerHTML}`);
  }
  return [...new Set(faults)];
}

export async function expectNoFaults(page: Page, doing: string) {
  expect(await page.evaluate(shownFaults, HOSTILE), doing).toEqual([]);
}
