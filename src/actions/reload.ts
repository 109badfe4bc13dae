import { CardModel } from "../cards/card.ts";
import { isAuthorsOwn, recordPendingSteps, undoOwnStep } from "../cards/pending-steps.ts";
import { ownerOf } from "../characters/owner.ts";
import { checksInTurn, visibilityOf } from "../checks/roll.ts";
import { byRule } from "../engine/core/changes.ts";
import { reloadRule } from "../engine/core/goods.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import { storedField } from "../history/changes.ts";
import { historyOf } from "../history/history.ts";
import { type PendingStep, pendingValue, setField } from "../history/steps.ts";
import { GearModel, WeaponModel } from "../items/equipment.ts";
import { itemModel } from "../items/item.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, requireId } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { text } from "../platform/fields.ts";
import { postCard, speakerFor } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

/** A weapon filled from what its owner carries. */
export class ReloadCard extends withFields(CardModel, () => ({
  actor: text(),
  /** The ids of the weapon and of the gear that it draws on, and their names. */
  weapon: text(),
  source: text(),
  label: text(),
  sourceName: text(),
})) {
  protected get template(): string {
    return "chat/reload";
  }

  get #stepId(): string {
    return `${this.parent.id ?? ""}-reload`;
  }

  override sources(): string[] {
    return [this.actor];
  }

  override pendingSteps(): PendingStep[] {
    const actor = findActor(this.actor);
    if (!actor || !isAuthorsOwn(this.parent, actor) || historyOf(actor).step(this.#stepId)) return [];
    const [weapon, source] = [this.weapon, this.source].map((id) => itemModel(actor.items.get(id)));
    if (!(weapon instanceof WeaponModel && source instanceof GearModel)) return [];
    const fields = [storedField(weapon, "ammunition.value"), storedField(source, "quantity")];
    return [{ actor, id: this.#stepId, draft: { changes: [byRule(reloadRule, fields, weapon.ammunition.max)] } }];
  }

  override undo(): Promise<void> {
    return undoOwnStep(this.parent, this.actor, this.#stepId);
  }

  protected context() {
    const actor = findActor(this.actor);
    const step = actor && historyOf(actor).step(this.#stepId);
    const [loaded] = actor ? historyOf(actor).madeBy(this.#stepId) : [];
    const details = {
      item: this.label,
      source: this.sourceName,
      count: Number(loaded?.after) - Number(loaded?.before),
    };
    return {
      title: t("Reload.title", details),
      text: loaded ? t("Reload.taken", details) : "",
      isUndone: step?.undone,
      mayUndo: actor?.isOwner && step?.undone === false,
    };
  }

  protected override handlers(): Handlers {
    return { ...super.handlers(), undoUse: () => this.undo() };
  }

  toText(): string {
    const { title, text } = this.context();
    return `${this.parent.alias}: ${title}. ${text}`;
  }
}

/** It never takes rounds out of the weapon. */
export function reload(weapon: WeaponModel): Promise<void> {
  const { parent: item, label, ammunition } = weapon;
  const owner = ownerOf(weapon);
  return checksInTurn.run(owner.parent.uuid, async () => {
    const count = (field: string) => Number(pendingValue(item, `system.ammunition.${field}`));
    if (!count("max")) throw new Refusal("Sheet.noMagazine", { item: label });
    if (count("value") >= count("max")) return;
    if (!ammunition.source) return setField(item, "system.ammunition.value", count("max"));

    const carried = owner.itemsOf(GearModel).filter(({ key }) => key === ammunition.source);
    const source = carried.find(({ parent }) => Number(pendingValue(parent, "system.quantity")) > 0);
    if (!source)
      throw new Refusal("Reload.noneCarried", {
        name: owner.parent.name,
        source: carried[0]?.label ?? nameFromKey(ammunition.source),
      });
    const system = {
      actor: owner.parent.uuid,
      weapon: requireId(item),
      source: requireId(source.parent),
      label,
      sourceName: source.label,
    };
    const card = {
      type: "reload",
      system,
      title: t("Reload.title", { item: label }),
      speaker: speakerFor(owner.parent),
    };
    await recordPendingSteps(await postCard<ReloadCard>(card, visibilityOf(owner.parent, {})));
  });
}
