import * as play from "../../support/play.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { setEditing } from "../look/tour.ts";

export const COINS = [
  { name: "gp", worth: 10 },
  { name: "sp", worth: 1 },
];

export async function seatParty(core: 13 | 14) {
  const gm = await openTable({ core, empty: true });
  return [gm, ...(await Promise.all([joinTable(gm, "player1"), joinTable(gm, "player2")]))];
}

/** A character that only this tab's user plays. The others may look at it. */
export async function playedBy(gm, player, data): Promise<string> {
  const ownership = { default: 2, [await player.evaluate(() => game.user.id)]: 3 };
  const uuid = await play.createActor(gm, { type: "skillTwentyCharacter", ownership, ...data });
  await settle(gm, player);
  return uuid;
}

export const gear = (name, system = {}, more = {}) => ({ name, type: "gear", system, ...more });
export const doing = (name, action, system = {}, type = "gear") => ({
  name,
  type,
  system: { ...system, actions: [action] },
});

export async function addItems(page, actor, ...items) {
  await page.evaluate(
    async ([actor, items]) => {
      const found = fromUuidSync(actor);
      await (found.actor ?? found).createEmbeddedDocuments("Item", items);
    },
    [actor, items],
  );
}

export const itemOf = (page, actor, name): Promise<string> =>
  page.evaluate(
    ([actor, name]) => {
      const found = fromUuidSync(actor);
      return (found.actor ?? found).items.getName(name)?.uuid;
    },
    [actor, name],
  );

/** Uses an item with no dialog, and gives the card's id. */
export async function use(page, actor, name, options = {}): Promise<string> {
  return page.evaluate(
    async ([item, options]) => (await fromUuidSync(item).use({ dialog: false, ...options })).id,
    [await itemOf(page, actor, name), options],
  );
}

/** Opens the dialog of an item's action or, if it has none, of its roll. */
export async function startUsing(page, actor, name, options = {}) {
  await page.evaluate(
    ([item, options]) => void fromUuidSync(item).use(options),
    [await itemOf(page, actor, name), options],
  );
  await play.dialog(page).waitFor();
  return play.dialog(page);
}

/** Calls the API, and gives the card's id or the words of the refusal. */
export function call(page, name, ...given): Promise<string> {
  return page.evaluate(
    ([name, given]) =>
      game.system.api[name](...given).then(
        (card) => card?.id,
        ({ message }) => message,
      ),
    [name, given],
  );
}

/** An actor's sheet in play mode. */
export async function playSheet(page, actor, tab?: string) {
  const sheet = await play.openSheet(page, actor);
  await setEditing(sheet, false);
  if (tab) await play.openTab(sheet, tab);
  return sheet;
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.locator(`[data-field="${name}"]`);

/** An actor's purse and the quantity of each thing that it carries. */
export function holdings(page, actor) {
  return page.evaluate((uuid) => {
    const found = fromUuidSync(uuid);
    const { system, items } = found.actor ?? found;
    const held = { purse: system.purse };
    for (const item of items)
      if ("quantity" in item.system) held[item.name] = (held[item.name] ?? 0) + item.system.quantity;
    return held;
  }, actor);
}

export async function clearUp(gm, ...players) {
  for (const page of [gm, ...players]) await play.closeWindows(page);
  await gm.evaluate(async () => {
    await ChatMessage.deleteDocuments([], { deleteAll: true });
    await game.scenes.active.deleteEmbeddedDocuments("Token", [], { deleteAll: true });
    await Actor.deleteDocuments([], { deleteAll: true });
  });
  await settle(gm, ...players);
  for (const page of [gm, ...players]) await page.evaluate(() => void ui.notifications.clear());
}
