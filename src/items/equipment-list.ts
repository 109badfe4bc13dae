import { isOfKind, rulesetOf } from "../contract/registry.ts";
import type { Kind, ListKind, Ruleset } from "../contract/ruleset.ts";
import { copyOf, type ItemData, sourceOf } from "../platform/documents.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
import { compareText } from "../platform/text.ts";
import { shippedItems } from "./kinds.ts";

interface Step {
  entry: string;
  isOff: boolean;
}

/** The weapons and armour that the GM took off the campaign's lists, each as `type.key`. No item is deleted for it. */
export const equipmentTakenOff = new SharedSetting<{ entries: string[] }, Step>(
  "equipmentTakenOff",
  { entries: [] },
  ({ entries }, { entry, isOff }) => ({
    entries: [...entries.filter((other) => other !== entry), ...(isOff ? [entry] : [])],
  }),
);

/** Games share their types, so their entries also name the game. */
function entryFor({ type, system }: { type: string; system?: unknown }, key: unknown): string {
  const marks = Object.values(rulesetOf({ type, system })?.items.weapons.system ?? {});
  return [type, ...marks, key].map(String).join(".");
}

export function isTakenOff(kind: { type: string; system?: unknown }, key: unknown): boolean {
  return equipmentTakenOff.value.entries.includes(entryFor(kind, key));
}

export function setTakenOff(kind: Kind, keys: readonly string[], isOff: boolean): Promise<void> {
  return equipmentTakenOff.edit(keys.map((key) => ({ entry: entryFor(kind, key), isOff })));
}

export interface CampaignItem {
  data: ItemData;
  /** Missing while it is only in the system's pack. */
  item?: Item.Implementation;
}

type EquipmentKind = Exclude<ListKind, "skills">;

/** The world's own weapons or armour, and the pack's entries that they do not replace. */
export async function knownEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  const own = game.items.contents
    .filter((item) => isOfKind(item, ruleset.items[kind]))
    .map((item) => ({ data: sourceOf(item), item }));
  const replaced = new Set(own.map(({ data }) => data.system?.key));
  const shipped = (await shippedItems(ruleset.items[kind])).map((item) => ({ data: copyOf(item) }));
  const all = [...own, ...shipped.filter(({ data }) => !replaced.has(data.system?.key))];
  return all.sort((a, b) => compareText(a.data.name, b.data.name));
}

/** The weapons or armour on the campaign's list. */
export async function campaignEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  return (await knownEquipment(ruleset, kind)).filter(({ data }) => !isTakenOff(data, data.system?.key));
}
