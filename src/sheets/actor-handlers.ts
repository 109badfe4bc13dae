import { addItem, inventItem } from "../actions/add-item.ts";
import { activitiesFor, doActivity } from "../actions/ledger.ts";
import { pickItem } from "../actions/pick-item.ts";
import { reverseEntries } from "../actions/reverse.ts";
import { rollCheck, rollItem } from "../actions/roll.ts";
import { actorWrites, writeEdit } from "../actions/write-changes.ts";
import type { ActorModel } from "../models/actor.ts";
import { EquipmentModel, WeaponModel } from "../models/equipment.ts";
import { itemModel, type ItemModel } from "../models/item.ts";
import { actorModel } from "../models/owner.ts";
import { listedSkill, loadSkillList } from "../models/skill-list.ts";
import { openSheet, update } from "../platform/documents.ts";
import { keyAt } from "../platform/dom.ts";
import { Refusal } from "../platform/notify.ts";
import type { Handlers } from "./editable-sheet.ts";

export function itemAt(actor: Actor.Implementation, element: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

export function itemModelAt(actor: Actor.Implementation, element: HTMLElement): ItemModel {
  const model = itemModel(itemAt(actor, element));
  if (!model) throw new Refusal("Sheet.itemGone");
  return model;
}

async function finishCreation(actor: ActorModel): Promise<void> {
  await loadSkillList(actor.ruleset);
  await actorWrites.run(actor.parent.uuid, async () => {
    await writeEdit(actor.parent, await (actorModel(actor.parent) ?? actor).finishCreation());
  });
}

/** What an owner's clicks on an actor's sheet do. */
export function actorHandlers(actor: ActorModel): Handlers {
  const owner = actor.parent;
  return {
    roll(button, { shiftKey }) {
      const item = itemModel(itemAt(owner, button));
      const options = { dialog: !shiftKey };
      return item ? rollItem(item, options) : rollCheck(actor, keyAt(button), options);
    },
    addSkill(button) {
      const skill = listedSkill(actor.ruleset, keyAt(button)) ?? itemModelAt(owner, button);
      return addItem(actor, skill.parent);
    },
    pickItem: ({ dataset }) => pickItem(actor, dataset.type ?? "", dataset.pack ?? ""),
    inventItem: async (button) => {
      const item = await inventItem(actor, button.dataset.type ?? "gear");
      if (item) openSheet(item);
    },
    deleteItem: (button) => itemAt(owner, button)?.deleteDialog(),
    toggleEquipped(button) {
      const item = itemModelAt(owner, button);
      return item instanceof EquipmentModel && update(item.parent, { "system.equipped": !item.equipped });
    },
    reload(button) {
      const item = itemModelAt(owner, button);
      return item instanceof WeaponModel && update(item.parent, { "system.ammunition.value": item.ammunition.max });
    },
    finishCreation: () => finishCreation(actor),
    activity(button) {
      const activity = activitiesFor(actor).find(({ id }) => id === button.dataset.key);
      return activity && doActivity(actor, activity);
    },
    reverseEntry: (button) => reverseEntries([{ actor, id: keyAt(button) }]),
  };
}
