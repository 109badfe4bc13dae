import type { ListKind, Ruleset } from "../contract/ruleset.ts";
import { copyOf, type ItemData, sourceOf } from "../platform/documents.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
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

export function isTakenOff(type: string, key: unknown): boolean {
  return equipmentTakenOff.value.entries.includes(`${type}.${String(key)}`);
}

export function setTakenOff(type: string, keys: readonly string[], isOff: boolean): Promise<void> {
  return equipmentTakenOff.edit(keys.map((key) => ({ entry: `${type}.${key}`, isOff })));
}

export interface CampaignItem {
  data: ItemData;
  /** Missing while it is only in the system's pack. */
  item?: Item.Implementation;
}

type EquipmentKind = Exclude<ListKind, "skills">;

/** The world's own weapons or armour, and the pack's entries that they do not replace. */
export async function knownEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  const { type } = ruleset.items[kind];
  const own = game.items.contents.filter((item) => item.type === type).map((item) => ({ data: sourceOf(item), item }));
  const replaced = new Set(own.map(({ data }) => data.system?.key));
  const shipped = (await shippedItems(ruleset.items[kind])).map((item) => ({ data: copyOf(item) }));
  const all = [...own, ...shipped.filter(({ data }) => !replaced.has(data.system?.key))];
  return all.sort((a, b) => a.data.name.localeCompare(b.data.name));
}

/** The weapons or armour on the campaign's list. */
export async function campaignEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  return (await knownEquipment(ruleset, kind)).filter(({ data }) => !isTakenOff(data.type, data.system?.key));
}
