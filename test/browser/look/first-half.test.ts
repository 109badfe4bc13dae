import { beforeAll, expect, test } from "vitest";
import { pseudoText } from "../../../preview/client/core/pseudo-language.ts";
import { faultsOf } from "./inspector.ts";
import { faultsOnTour, HALVES, openLookTable, WALK_TIMEOUT } from "./walk.ts";

let page;
beforeAll(async () => {
  page = await openLookTable();
});

test.each(HALVES[0])(
  "%s is translated, fits, and meets WCAG 2.2 AA in both themes",
  async (id) => expect(await faultsOnTour(page, id)).toEqual([]),
  WALK_TIMEOUT,
);

async function faultsOfMarkup(html: string) {
  const box = "position:fixed;inset:0 auto auto 0;z-index:9999;background:#fff;color:#000";
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    `<div id="sample" style="${box}">${html}</div>`,
  );
  const faults = await faultsOf(page.locator("#sample"));
  await page.locator("#sample").evaluate((sample) => sample.remove());
  return faults;
}

test("the checks notice a broken layout", async () => {
  const faults = await faultsOfMarkup(`<div style="width:90px;height:30px;overflow:hidden">
    <p style="white-space:nowrap;margin:0">${pseudoText("Much too wide for this box")}</p>
    <p style="margin:-1.3em 0 0;font-size:10px">${pseudoText("Small")}</p><p>${pseudoText("Low")}</p>
  </div>`);
  const kinds = ["runs off sideways", "is cut off", "sticks out", "is too small", "overlaps"];
  expect(faults.map((fault) => fault.split(":")[0])).toEqual([...kinds, ...kinds.map((kind) => `English, ${kind}`)]);
});

test("the checks notice pale text in each theme, a field with no name and crowded buttons, every time", async () => {
  const button = `<button style="all:unset;display:block;height:14px;font:12px/14px serif">1</button>`;
  const html = `<p style="color:#ddd">${pseudoText("Pale")}</p><input>${button}${button}`;
  for (let time = 0; time < 2; time++) {
    const found = (await faultsOfMarkup(html)).join("\n");
    for (const fault of ["light, color-contrast", "dark, color-contrast", "label:", "target-size:"])
      expect(found).toContain(fault);
  }
});

test("the checks notice pale text on a header's pattern", async () => {
  const style = "background:repeating-linear-gradient(#fff2 0 1px, #0000 0 9px), #666;color:#fff";
  const faults = await faultsOfMarkup(`<p class="sw-header" style="${style}">${pseudoText("Pale")}</p>`);
  expect(faults.join()).toContain("color-contrast");
});

test("the checks notice English in a text, label, tooltip, placeholder, title or notice, but not a name", async () => {
  await page.evaluate(() => void ui.notifications.info("Noticed"));
  const faults = await faultsOfMarkup(`<h1 class="window-title">Titled</h1>
    <p data-tooltip-text="Tipped">${pseudoText("Ask")} Mean Mike, politely</p>
    <input aria-label="Labelled" placeholder="Held">`);
  const words = faults.map((fault) => /is not translated: "(.*?)"/.exec(fault)?.[1] ?? fault);
  expect(words.sort()).toEqual(["Held", "Labelled", "Noticed", "Tipped", "Titled", "politely"]);
});

test("the checks notice a placeholder or a choice that its field cuts short", async () => {
  const text = pseudoText("Far too long for this");
  const field = `style="width:60px" aria-label="${text}"`;
  const faults = await faultsOfMarkup(
    `<input ${field} placeholder="${text}"><select ${field}><option>${text}</select>`,
  );
  expect(faults).toEqual([`is cut short: input "${text}"`, `is cut short: select "${text}"`]);
});
