// The walk-through of docs/workshop.md. Each sight is one of that page's pictures.

import type { Page } from "playwright-core";
import { expect } from "vitest";
import * as play from "../../support/play.ts";
import { openTable, settle } from "../../support/table.ts";
import { setTheme, type Tour } from "../look/tour.ts";
import { actorNamed, addRow, agreeToSave, askToSave, button, chooseFile, editorOf, field } from "./screens.ts";
import { exportCampaign, makeCharacter, openWorkshop, rowsOf, turnTo } from "./screens.ts";

export async function* addConstitution(gm: Page): Tour {
  await play.setSetting(gm, "ruleset", "skillTwenty");
  const original = await play.importActor(gm, "skill-twenty-actors", "Mean Mike");
  const hero = await play.importActor(gm, "skill-twenty-actors", "Kestrel Vane");
  const [workshop, editor] = [await openWorkshop(gm), editorOf(gm)];
  await button(workshop, /^SkillTwenty as data/).click();
  await turnTo(editor, "Attributes");
  await addRow(editor, "attributes", { Name: "Constitution" });
  await turnTo(editor, "Pools");
  await field(rowsOf(editor, "pools"), "Maximum").fill("10 + toughness + 2 * constitutionMod");
  const sanity = await addRow(editor, "pools", { Name: "Sanity", Maximum: "5 * wi" });
  expect(await editor.locator("datalist option").allTextContents()).toEqual(["5 * wis", "5 * wisMod"]);
  await field(sanity, "Maximum").fill("5 * wiss");
  await play.says(sanity, /Nothing here is called “wiss”. You probably meant “wis”/);
  yield { name: "mistake", element: editor };
  await button(editor, "Save").click();
  await play.says(play.notice(gm), /cannot be saved/);
  await field(sanity, "Maximum").fill("5 * wis");
  await play.says(editor.locator(".sw-sample"), /Sanity \d+.*Constitution \d+/i);
  await askToSave(editor);
  await agreeToSave(gm);

  await button(workshop, "Carry characters over").click();
  await play.dialog(gm).getByLabel("Mean Mike").check();
  await play.confirm(gm);
  const mike = await actorNamed(gm, "Mean Mike", "customNpc");
  const figures = (uuid: string) =>
    gm.evaluate((uuid) => {
      const { system, items } = fromUuidSync(uuid);
      const totals = [...system.heldSkills.keys()].map((key) => system.passiveValue(key));
      return { bar: system.bar.max, defence: system.vitals()[0].value, totals, items: items.map(({ name }) => name) };
    }, uuid);
  expect(await figures(mike)).toEqual(await figures(original));
  expect(await figures(await actorNamed(gm, "Kestrel Vane"))).toEqual(await figures(hero));
  await play.closeWindows(gm);
  const sheet = await play.openSheet(gm, mike);
  await play.says(sheet, /Sanity \/ 55.*Constitution 10/i);
  yield { name: "carried", element: sheet };
}

export async function* buildD100(gm: Page): Tour {
  const [workshop, editor] = [await openWorkshop(gm), editorOf(gm)];
  await play.says(workshop, /Start a game/i);
  yield { name: "home", element: workshop };
  await button(workshop, /^d100 under a skill/).click();
  await field(editor.locator("[data-block=basics]"), "Name").fill("Night Shift");
  await turnTo(editor, "Skills");
  await addRow(editor, "skills", { Name: "Occult", Base: "int / 10" });
  await turnTo(editor, "The check");
  await button(editor, "Test roll").click();
  await play.says(editor.locator(".sw-editor-sample"), /Night Shift.*score −?\d+/i);
  yield { name: "check", element: editor };
  await askToSave(editor);
  await agreeToSave(gm);
}

/** Ada has Firearms 60: a base of 20, and the cap of 40 ranks. */
export async function shoot(page: Page, ada: string, victim: string, roll: number) {
  const sheet = await play.openSheet(page, ada);
  await play.target(page, victim);
  await play.loadDice(page, [100, roll], [8, 3]);
  const revolver = play.row(sheet, "Revolver").locator("[data-action=roll]");
  return play.message(page, await play.posted(page, () => revolver.click({ modifiers: ["Shift"] })));
}

export async function* fight(gm: Page, player = gm): Tour {
  const { actor: bram } = await makeCharacter(gm, "Bram", "Knife");
  const { actor: ada, sheet } = await makeCharacter(gm, "Ada", "Revolver");
  await play.says(sheet, /Firearms 60/);
  yield { name: "sheet", element: sheet };
  await play.giveTo(gm, player, ada);
  const tokens = [...(await play.placeTokens(gm, ada)), ...(await play.placeTokens(gm, bram))];
  const combat = await play.startEncounter(gm, tokens);
  await play.loadDice(gm, [100, 40], [20, 1], [100, 15], [20, 1]);
  const order = await play.posted(gm, () => gm.evaluate(async (id) => void (await fromUuidSync(id).rollAll()), combat));
  await play.says(play.message(gm, order), /Bram.* 40 Ada.* 15/);
  await settle(gm, player);

  // Bram has 55 in every attribute, so 11 hit points, and his Dodge of 27 + 40 takes 13 off her 60.
  await play.says(await shoot(player, ada, tokens[1], 48), /Failure|Miss/);
  const id = await (await shoot(player, ada, tokens[1], 4)).getAttribute("data-message-id");
  const card = play.message(gm, id);
  await play.says(card, /Critical.*Margin 43 at difficulty −13.*8 damage 11 → 3 of 11/);
  yield { name: "card", element: card };
  await button(card, /^Apply$/).click();
  await play.holds(gm, bram, "system.health.value", 3);
  await play.closeWindows(gm);
  await play.says(await play.openSheet(gm, bram), /Badly hurt.*Dodge 47/);
}

export async function* moveToAnotherWorld(gm: Page): Tour {
  const file = await exportCampaign(gm);

  const other = await openTable({ empty: true, core: 13, painted: true });
  await setTheme(other, "light");
  await play.says(await chooseFile(other, file.subarray(0, 500)), /cannot be imported.*not JSON/);
  const preview = await chooseFile(other, file);
  await play.says(preview, /Add the game My SkillTwenty.*Add the game Night Shift.*Make Night Shift this world/);
  yield { name: "import", element: preview };
  await play.confirm(other);
  await play.says(play.notice(other), /has been imported/);
  const { actor, sheet } = await makeCharacter(other, "Ada", "Revolver");
  await play.holds(other, actor, "system.game", "nightShift");
  await play.says(sheet, /Night Shift/);
  const [token] = await play.placeTokens(other, (await makeCharacter(other, "Bram", "Knife")).actor);
  await play.closeWindows(other);
  await play.says(await shoot(other, actor, token, 47), /4 damage 11 → 7 of 11/);
}

export async function* changeTheRules(gm: Page): Tour {
  const editor = editorOf(gm);
  await button(await openWorkshop(gm), /^Night Shift/).click();
  await turnTo(editor, "Attributes");
  await field(rowsOf(editor, "attributes"), "Name").fill("Might");
  await turnTo(editor, "Pools");
  await field(rowsOf(editor, "pools"), "Maximum").fill("5 + (con + str) / 10");
  await turnTo(editor, "Skills");
  await button(rowsOf(editor, "skills"), "Remove").click();
  await turnTo(editor, "The check");
  await field(rowsOf(editor, "grades").nth(1), "When").fill("roll == 1");
  const question = await askToSave(editor);
  await play.says(question, /Ada: Strength is now called Might; Hit points 11 → 16; Athletics goes out of sight/);
  yield { name: "change", element: question };
  await agreeToSave(gm);
}
