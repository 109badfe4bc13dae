import { reload } from "../actions/reload.ts";
import { leadsWithAction, useItem } from "../actions/use-item.ts";
import { CompendiumBrowser } from "../browser/browser.ts";
import type { ActorModel } from "../characters/actor.ts";
import { finishCreation } from "../characters/finish-creation.ts";
import { listedSkill } from "../characters/skill-list.ts";
import { rollCheck, rollItem } from "../checks/roll.ts";
import { setCondition } from "../conditions/set-condition.ts";
import { actorWrites } from "../history/actor-writes.ts";
import { pendingValue, setField } from "../history/steps.ts";
import { addItem, inventItem } from "../items/add-item.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { activitiesFor, doActivity } from "../ledger/activities.ts";
import { reverseEntries } from "../ledger/reverse.ts";
import { openSheet } from "../platform/documents.ts";
import { keyAt, type Handlers } from "../platform/dom.ts";
import { Refusal } from "../platform/notify.ts";
import { askToPay, receiversFor } from "../trade/trade-forms.ts";

const EQUIPPED = "system.equipped";

export function itemAt(actor: Actor.Implementation, element: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

export function itemModelAt(actor: Actor.Implementation, element: HTMLElement): ItemModel {
  const model = itemModel(itemAt(actor, element));
  if (!model) throw new Refusal("Sheet.itemGone");
  return model;
}

/** What an owner's clicks on an actor's sheet do. */
export function actorHandlers(actor: ActorModel): Handlers {
  const owner = actor.parent;
  return {
    roll(button, { shiftKey, detail }) {
      const item = itemModel(itemAt(owner, button));
      const options = { dialog: !shiftKey };
      if (item && leadsWithAction(item)) return detail <= 1 && useItem(item, options);
      return item ? rollItem(item, options) : rollCheck(actor, keyAt(button), options);
    },
    use: (button, { shiftKey, detail }) =>
      detail <= 1 && useItem(itemModelAt(owner, button), { action: Number(button.dataset.value), dialog: !shiftKey }),
    pay: () => askToPay(actor, receiversFor(actor, false)),
    addSkill(button) {
      const skill = listedSkill(actor.ruleset, keyAt(button)) ?? itemModelAt(owner, button);
      return addItem(actor, skill.parent);
    },
    pickItem: (button) => CompendiumBrowser.show({ actor: owner, kind: button.dataset.itemKind }, button),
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
    setCondition: (button, { detail }) =>
      detail <= 1 &&
      actorWrites.run(owner.uuid, () => setCondition(owner, keyAt(button), button.ariaPressed !== "true")),
    finishCreation: () => finishCreation(actor),
    activity(button) {
      const activity = activitiesFor(actor).find(({ id }) => id === button.dataset.key);
      return activity && doActivity(actor, activity);
    },
    reverseEntry: (button) => reverseEntries([{ actor, id: keyAt(button) }]),
  };
}
