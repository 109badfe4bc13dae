import { isTakenOff } from "../items/equipment-list.ts";
import { copyOf, type ItemData, packItems, sourceOf } from "../platform/documents.ts";
import { Setting, switchSetting } from "../platform/settings.ts";
import { allRulesets, packName, type Ruleset, rulesetOfType } from "./ruleset.ts";

export const ALL_RULESETS = "all";

/** Decides what the create dialogs and the compendium list offer. It hides, and never deletes. */
export function rulesetSetting(): Setting<string> {
  const ids = allRulesets().map(({ id }) => id);
  const labels = Object.fromEntries(ids.map((id) => [id, `${id}.name`]));
  return new Setting("ruleset", ALL_RULESETS, { kind: "select", choices: [ALL_RULESETS, ...ids], labels });
}

/** Set once the GM has answered the question of the first launch. */
export const introduced = switchSetting("introduced");

export function offeredRulesets(): Ruleset[] {
  const chosen = allRulesets().filter(({ id }) => id === rulesetSetting().value);
  return chosen.length ? chosen : allRulesets();
}

export function rulesetWithLines(among = offeredRulesets()): Ruleset | undefined {
  return among.find(({ readNpcLines }) => readNpcLines);
}

/** Leaves out the types of rulesets that the world does not play. Shared types and those of modules stay. */
export function offeredTypes(types: readonly string[]): string[] {
  const offered = offeredRulesets();
  return types.filter((type) => {
    const ruleset = rulesetOfType(type);
    return ruleset ? offered.includes(ruleset) : type !== "base";
  });
}

export const LIST_TYPES = { skills: "Skill", weapons: "Weapon", armour: "Armour" } as const;
export type ListKind = keyof typeof LIST_TYPES;

export interface CampaignItem {
  data: ItemData;
  /** Missing while it is only in the system's pack. */
  item?: Item.Implementation;
}

type EquipmentKind = Exclude<ListKind, "skills">;

/** The world's own weapons or armour, and the pack's entries that they do not replace. */
export async function knownEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  const type = ruleset.id + LIST_TYPES[kind];
  const own = game.items.contents.filter((item) => item.type === type).map((item) => ({ data: sourceOf(item), item }));
  const replaced = new Set(own.map(({ data }) => data.system?.key));
  const shipped = (await packItems(packName(ruleset, kind))).map((item) => ({ data: copyOf(item) }));
  const all = [...own, ...shipped.filter(({ data }) => !replaced.has(data.system?.key))];
  return all.sort((a, b) => a.data.name.localeCompare(b.data.name));
}

/** The weapons or armour on the campaign's list. */
export async function campaignEquipment(ruleset: Ruleset, kind: EquipmentKind): Promise<CampaignItem[]> {
  return (await knownEquipment(ruleset, kind)).filter(({ data }) => !isTakenOff(data.type, data.system?.key));
}
