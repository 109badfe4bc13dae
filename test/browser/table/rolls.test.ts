import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { answer, api, button, field, give, says, seat, select, tidy } from "./calls.ts";

let gm, ann, party;
beforeAll(async () => {
  ({ gm, ann, party } = await seat(14, ["sanctioned", "disciplines"], ["Ann"]));
});
afterEach(() => tidy(gm, ann));

const openRoll = (page, actor, key) =>
  page.evaluate(([actor, key]) => void fromUuidSync(actor).rollCheck(key), [actor, key]);
const thug = (changes = {}) => play.importActor(gm, "skill-twenty-actors", "Thug", changes);

test("an NPC in the sidebar rolls as its only token, or as the selected one", async () => {
  const actor = await thug();
  const roller = (card) => play.read(gm, `ChatMessage.${card}`, "system.actor");
  const [first] = await play.placeTokens(gm, actor);
  const own = await play.read(gm, first, "actor.uuid");
  expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(own);
  expect(await roller(await play.attack(gm, actor))).toBe(own);
  const card = await api(gm, "requestRoll", { key: "climb", target: 15, actors: actor });
  expect(await roller(await answer(gm, card, "Thug"))).toBe(own);

  const [second] = await play.placeTokens(gm, actor);
  expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(actor);
  await select(gm, second);
  expect(await roller(await play.rollCheck(gm, actor, "climb"))).toBe(await play.read(gm, second, "actor.uuid"));
});

test("Government Sanctioned says when a roll is unopposed, and a weapon's skill is rolled against Defence", async () => {
  const [guard] = await play.placeTokens(gm, await play.importActor(gm, "sanctioned-actors", "Guard"));
  await play.target(ann, guard);
  await openRoll(ann, party.sanctioned[0], "sneak");
  await play.says(play.dialog(ann), "Opposed by Guard");
  await play.dialog(ann).locator("[data-value='10']").click();
  await play.says(play.dialog(ann), /^(?!.*Opposed by).*Level.*Not opposed, since a difficulty is set/);
  await field(ann, "target").fill("");
  await play.says(play.dialog(ann), "Opposed by Guard");
  await play.closeWindows(ann);

  // 10, a rank bonus of 1 for no ranks in Dodge, and Dexterity 0.
  const card = await play.rollCheck(ann, party.sanctioned[0], "handguns");
  await says(ann, card, /against difficulty 11,.*with no damage. To attack, roll a weapon/);
});

describe("in Disciplines", () => {
  let caster;
  beforeAll(async () => {
    caster = await play.createActor(gm, { name: "Caster", type: "disciplinesNpc" });
    for (const spell of ["Holy Light", "Wrath"]) await give(gm, caster, "disciplines-spells", spell);
  });

  test("a failed spell leads with its casting", async () => {
    // A spell of level 3 is cast against 16, and someone untrained adds nothing.
    await play.loadDice(gm, [20, 19, 2]);
    const card = await play.attack(gm, caster, "Wrath", { targets: [party.disciplines[0]] });
    await says(gm, card, /The spell fails Wrath 2 against 16 2 Wisdom Use \+0 .*attack roll of 19 does not count/);
  });

  test("a margin of 0 leaves nothing to apply", async () => {
    await play.loadDice(gm, [20, 12]);
    const card = await play.rollCheck(gm, caster, "chaOffense", { target: 12, targets: [party.disciplines[0]] });
    await says(gm, card, /12 against 12.*No harm done/);
    expect(await button(gm, card, "Apply").count()).toBe(0);
  });

  test("a spell's dialog gives its DC, and the social dialog is named for no one approach", async () => {
    await gm.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Holy Light").roll(), caster);
    await play.says(play.dialog(gm), /Left blank, it is 10.*The casting is Wisdom Use \+0 against DC 10/);
    await play.closeWindows(gm);
    await openRoll(gm, caster, "chaOffense");
    await play.says(play.dialog(gm).locator(".window-title"), "Charisma Offense: Caster");
  });
});
