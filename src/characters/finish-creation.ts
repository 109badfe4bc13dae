import { actorWrites } from "../history/actor-writes.ts";
import { type ItemData, requireId, update, updateItems } from "../platform/documents.ts";
import { changeEmbedded } from "../platform/embedded.ts";
import { derivedId } from "../platform/ids.ts";
import type { ActorModel } from "./actor.ts";
import { actorModel } from "./owner.ts";
import { loadSkillList } from "./skill-list.ts";

/** Ids that are the same on every client, so that two users who finish at once cannot both create an item. */
function withFixedIds(items: readonly ItemData[], held: readonly string[]): ItemData[] {
  const taken = new Set(held);
  return items.map((item) => {
    const _id = derivedId(item.type, (id) => taken.has(id));
    taken.add(_id);
    return { ...item, _id };
  });
}

/** Spends what is left. The writes go together, so that nobody else plans from a character that has only some of them. */
export async function finishCreation(model: ActorModel): Promise<void> {
  const actor = model.parent;
  await loadSkillList(model.ruleset);
  await actorWrites.run(actor.uuid, async () => {
    const held = actor.items.map(requireId);
    const { actor: own, items = [], newItems = [] } = await (actorModel(actor) ?? model).finishCreation();
    const create = withFixedIds(newItems, held);
    await Promise.all([
      changeEmbedded(actor, "Item", { create }),
      updateItems(actor, items),
      own && update(actor, own),
    ]);
  });
}
