import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import axeCore from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BUILT_SYSTEM } from "../../../tools/paths.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { layoutFaults } from "./layout-faults.ts";
import { rulesetTour, setTheme, sharedTour } from "./tour.ts";

const WIDTHS = [720, 420];
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Far Marches".slice(0, 60);
const TOURS = [...RULESETS, "shared"];

/** Names a folder that gets a picture of each sight. */
const SHOTS = process.env.LOOK_SHOTS;

const tourOf = (page, id, name?) => (id === "shared" ? sharedTour(page, name) : rulesetTour(page, id, name));

async function shoot(element, ...words) {
  if (SHOTS) await element.screenshot({ path: path.join(SHOTS, `${words.join(" ").replaceAll(" ", "-")}.png`) });
}

/** A window that can be resized is measured at each width, and anything else as it comes. The last width stays. */
async function measure(element, ...words) {
  await element.waitFor();
  const faults = [];
  const isResizable = await element.evaluate(
    ({ id }) => !!foundry.applications.instances.get(id)?.options.window.resizable,
  );
  for (const width of isResizable ? WIDTHS : ["own width"]) {
    if (isResizable)
      await element.evaluate(
        ({ id }, width) => void foundry.applications.instances.get(id).setPosition({ width }),
        width,
      );
    const content =
      isResizable || (await element.locator(".window-content").count()) ? element.locator(".window-content") : element;
    faults.push(...(await content.evaluate(layoutFaults)).map((fault) => `${words.at(-1)}, ${width}: ${fault}`));
    await shoot(element, ...words, width);
  }
  return faults;
}

/** axe is slow on long lists, so two rows of each make stand for the rest. */
function thinOut(element) {
  return element.evaluate((element) => {
    const seen = new Map();
    for (const row of element.querySelectorAll(".sw-pane.active .sw-skill-group .sw-row, .sw-list-rows > li")) {
      const make = [row, ...row.querySelectorAll("*")].map((part) => part.localName + part.className).join();
      seen.set(make, (seen.get(make) ?? 0) + 1);
      if (seen.get(make) > 2) row.remove();
    }
  });
}

function violations(element, runOnly) {
  return element.evaluate(async (element, runOnly) => {
    // What surrounds a sheet's panes is the same for all its tabs, so it is looked at with the first.
    const pane =
      element.querySelector(".sw-tabs [data-tab].active:not(:first-child)") && element.querySelector(".sw-pane.active");
    const ours = pane ?? element.querySelector(".window-content") ?? element;
    const { violations } = await axe.run(
      { include: ours, exclude: "prose-mirror" },
      { runOnly, resultTypes: ["violations"], selectors: false, iframes: false, preload: false },
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
    );
  }, runOnly);
}

describe("as shipped", () => {
  let page;
  beforeAll(async () => {
    page = await openTable({ empty: true, painted: true });
    await page.evaluate(axeCore.source);
  });

  test.each(TOURS)(
    "%s fits, and meets WCAG 2.2 AA in both themes",
    async (id) => {
      const faults = [];
      for await (const { name, element } of tourOf(page, id)) {
        await setTheme(page, "light");
        faults.push(...(await measure(element, id, name)));
        await thinOut(element);
        faults.push(...(await violations(element, WCAG_AA)).map((fault) => `${name}, light: ${fault}`));
        // A theme changes nothing but colours.
        await setTheme(page, "dark");
        faults.push(...(await violations(element, ["color-contrast"])).map((fault) => `${name}, dark: ${fault}`));
        await shoot(element, id, name, "dark");
      }
      expect(faults).toEqual([]);
    },
    240_000,
  );

  test("the checks notice a broken layout and pale text", async () => {
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        "beforeend",
        `<div id="broken" style="position:fixed;inset:0 auto auto 0;z-index:9999;width:90px;height:30px;overflow:hidden;background:#fff;color:#ddd">
          <p style="white-space:nowrap;margin:0">Much too wide for this box</p><p style="margin:-1.3em 0 0;font-size:10px">Small</p><p>Low</p>
        </div>`,
      ),
    );
    const broken = page.locator("#broken");
    const kinds = (await broken.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]);
    expect(kinds).toEqual(["runs off sideways", "is cut off", "sticks out", "is too small", "overlaps"]);
    expect((await violations(broken, WCAG_AA)).join()).toContain("color-contrast");
  });
});

describe("with 60-character names and every string 40% longer", () => {
  const system = mkdtempSync(path.join(tmpdir(), "skillwright-long-"));
  const longer = (word) =>
    word.startsWith("{") ? word : word + word.slice(0, Math.ceil(word.length * 0.4)).toLowerCase();
  let page;
  beforeAll(async () => {
    cpSync(BUILT_SYSTEM, system, { recursive: true });
    const file = path.join(system, "lang/en.json");
    const stretch = (_key, value) => (typeof value === "string" ? value.replace(/\{\w+\}|\p{L}+/gu, longer) : value);
    writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8"), stretch)));
    page = await openTable({ empty: true, core: 13, system });
  });
  afterAll(() => rmSync(system, { recursive: true }));

  test.each(TOURS)(
    "%s fits",
    async (id) => {
      const faults = [];
      for await (const { name, element } of tourOf(page, id, LONG_NAME))
        faults.push(...(await measure(element, "long", id, name)));
      expect(faults).toEqual([]);
    },
    240_000,
  );
});
