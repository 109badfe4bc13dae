import { copyOf, draftItem, packItems, type ItemData } from "../platform/documents.ts";
import { dataSetting, type Setting } from "../platform/settings.ts";
import { packName, type Ruleset } from "./ruleset.ts";
import { SkillModel } from "./skill.ts";

/** The campaign's own list once the GM has edited it. Until then `skills` is null and the pack stands in. */
export function skillListSetting({ id }: Ruleset): Setting<{ skills: ItemData[] | null }> {
  return dataSetting<{ skills: ItemData[] | null }>(`${id}SkillList`, { skills: null });
}

const loaded = new Map<Ruleset, Map<string, SkillModel>>();

/** Call before anything that may need a skill which the actor does not hold. */
export async function loadSkillList(ruleset: Ruleset): Promise<SkillModel[]> {
  if (!loaded.has(ruleset)) {
    const own = skillListSetting(ruleset).value.skills;
    const data = own ?? (await packItems(packName(ruleset, "skills"))).toSorted((a, b) => a.sort - b.sort).map(copyOf);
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

/** Null goes back to the system's own list. */
export function saveSkillList(ruleset: Ruleset, skills: ItemData[] | null): Promise<void> {
  return skillListSetting(ruleset).set({ skills });
}
