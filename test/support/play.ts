// What a user does at the table, through our own markup and Foundry's public API alone.
import type { Locator, Page } from "playwright-core";
import { expect, vi } from "vitest";

const eventually = (check: () => Promise<void>) => vi.waitFor(check, { timeout: 15_000, interval: 25 });

export const textOf = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

/** Waits for the element to say something. */
export async function says(locator: Locator, words: string | RegExp) {
  await eventually(async () => expect(await textOf(locator)).toMatch(words));
}

/** Waits for a value of a document, such as `system.hp.value`. */
export async function holds(page: Page, uuid: string, path: string, value: unknown) {
  await eventually(async () => expect(await read(page, uuid, path), path).toEqual(value));
}

export function read(page: Page, uuid: string, path: string) {
  return page.evaluate(
    ([uuid, path]) => {
      const value = foundry.utils.getProperty(fromUuidSync(uuid), path);
      return value instanceof Set ? [...value].sort() : value;
    },
    [uuid, path],
  );
}

export async function change(page: Page, uuid: string, data: object) {
  await page.evaluate(async ([uuid, data]) => void (await fromUuidSync(uuid).update(data)), [uuid, data]);
}

export async function setSetting(page: Page, key: string, value: unknown) {
  await page.evaluate(async ([key, value]) => void (await game.settings.set("skillwright", key, value)), [key, value]);
}

export function createActor(page: Page, data: object): Promise<string> {
  return page.evaluate(async (data) => (await Actor.create(data)).uuid, data);
}

export function packEntry(page: Page, pack: string, name: string): Promise<string> {
  return page.evaluate(
    async ([pack, name]) =>
      (await game.packs.get(`skillwright.${pack}`).getDocuments()).find((entry) => entry.name === name).uuid,
    [pack, name],
  );
}

export async function importActor(page: Page, pack: string, name: string, changes = {}): Promise<string> {
  return page.evaluate(
    async ([uuid, changes]) =>
      (await Actor.create({ ...game.actors.fromCompendium(await fromUuid(uuid)), ...changes })).uuid,
    [await packEntry(page, pack, name), changes],
  );
}

/** Makes the user of another tab an owner of an actor, or gives them a lower level. */
export async function giveTo(gm: Page, player: Page, actor: string, level = 3) {
  const id = await player.evaluate(() => game.user.id);
  await change(gm, actor, { [`ownership.${id}`]: level });
  await holds(player, actor, `ownership.${id}`, level);
}

export function placeTokens(page: Page, actor: string, count = 1, data = {}): Promise<string[]> {
  return page.evaluate(
    async ([actor, count, data]) => {
      const token = (await fromUuidSync(actor).getTokenDocument(data)).toObject();
      const placed = await canvas.scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length: count }, () => ({ ...token })),
      );
      return placed.map(({ uuid }) => uuid);
    },
    [actor, count, data],
  );
}

export async function target(page: Page, ...tokens: string[]) {
  await page.waitForFunction((tokens) => tokens.every((uuid) => fromUuidSync(uuid)?.object), tokens);
  await page.evaluate((tokens) => {
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    for (const uuid of tokens) fromUuidSync(uuid).object.setTarget(true, { releaseOthers: false });
  }, tokens);
}

export function startEncounter(page: Page, tokens: string[]): Promise<string> {
  return page.evaluate(async (uuids) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const tokens = uuids.map((uuid) => fromUuidSync(uuid));
    const combatants = tokens.map(({ id, actorId, hidden }) => ({
      tokenId: id,
      sceneId: canvas.scene.id,
      actorId,
      hidden,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat.uuid;
  }, tokens);
}

/** Fixes the next dice, each given as `[sides, ...faces]`. A low draw gives a high face. */
export async function loadDice(page: Page, ...dice: number[][]) {
  const draws = dice.flatMap(([sides, ...faces]) => faces.map((face) => 1 - (face - 0.5) / sides));
  await page.evaluate((draws) => {
    globalThis.fairDice ??= CONFIG.Dice.randomUniform;
    CONFIG.Dice.randomUniform = () => draws.shift() ?? globalThis.fairDice();
  }, draws);
}

export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => {
    const found = fromUuidSync(uuid);
    const { sheet } = found.documentName === "Token" ? found.actor : found;
    await sheet.render({ force: true });
    return sheet.id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

export async function closeWindows(page: Page) {
  await page.evaluate(async () => {
    const ours = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    await Promise.all(ours.map((app) => app.close({ animate: false })));
  });
}

export const openTab = (sheet: Locator, tab: string) => sheet.locator(`.sw-tabs [data-tab="${tab}"]`).click();
export const row = (sheet: Locator, label: string) => sheet.locator(`.sw-pane.active .sw-row[data-label="${label}"]`);
export const dialog = (page: Page) => page.locator(".sw-dialog");
export const confirm = async (page: Page) => {
  await dialog(page).locator("[type=submit]").click();
  await dialog(page).waitFor({ state: "detached" });
};

export async function enter(input: Locator, text: string | number) {
  await input.fill(String(text));
  await input.press("Enter");
}

export const message = (page: Page, id: string) => page.locator(`.chat-message[data-message-id="${id}"]`).first();

/** Does something that posts a card, and gives the message's id. */
export async function posted(page: Page, action: () => Promise<unknown>): Promise<string> {
  const before = await page.evaluate(() => game.messages.size);
  await action();
  await page.waitForFunction((before) => game.messages.size > before, before);
  return page.evaluate(() => game.messages.contents.at(-1).id);
}

export function rollCheck(page: Page, actor: string, key: string, options = {}): Promise<string> {
  return page.evaluate(
    async ([actor, key, options]) => (await fromUuidSync(actor).rollCheck(key, { dialog: false, ...options })).id,
    [actor, key, options],
  );
}

/** Attacks with the named weapon, or with the first one. */
export function attack(page: Page, actor: string, weapon = "", options = {}): Promise<string> {
  return page.evaluate(
    async ([actor, weapon, options]) => {
      const item = fromUuidSync(actor).items.find(({ name, type }) =>
        weapon ? name === weapon : type.endsWith("Weapon"),
      );
      return (await item.roll({ dialog: false, ...options })).id;
    },
    [actor, weapon, options],
  );
}

export const notice = (page: Page) => page.locator("#notifications");

export const browser = (page: Page) => page.locator("#skillwright-browser");

/** Takes things from the browser that a sheet's Add button has opened. */
export async function addFromBrowser(page: Page, ...names: string[]) {
  for (const name of names) await browser(page).getByRole("checkbox", { name, exact: true }).check();
  await browser(page).getByRole("button", { name: "Add", exact: true }).click();
  await browser(page).waitFor({ state: "detached" });
}
