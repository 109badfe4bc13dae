import { queueFaces, settle } from "../../support/table.ts";

export async function packUuid(page, pack, name) {
  return page.evaluate(
    async ([pack, name]) => {
      const documents = await game.packs.get(`skillwright.sanctioned-${pack}`).getDocuments();
      return documents.find((document) => document.name === name).uuid;
    },
    [pack, name],
  );
}

/** Brings a ready actor into the world, and gives its id. */
export async function recruit(page, name, changes = {}) {
  return page.evaluate(
    async ([uuid, changes]) => {
      const data = game.actors.fromCompendium(await fromUuid(uuid));
      return (await Actor.create(foundry.utils.mergeObject(data, changes))).id;
    },
    [await packUuid(page, "actors", name), changes],
  );
}

export async function openSheet(page, id) {
  const sheetId = await page.evaluate(async (id) => (await game.actors.get(id).sheet.render({ force: true })).id, id);
  return page.locator(`[id="${sheetId}"]`);
}

export async function closeWindows(page) {
  await page.evaluate(async () => {
    const ours = [...foundry.applications.instances.values()].filter((app) => app.element?.matches(".skillwright"));
    for (const app of ours) await app.close({ animate: false });
  });
}

export const rowOf = (sheet, key) => sheet.locator(`.sw-skill-group [data-key="${key}"]`);
export const dialogOf = (page) => page.locator(".sw-dialog");
export const field = (within, name) => within.locator(`[data-field="${name}"]`);

export async function enter(input, value) {
  await input.fill(String(value));
  await input.press("Enter");
  await settle(input.page());
}

/** Does something that posts a card, and gives that card. */
export async function cardFrom(page, action) {
  const before = await page.evaluate(() => game.messages.size);
  await action();
  await page.waitForFunction((before) => game.messages.size > before, before);
  const id = await page.evaluate(() => game.messages.contents.at(-1).id);
  return page.locator(`[data-message-id="${id}"] .sw-card`).first();
}

export async function rollCheck(page, id, key, options, faces) {
  await queueFaces(page, 20, ...faces);
  const roll = ([id, key, options]) =>
    game.actors
      .get(id)
      .rollCheck(key, { dialog: false, ...options })
      .then(() => null);
  return cardFrom(page, () => page.evaluate(roll, [id, key, options]));
}

export async function confirm(page) {
  await dialogOf(page).locator("[type=submit]").click();
  await dialogOf(page).waitFor({ state: "detached" });
  await settle(page);
}

export async function wordsOf(locator) {
  return (await locator.textContent()).replace(/\s+/g, " ").trim();
}
