import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { button } from "../goods/party.ts";
import { cast, press } from "../look/tour.ts";

let gm, paper;
beforeAll(async () => {
  gm = await openTable({ empty: true });
  paper = await gm.context().browser().newPage();
  return () => paper.close();
});

/** Saves the sheet as the dialog is set, and prints the file. */
async function saved() {
  const [download] = await Promise.all([gm.waitForEvent("download"), press(button(play.dialog(gm), "Save as a file"))]);
  const html = readFileSync(await download.path(), "utf8");
  await paper.setContent(html);
  const pdf = (await paper.pdf({ preferCSSPageSize: true })).toString("latin1");
  const width = Math.round(Number(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1]));
  return { html, width, pages: pdf.match(/\/Type \/Page\b/g).length, text: await play.textOf(paper.locator("body")) };
}

test.each(RULESETS)("a %s sheet fits one page of A4 when filled, and of Letter when blank", async (id) => {
  const { actor } = await cast(gm, id, "Character", "Ada <script>");
  await play.change(gm, actor, { "system.gmNotes": "<p>Doomed</p>" });
  await press((await play.openSheet(gm, actor)).locator("[data-action=print]"));
  await play.dialog(gm).getByLabel("Paper").selectOption("A4");
  const filled = await saved();
  const { value, max } = await play.read(gm, actor, "system.bar");
  const weapon = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type }) => type.endsWith("Weapon")).name,
    actor,
  );
  expect(filled).toMatchObject({ pages: 1, width: 595 });
  for (const words of ["Ada <script>", `${value} / ${max}`, weapon]) expect(filled.text).toContain(words);
  expect(filled.html).not.toMatch(/Doomed|Rooftop Running|<script|src=|href=/);

  await play.dialog(gm).getByLabel("Paper").selectOption("letter");
  await play.dialog(gm).getByRole("checkbox").check();
  const blank = await saved();
  expect(blank).toMatchObject({ pages: 1, width: 612 });
  expect(blank.text).not.toMatch(/Ada|[+−]\d/);
  await play.closeWindows(gm);
});

test("Print hands the page to the browser's own dialog", async () => {
  const { actor } = await cast(gm, "redux", "Character", "Ada");
  await gm.evaluate(() =>
    document.addEventListener(
      "load",
      ({ target }) =>
        target.contentWindow &&
        (target.contentWindow.print = () => (globalThis.printed = target.contentDocument.title)),
      true,
    ),
  );
  await press((await play.openSheet(gm, actor)).locator("[data-action=print]"));
  await play.confirm(gm);
  await expect.poll(() => gm.evaluate("globalThis.printed")).toBe("Ada");
});
