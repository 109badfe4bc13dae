import { expect, test } from "vitest";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

const OPENINGS = 200;

test("opening and closing sheets 200 times leaves no listener, hook or element behind", async () => {
  const page = await openTable({ empty: true, unused: true });
  const browser = await page.context().newCDPSession(page);
  // An NPC's sheet is a character's with fewer rows, and so is quicker to draw.
  await page.evaluate(async (rulesets) => {
    const data = rulesets.map((id) => ({ name: id, type: `${id}Npc`, items: [{ name: "Club", type: `${id}Weapon` }] }));
    const actors = await Actor.createDocuments(data);
    globalThis.documents = actors.flatMap((actor) => [actor, ...actor.items]);
  }, RULESETS);

  async function leftAfter(openings: number) {
    const registered = await page.evaluate(async (openings) => {
      for (let count = 0; count < openings; count++) {
        const { sheet } = documents[count % documents.length];
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }
      await preview.settle();
      const apps = documents.flatMap((document) => Object.keys(document.apps));
      return { apps, windows: foundry.applications.instances.size, hooks: preview.hookListeners() };
    }, openings);
    await browser.send("HeapProfiler.collectGarbage");
    const { jsEventListeners, nodes } = await browser.send("Memory.getDOMCounters");
    return { ...registered, jsEventListeners, nodes };
  }

  const once = await leftAfter(2 * RULESETS.length);
  expect(await leftAfter(OPENINGS)).toEqual(once);

  // The count does see a listener that is left.
  await page.evaluate(() => document.addEventListener("keydown", () => undefined));
  expect((await leftAfter(0)).jsEventListeners).toBe(once.jsEventListeners + 1);
});
