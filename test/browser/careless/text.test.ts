import { beforeAll, expect, test } from "vitest";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { rulesetTour } from "../look/ruleset-tour.ts";
import { sharedTour } from "../look/shared-tour.ts";
import { lendHand } from "./hand.ts";
import { expectNoFaults, HOSTILE } from "./watch.ts";

/** Runs in the page. From now on, every name and every free text field of a new actor or item holds the text. */
async function spoilAll(text) {
  const { StringField, HTMLField, SchemaField, ArrayField } = foundry.data.fields;
  const isFree = (field) => field instanceof StringField && !(field instanceof HTMLField) && !field.choices;
  const spoilt = (field, value) => {
    if (field instanceof SchemaField)
      return Object.fromEntries(
        Object.entries(field.fields).map(([name, each]) => [name, spoilt(each, value?.[name])]),
      );
    if (field instanceof ArrayField) return isFree(field.element) ? [text] : value;
    return isFree(field) ? text : value;
  };
  // Long lists are slow to draw, and say nothing that a few rows do not.
  const isWorthKeeping = ({ type, system }, index) =>
    !type.endsWith("Skill") || index % 8 === 0 || ["spot", "bluff"].includes(system.key);
  const systemOf = (document) => spoilt(document.system.schema, document.toObject().system);
  Hooks.on("preCreateItem", (item) => void (item.parent || item.updateSource({ system: systemOf(item) })));
  Hooks.on("preCreateActor", (actor) => {
    // Its own items keep their keys and formulas, so that they still roll. One more of each type keeps nothing.
    const own = actor.items.filter(isWorthKeeping).map((item) => ({ ...item.toObject(), name: text }));
    const samples = new Map(actor.items.map((item) => [item.type, item])).values();
    const more = [...samples].map((item) => ({
      ...item.toObject(),
      _id: foundry.utils.randomID(),
      name: text,
      system: systemOf(item),
    }));
    const keys = [
      ...Object.keys(actor.system.bonuses).filter((key) => key !== "skills"),
      "skills.spot",
      `skills.${text}`,
    ];
    const changes = keys.map((key) => ({ key: `system.bonuses.${key}`, mode: 2, value: "1" }));
    const effects = [{ _id: foundry.utils.randomID(), name: text, changes }];
    actor.updateSource({ system: systemOf(actor), items: [...own, ...more], effects });
  });
  await game.user.update({ name: text });
}

/** Runs in the page. Types the text wherever a dialog takes text, and presses whatever copies. */
async function meddle(element, text) {
  if (element.matches(".sw-dialog"))
    for (const input of element.querySelectorAll("[data-kind=text], [data-kind=textarea]"))
      await hand.type(input, text);
  element.querySelector("[data-action=copyText], [data-card-action=copy]")?.click();
  return [element.outerHTML, ...[...element.querySelectorAll("input")].map(({ value }) => value)].join().includes("⟦");
}

let gm;
beforeAll(async () => {
  gm = await lendHand(await openTable({ empty: true, core: 13 }));
  await gm.evaluate(spoilAll, HOSTILE);
});

test.each([...RULESETS, "shared"])("%s: names and text stay text in every window, card and copy", async (id) => {
  const showing = [];
  for await (const { name, element } of id === "shared" ? sharedTour(gm, HOSTILE) : rulesetTour(gm, id, HOSTILE)) {
    const page = element.page();
    if (page !== gm && !(await page.evaluate("!!globalThis.hand"))) await lendHand(page);
    if (await element.evaluate(meddle, HOSTILE)) showing.push(name);
    await expectNoFaults(page, name);
  }
  expect(showing).toEqual(
    expect.arrayContaining(id === "shared" ? ["contest card", "list entry"] : ["attack card", "party"]),
  );
});
