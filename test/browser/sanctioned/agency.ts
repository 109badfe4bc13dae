import { expect } from "vitest";
import * as play from "../../support/play.ts";
import { queueFaces, settle } from "../../support/table.ts";

export const packUuid = (page, pack, name) => play.packEntry(page, `sanctioned-${pack}`, name);
export const rowOf = (sheet, key) => sheet.locator(`.sw-skill-group [data-key="${key}"]`);
export const field = (within, name) => within.locator(`[data-field="${name}"]`);

export async function recruit(page, name, changes) {
  const actor = await play.importActor(page, "sanctioned-actors", name);
  if (changes) await play.change(page, actor, changes);
  return actor;
}

/** Saves a figure and lets the sheet redraw. */
export async function enter(input, value) {
  await play.enter(input, value);
  await settle(input.page());
}

export const cardFrom = async (page, action) => play.message(page, await play.posted(page, action)).locator(".sw-card");

export async function rollCheck(page, actor, key, options, faces) {
  await queueFaces(page, 20, ...faces);
  return cardFrom(page, () => play.rollCheck(page, actor, key, options));
}

/** Unlike the rendered text, this is the same whatever the styles capitalise or hide. */
export const wordsOf = async (locator) => (await locator.textContent()).replace(/\s+/g, " ").trim();
export const shows = (locator) => expect.poll(() => wordsOf(locator), { timeout: 5000 });
