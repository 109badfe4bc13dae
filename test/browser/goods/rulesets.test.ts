import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { stand } from "../map/field.ts";
import { dice } from "../table/calls.ts";
import { addItems, button, call, clearUp, field, gear, itemOf, startUsing } from "./party.ts";

let page;
beforeAll(async () => {
  page = await openTable({ empty: true });
  await play.change(page, "Scene.previewScene0001", { grid: { distance: 2, units: "m" } });
  await dice(page, "high");
});

async function addAction(item, choices) {
  const sheet = await play.openSheet(page, item);
  await play.openTab(sheet, "actions");
  await button(sheet, "Add an action").click();
  for (const [name, value] of Object.entries(choices)) {
    const input = field(play.dialog(page), name);
    await ((await input.getAttribute("data-kind")) === "select" ? input.selectOption(value) : input.fill(value));
  }
  await play.confirm(page);
  await play.row(sheet, choices.name).waitFor();
}

test.each(RULESETS)("%s: attacks made in the form meet range and conditions, hit, and are undone", async (id) => {
  await clearUp(page);
  const hero = await play.createActor(page, { name: "Hero", type: `${id}Character` });
  await stand(page, hero, [1, 1]);
  const [foe] = await stand(page, await play.createActor(page, { name: "Foe", type: `${id}Npc` }), [4, 1]);
  await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).actor.toggleStatusEffect("helpless")), foe);
  await addItems(page, hero, gear("Flask", { quantity: 2 }));
  const flask = await itemOf(page, hero, "Flask");
  const thrown = {
    affects: "targets",
    roll: "attack",
    "harm.kind": "damage",
    "harm.formula": "2",
    "range.near": "4",
    "range.far": "20",
  };
  await addAction(flask, { name: "Splash", ...thrown, "effect.condition": "blind" });
  await addAction(flask, { name: "Smash", ...thrown, "area.shape": "burst", "area.size": "2" });
  await play.closeWindows(page);
  await play.target(page, foe);
  // An agent with no ranks has no dice of their own, so the roll is given some.
  const health = await play.read(page, foe, "actor.system.bar.value");

  for (const [action, words] of [
    ["Splash", /Foe 6 m.*%.*Helpless \+\d/],
    ["Smash", /Long range.*%.*a spot 6 m away/],
  ]) {
    await play.says(await startUsing(page, hero, "Flask", { action, modifier: 15, bonusDice: 3 }), words);
    const card = await play.posted(page, () => play.confirm(page));
    await button(play.message(page, card), "Apply").click();
    await play.holds(page, foe, "actor.system.bar.value", health - 2);
    await expect
      .poll(async () => (await play.read(page, foe, "actor.statuses")).includes("blind"))
      .toBe(action === "Splash");
    await call(page, "undo", card);
    await play.holds(page, foe, "actor.system.bar.value", health);
    await play.holds(page, flask, "system.quantity", 2);
  }
});

test("gear that nobody holds offers the checks of whichever ruleset is chosen", async () => {
  const item = await page.evaluate(async (data) => (await Item.create(data)).uuid, gear("Trauma kit"));
  await addAction(item, { name: "Patch", ruleset: "redux", roll: "check", key: "tech", "cost.kind": "uses" });
  expect(await play.read(page, item, "_source.system")).toMatchObject({
    actions: [{ key: "tech" }],
    charges: { max: 3 },
  });
});
