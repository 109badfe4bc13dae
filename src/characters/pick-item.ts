import { isOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { ask } from "../forms/form-dialog.ts";
import { addItem } from "../items/add-item.ts";
import type { HolderModel } from "../items/holder.ts";
import type { ItemModel } from "../items/item.ts";
import { type Shelf, shippedItems } from "../items/kinds.ts";
import { withWorldItems } from "../items/offered-items.ts";
import { Refusal } from "../platform/notify.ts";
import { t, textFromHtml, typeLabel } from "../platform/text.ts";
import { loadSkillList } from "./skill-list.ts";

/** The campaign's skill list or the pack, and the world's own items. */
async function onOffer([ruleset, kind]: readonly [Ruleset, Shelf]): Promise<ItemModel[]> {
  const isSkills = kind === ruleset.items.skills;
  const listed = isSkills ? (await loadSkillList(ruleset)).map(({ parent }) => parent) : await shippedItems(kind);
  return withWorldItems(listed, (model): model is ItemModel => !!model && isOfKind(model.parent, kind));
}

/** What a drop does, for those who would sooner choose from a list or cannot drag. */
export async function pickItem(actor: HolderModel, shelves: readonly (readonly [Ruleset, Shelf])[]): Promise<void> {
  const all = (await Promise.all(shelves.map(onOffer))).flat();
  // The world's gear is on every ruleset's shelf.
  const offered = [...new Set(all)].sort((a, b) => a.label.localeCompare(b.label));
  const kind =
    shelves.length > 1 ? t("Store.goods") : typeLabel({ documentName: "Item", type: shelves[0]?.[1].type ?? "" });
  if (!offered.length) throw new Refusal("Drop.nothingToPick", { kind });
  const choices = offered.map(({ label }, value) => ({ value, label }));
  const values = await ask({
    title: t("Drop.pick", { actor: actor.parent.name }),
    rulesetId: actor.ruleset?.id,
    confirm: { label: t("Drop.add"), icon: "fa-plus" },
    controls: () => [{ kind: "select", name: "item", label: kind, value: 0, choices }],
    preview: ({ item }) => ({ lines: textFromHtml(offered[Number(item)]?.description ?? "").split("\n", 1) }),
  });
  const picked = values && offered[Number(values.item)];
  if (picked) await addItem(actor, picked.parent);
}
