import { rulesetName } from "../contract/names.ts";
import { dataOfKind } from "../contract/registry.ts";
import { askToRemove } from "../forms/ask-to-remove.ts";
import { textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { actorWrites } from "../history/actor-writes.ts";
import { adjustField } from "../history/steps.ts";
import { copyOf, createItems, draftItem, type ItemData, requireId, withValues } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t, typeLabel } from "../platform/text.ts";
import { publicName } from "../platform/tokens.ts";
import { EquipmentModel, GearModel } from "./equipment.ts";
import type { HolderModel } from "./holder.ts";
import { itemModel, ItemModel } from "./item.ts";
import { isSameItem } from "./same-item.ts";

type Added = Promise<Item.Implementation | null>;

function heldTwin(actor: HolderModel, data: ItemData): ItemModel | undefined {
  const identity = itemModel(draftItem(data))?.identity;
  return identity
    ? actor.itemsOf(ItemModel).find((held) => held.parent.type === data.type && held.identity === identity)
    : undefined;
}

function refuseTwin(actor: HolderModel, data: ItemData): void {
  const twin = heldTwin(actor, data);
  if (twin) throw new Refusal("Drop.held", { actor: actor.parent.name, item: twin.label });
}

async function askAboutItem(actor: HolderModel, data: ItemData): Promise<ItemData | null> {
  const model = itemModel(draftItem(data));
  if (!model?.dropControls(actor.parent).length) return data;
  const answers = await ask({
    title: model.label,
    rulesetId: actor.ruleset?.id,
    confirm: { label: t("Drop.add"), icon: "fa-plus" },
    controls: () => model.dropControls(actor.parent),
    preview(values) {
      const answered = withValues(data, values);
      itemModel(draftItem(answered))?.requireAnswers?.();
      refuseTwin(actor, answered);
      return {};
    },
  });
  return answers && withValues(data, answers);
}

function place(actor: HolderModel, data: ItemData): Added {
  const owner = actor.parent;
  return actorWrites.run(owner.uuid, async () => {
    const draft = itemModel(draftItem(data));
    if (draft instanceof EquipmentModel) {
      const stack = actor.itemsOf(EquipmentModel).find((held) => isSameItem(held.parent, draft.parent));
      if (stack) {
        await adjustField(stack.parent, "system.quantity", draft.quantity);
        return stack.parent;
      }
    } else refuseTwin(actor, data);
    const replaced = draft?.replaces?.(owner) ?? [];
    const kin = actor.itemsOf(ItemModel).findLast((held) => held.parent.type === data.type && held.key === draft?.key);
    const sort = kin
      ? kin.parent.sort + 1
      : Math.max(0, ...owner.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const [created] = await createItems(owner, [{ ...data, sort }]);
    if (created && replaced.length) await owner.deleteEmbeddedDocuments("Item", replaced.map(requireId));
    return created ?? null;
  });
}

/** Refuses an item of another ruleset. */
export function requireFit({ ruleset, parent }: HolderModel, item: ItemModel): void {
  if (!item.ruleset || !ruleset || item.ruleset === ruleset) return;
  const rulesets = { theirs: rulesetName(item.ruleset.id), ours: rulesetName(ruleset.id) };
  throw new Refusal("Drop.otherRuleset", { item: item.parent.name, actor: publicName(parent), ...rulesets });
}

/** Gives an actor a copy of an item, ready for use. Equipment that it already has, alike in every way, is stacked. */
export async function addItem(actor: HolderModel, item: Item.Implementation, { asksToReplace = true } = {}): Added {
  const model = itemModel(item);
  if (model) requireFit(actor, model);
  const readied = model instanceof EquipmentModel && !(model instanceof GearModel) ? { "system.equipped": true } : {};
  const copy = withValues(copyOf(item), readied);
  const replaced = asksToReplace ? (model?.replaces?.(actor.parent) ?? []) : [];
  const held = replaced.map(({ name }) => name).join(", ");
  const details = { actor: actor.parent.name, held, item: item.name };
  if (held && !(await askToRemove("replaced", details, actor.ruleset?.id))) return null;
  const data = await askAboutItem(actor, copy);
  return data && place(actor, data);
}

/** Asks for a name first, because the item's lasting key is made from it. */
export async function inventItem(actor: HolderModel, type: string, system = {}): Added {
  const kind = typeLabel({ documentName: "Item", type });
  const dataFor = (name: string): ItemData => {
    const kind = Object.values(actor.ruleset?.items ?? {}).find((each) => each.type === type);
    const data = dataOfKind(kind ?? { type }, name, system);
    return withValues(data, { "system.key": itemModel(draftItem(data))?.accept("system.key", "") });
  };
  const values = await ask({
    title: t("Sheet.newItem", { kind }),
    rulesetId: actor.ruleset?.id,
    confirm: { label: t("Drop.add"), icon: "fa-plus" },
    controls: () => [{ kind: "text", name: "name", label: t("Sheet.name"), value: "" }],
    preview(entered) {
      const name = textIn(entered, "name");
      if (!name) throw new Refusal("Drop.nameItem");
      refuseTwin(actor, dataFor(name));
      return {};
    },
  });
  return values && place(actor, dataFor(textIn(values, "name")));
}
