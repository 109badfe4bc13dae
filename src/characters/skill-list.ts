import { findRuleset } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { shippedItems } from "../items/kinds.ts";
import { copyOf, draftItem, sourceOf, type ItemData } from "../platform/documents.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
import { markedAsListed } from "./skill-definition.ts";
import { listAfter, type SkillListStep, type StoredSkillList } from "./skill-list-steps.ts";
import { SkillModel } from "./skill.ts";

type SkillListSetting = SharedSetting<StoredSkillList, SkillListStep>;

const settings = new Map<string, SkillListSetting>();
const shipped = new WeakMap<Ruleset, ItemData[]>();
const loaded = new WeakMap<Ruleset, Map<string, SkillModel>>();

/** Every write to a campaign's skills is an `edit` of this setting. */
export function skillListSetting(ruleset: Ruleset): SkillListSetting {
  const after = async (list: StoredSkillList, step: SkillListStep) =>
    listAfter(list, step, await shippedSkills(findRuleset(ruleset.id) ?? ruleset));
  const setting = settings.get(ruleset.id) ?? new SharedSetting(`${ruleset.id}SkillList`, { skills: null }, after);
  settings.set(ruleset.id, setting);
  return setting;
}

/** The system's own list. */
export async function shippedSkills(ruleset: Ruleset): Promise<ItemData[]> {
  const skills = shipped.get(ruleset) ?? (await shippedItems(ruleset.items.skills)).map(copyOf);
  shipped.set(ruleset, skills);
  return skills;
}

function asListed(entry: ItemData): ItemData {
  const draft = draftItem(entry);
  const skill: unknown = draft.system;
  return skill instanceof SkillModel ? markedAsListed(sourceOf(draft), skill.personalFields) : entry;
}

/** Call before anything that may need a skill which the actor does not hold. */
export async function loadSkillList(ruleset: Ruleset): Promise<SkillModel[]> {
  if (!loaded.has(ruleset)) {
    // What stands in for a missing game, or for an old edition of one, has no list of the campaign's.
    const own = () => (ruleset.id === ruleset.edition ? null : skillListSetting(ruleset).value.skills);
    const fallback = own() ? [] : await shippedSkills(ruleset);
    // The list may have been edited while the pack was loading.
    const data = own()?.map(asListed) ?? (ruleset.edition ? fallback.map(asListed) : fallback);
    const skills = data.map((entry): unknown => draftItem(entry).system).filter((model) => model instanceof SkillModel);
    loaded.set(ruleset, new Map(skills.map((skill) => [skill.fullKey, skill])));
  }
  return listedSkills(ruleset);
}

/** Empty until the list has been loaded. */
export function listedSkills(ruleset: Ruleset): SkillModel[] {
  return [...(loaded.get(ruleset)?.values() ?? [])];
}

export function listedSkill(ruleset: Ruleset, key: string): SkillModel | undefined {
  return loaded.get(ruleset)?.get(key);
}

export function forgetSkillList(ruleset: Ruleset): void {
  loaded.delete(ruleset);
}

/** For when the packs have changed, as they do once a translation has loaded. */
export function forgetShippedSkills(ruleset: Ruleset): void {
  shipped.delete(ruleset);
  forgetSkillList(ruleset);
}

export function saveSkillList(ruleset: Ruleset, skills: ItemData[]): Promise<void> {
  return skillListSetting(ruleset).edit([{ kind: "replace", skills }]);
}
