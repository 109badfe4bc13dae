import type { ActorModel } from "../models/actor.ts";
import { actorModel } from "../models/owner.ts";
import { loadSkillList } from "../models/skill-list.ts";
import { update, updateItems } from "../platform/documents.ts";
import { changeEmbedded } from "../platform/embedded.ts";
import { actorWrites } from "./write-changes.ts";

/** The same on every client, so that two users who finish at once cannot both create an item. Ids have 16 letters or digits. */
function freeIds(actor: Actor.Implementation, count: number): string[] {
  const ids = Array.from(
    { length: actor.items.size + count },
    (_, index) => `finish${String(index).padStart(10, "0")}`,
  );
  return ids.filter((id) => !actor.items.has(id)).slice(0, count);
}

/** Spends what is left. The writes go together, so that nobody else plans from a character that has only some of them. */
export async function finishCreation(model: ActorModel): Promise<void> {
  const actor = model.parent;
  await loadSkillList(model.ruleset);
  await actorWrites.run(actor.uuid, async () => {
    const { actor: own, items = [], newItems = [] } = await (actorModel(actor) ?? model).finishCreation();
    const create = freeIds(actor, newItems.length).map((_id, index) => ({ ...newItems[index], _id }));
    await Promise.all([
      changeEmbedded(actor, "Item", { create }),
      updateItems(actor, items),
      own && update(actor, own),
    ]);
  });
}
