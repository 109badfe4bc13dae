import * as play from "../../support/play.ts";
import { queueFaces } from "../../support/table.ts";

export const field = (within, name) => within.locator(`[data-field="${name}"]`);
export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** A character that every player owns, with Stats of 5 but for those given, and these IP by skill key. */
export async function hire(page, name, ip = {}, system = {}): Promise<string> {
  const uuid = await play.createActor(page, { name, type: "reduxCharacter", system, ownership: { default: 3 } });
  await play.holds(page, uuid, "items.size", 48);
  await page.evaluate(
    async ([uuid, ip]) => {
      const actor = fromUuidSync(uuid);
      const idOf = (key) => actor.items.find(({ system }) => system.key === key).id;
      const updates = Object.keys(ip).map((key) => ({ _id: idOf(key), "system.ip": ip[key] }));
      await actor.updateEmbeddedDocuments("Item", updates);
    },
    [uuid, ip],
  );
  return uuid;
}

export const ipOf = (page, uuid, key) =>
  page.evaluate(([uuid, key]) => fromUuidSync(uuid).system.heldSkill(key).ip, [uuid, key]);

export async function roll(page, actor, key, options, ...faces) {
  await queueFaces(page, 10, ...faces);
  return play.rollCheck(page, actor, key, options);
}

export async function askAbout(page, actor, key, options = {}) {
  await page.evaluate(
    ([actor, key, options]) => void fromUuidSync(actor).rollCheck(key, options),
    [actor, key, options],
  );
  await play.dialog(page).waitFor();
  return play.dialog(page);
}
