import type { ActorModel } from "../characters/actor.ts";
import { finishCreation } from "../characters/finish-creation.ts";
import { pickItem } from "../characters/pick-item.ts";
import { listedSkill } from "../characters/skill-list.ts";
import { rollCheck, rollItem } from "../checks/roll.ts";
import { pendingValue, setField } from "../history/steps.ts";
import { addItem, inventItem } from "../items/add-item.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { activitiesFor, doActivity } from "../ledger/activities.ts";
import { reverseEntries } from "../ledger/reverse.ts";
import { openSheet } from "../platform/documents.ts";
import { type Handlers, keyAt } from "../platform/dom.ts";
import { Refusal } from "../platform/notify.ts";

const EQUIPPED = "system.equipped";

export function itemAt(actor: Actor.Implementation, element: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

export function itemModelAt(actor: Actor.Implementation, element: HTMLElement): ItemModel {
  const model = itemModel(itemAt(actor, element));
  if (!model) throw new Refusal("Sheet.itemGone");
  return model;
}

/** It never takes rounds away. */
async function reload({ parent, label }: WeaponModel): Promise<void> {
  const count = (field: string) => Number(pendingValue(parent, `system.ammunition.${field}`));
  if (!count("max")) throw new Refusal("Sheet.noMagazine", { item: label });
  if (count("value") < count("max")) await setField(parent, "system.ammunition.value", count("max"));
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
    pickItem({ dataset }) {
      const kind = actor.ruleset.items[dataset.itemKind ?? ""];
      return kind && pickItem(actor, kind);
    },
    inventItem: async (button) => {
      const item = await inventItem(actor, button.dataset.type ?? "gear");
      if (item) openSheet(item);
    },
    deleteItem: (button) => itemAt(owner, button)?.deleteDialog(),
    toggleEquipped(button) {
      const item = itemModelAt(owner, button);
      return item instanceof EquipmentModel && setField(item.parent, EQUIPPED, !pendingValue(item.parent, EQUIPPED));
    },
    reload(button) {
      const item = itemModelAt(owner, button);
      return item instanceof WeaponModel && reload(item);
    },
    finishCreation: () => finishCreation(actor),
    activity(button) {
      const activity = activitiesFor(actor).find(({ id }) => id === button.dataset.key);
      return activity && doActivity(actor, activity);
    },
    reverseEntry: (button) => reverseEntries([{ actor, id: keyAt(button) }]),
  };
}
