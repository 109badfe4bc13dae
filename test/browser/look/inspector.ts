// Everything that is checked at one stop of the tour. It is one call into the page, because each call is costly.
import path from "node:path";
import axeCore from "axe-core";
import type { Locator, Page } from "playwright-core";
import { LETTERS } from "../../../preview/client/core/pseudo-language.ts";
import { accessChecker } from "./access-faults.ts";
import { languageChecker } from "./language-faults.ts";
import { layoutFaults } from "./layout-faults.ts";
import { showTheme, TYPED } from "./tour.ts";

export const LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Far Marches".slice(0, 60);

/** Lists and stat lines are read in English alone, so a dialog that quotes their headings and cells does so in English. */
const NOTATION = [
  "Name, Ability, Group, Untrained, Takes subskill, Suggestions, Key, Description",
  "str, dex, int, wis, cha",
  "Group adventure, Untrained penalty, Takes subskill",
  "ordinary, Str 12, Dex 11, Int 10, Wis 10, Cha 10",
];

const WIDTHS = [720, 420];

/** Runs in the page. */
function makeInspector({ layoutFaults, accessFaults, language, showTheme }, { LETTERS, LONG_NAME, WIDTHS }) {
  const plainOf = new Map([...LETTERS.accented].map((letter, index) => [letter, LETTERS.plain[index]]));
  for (const letter of LETTERS.padding) plainOf.set(letter, "");
  const english = (text) =>
    text.replaceAll(LONG_NAME, "Ann").replace(/[^ -~]/g, (letter) => plainOf.get(letter) ?? letter);
  let themes = ["light", "dark"];

  /** Shows the same screen in English with short names, which spares a second walk. Gives what turns it back. */
  function toEnglish(element) {
    const labels = [...element.querySelectorAll("[aria-label]")].map((each) => each.getAttributeNode("aria-label"));
    const texts = [...language.textsIn(element), ...labels].map((node) => [node, node.nodeValue]);
    for (const [node, text] of texts) if (english(text) !== text) node.nodeValue = english(text);
    return () => texts.forEach(([node, text]) => node.nodeValue !== text && (node.nodeValue = text));
  }

  /** A window that can be resized is measured at each width, and anything else as it comes. The last width stays. */
  function atEachWidth(element, look) {
    const app = foundry.applications.instances.get(element.id);
    if (!app?.options.window.resizable) return look();
    return WIDTHS.flatMap((width) => {
      app.setPosition({ width });
      return look().map((fault) => `${width} wide, ${fault}`);
    });
  }

  /** axe is slow on long lists, so two rows of each make stand for the rest. */
  function thinOut(element) {
    const seen = new Map();
    for (const row of element.querySelectorAll(".sw-pane.active .sw-skill-group .sw-row, .sw-list-rows > li")) {
      const make = [row, ...row.querySelectorAll("*")].map((part) => part.localName + part.className).join();
      seen.set(make, (seen.get(make) ?? 0) + 1);
      if (seen.get(make) > 2) row.remove();
    }
  }

  /** A theme changes nothing but colours. Each stop starts in the theme that the last one ended in. */
  async function inBothThemes(part) {
    const faults = [];
    for (const [index, theme] of themes.entries()) {
      showTheme(theme);
      faults.push(...(await accessFaults(part, index > 0)).map((fault) => `${theme}, ${fault}`));
    }
    themes = themes.toReversed();
    return faults;
  }

  async function inspect(element) {
    const content = element.querySelector(".window-content") ?? element;
    const pane =
      element.querySelector(".sw-tabs [data-tab].active:not(:first-child)") && element.querySelector(".sw-pane.active");
    const measure = () => [...layoutFaults(content), ...language.cutShort(element)];
    if (!element.checkVisibility()) return ["is not shown"];
    const faults = [...language.untranslated(element), ...atEachWidth(element, measure)];
    const turnBack = toEnglish(element);
    faults.push(...atEachWidth(element, () => layoutFaults(content)).map((fault) => `English, ${fault}`));
    thinOut(element);
    // What surrounds a sheet's panes is the same for all its tabs, so it is looked at with the first.
    faults.push(...(await inBothThemes(pane ?? content)));
    turnBack();
    return faults;
  }

  function pose(element, { width, theme, isEnglish }) {
    const app = foundry.applications.instances.get(element.id);
    if (app?.options.window.resizable) app.setPosition({ width });
    showTheme(theme);
    return isEnglish ? toEnglish(element) : () => {};
  }

  return { inspect, pose };
}

const prepared = new WeakSet<Page>();

async function prepare(page: Page) {
  if (prepared.has(page)) return;
  prepared.add(page);
  const typed = [TYPED.blankName, ...Object.values(TYPED.effect), LONG_NAME, ...NOTATION];
  typed.push(...`${TYPED.cells} ${TYPED.npcLines}`.match(/\w+/g));
  const checks = `{
    layoutFaults: ${layoutFaults},
    accessFaults: (${accessChecker})(),
    language: (${languageChecker})(${JSON.stringify(typed)}),
    showTheme: ${showTheme},
  }`;
  await page.evaluate(axeCore.source);
  const given = JSON.stringify({ LETTERS, LONG_NAME, WIDTHS });
  await page.evaluate(`void (globalThis.inspector = (${makeInspector})(${checks}, ${given}))`);
}

/** What is wrong with the language, layout or access of an element, on a page that speaks the pseudo-language. */
export async function faultsOf(element: Locator): Promise<string[]> {
  await prepare(element.page());
  return element.evaluate((element) => inspector.inspect(element));
}

const POSES = {
  wide: { width: WIDTHS[0], theme: "light", isEnglish: true },
  dark: { width: WIDTHS[1], theme: "dark", isEnglish: true },
  long: { width: WIDTHS[1], theme: "light", isEnglish: false },
};

export async function savePictures(element: Locator, folder: string, name: string) {
  await prepare(element.page());
  for (const [label, pose] of Object.entries(POSES)) {
    const turnBack = await element.evaluateHandle((element, pose) => inspector.pose(element, pose), pose);
    await element.screenshot({ path: path.join(folder, `${name} ${label}.png`.replaceAll(" ", "-")) });
    await turnBack.evaluate((turnBack) => turnBack());
  }
}
