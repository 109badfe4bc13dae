// What a GM does in the workshop, through the screens alone.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import * as play from "../../support/play.ts";

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name }).first();
export const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true }).first();
export const editorOf = (page: Page) => page.locator(".sw-editor");

export async function openWorkshop(page: Page) {
  await play.closeWindows(page);
  await page.locator("[data-tool=workshop]").dispatchEvent("click");
  return page.locator("#skillwright-workshop");
}

export async function turnTo(editor: Locator, title: string) {
  const tab = button(editor.locator(".sw-tabs"), title);
  await tab.click();
  await tab.and(editor.locator(".active")).waitFor();
}

export const rowsOf = (editor: Locator, list: string) => editor.locator(`[data-block=${list}] .sw-editor-row`);

export async function addRow(editor: Locator, list: string, values: Record<string, string>) {
  const row = rowsOf(editor, list).nth(await rowsOf(editor, list).count());
  await editor.locator(`[data-block=${list}] [data-action=addRow]`).click();
  for (const [label, value] of Object.entries(values)) await field(row, label).fill(value);
  return row;
}

/** Presses Save, and gives the question that follows. */
export async function askToSave(editor: Locator) {
  await button(editor, "Save").click();
  await play.says(play.dialog(editor.page()), /Old cards/);
  return play.dialog(editor.page());
}

export async function agreeToSave(page: Page) {
  await play.confirm(page);
  await editorOf(page).waitFor({ state: "detached" });
}

export const actorNamed = (page: Page, name: string, type = "customCharacter"): Promise<string> =>
  page
    .waitForFunction(([name, type]) => game.actors.find((a) => a.name === name && a.type === type)?.uuid, [name, type])
    .then((found) => found.jsonValue());

/** Makes a character with Foundry's own button, takes a weapon from the list and lets the sheet spend the points. */
export async function makeCharacter(page: Page, name: string, weapon: string) {
  await play.closeWindows(page);
  await page.locator("#actors [data-action=createEntry]").dispatchEvent("click");
  const form = page.locator("dialog:has([name=type])");
  await form.locator("[name=name]").fill(name);
  await form.locator("[name=type]").selectOption("customCharacter");
  await form.locator("[type=submit]").click();
  const actor = await actorNamed(page, name);
  const sheet = page.locator(".sw-actor");
  await play.openTab(sheet, "gear");
  await sheet.locator("[data-action=pickItem][data-item-kind=weapons]").click();
  await play.addFromBrowser(page, weapon);
  await play.row(sheet, weapon).waitFor();
  await play.openTab(sheet, "skills");
  await button(sheet, "Finish for me").click();
  await play.says(sheet.locator(".sw-guide"), /Attributes 30\/30 Skill points 240\/240/);
  await button(sheet, "Done").click();
  return { actor, sheet };
}

export async function exportCampaign(page: Page) {
  const download = page.waitForEvent("download");
  await button(await openWorkshop(page), "Export the campaign").click();
  return readFileSync(await (await download).path());
}

export async function chooseFile(page: Page, buffer: Buffer) {
  const input = (await openWorkshop(page)).locator("[type=file]");
  await input.setInputFiles({ name: "campaign.json", mimeType: "application/json", buffer });
  return play.dialog(page);
}
