import type { QuickNpc } from "../../contract/npcs.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { type Data, draftItem, type ItemData, withSystem } from "../../platform/documents.ts";
import { SkillTwentySkill, SkillTwentyWeapon } from "./items.ts";
import { startingPoints } from "./settings.ts";

export function skillFacts(skills: readonly ItemData[]): SkillTwentySkill["facts"][] {
  const models = skills.map((data): unknown => draftItem(data).system);
  return models.filter((model) => model instanceof SkillTwentySkill).map(({ facts }) => facts);
}

/** The stored form of a stat block. An NPC holds only its ranked skills. */
export function npcData(
  block: engine.StatBlock,
  listed: readonly ItemData[],
  equipment: readonly ItemData[],
): { system: Data; items: ItemData[] } {
  const specialties = engine.specialtiesOf(block);
  const skills = block.skills.flatMap(({ key, subskill = "", ranks }) => {
    const entry = listed.find(({ system }) => system?.key === key);
    const specialty = specialties.includes(engine.fullKeyOf({ key, subskill }));
    return entry ? withSystem(entry, { subskill, ranks, specialty }) : [];
  });
  return {
    system: { tier: block.tier, tagline: block.tagline ?? "", abilities: engine.abilitiesOf(block.abilities) },
    items: [...skills, ...equipment],
  };
}

export function quickNpc({ toughness, skills, weapon, listedSkills }: QuickNpc): { system: Data; items: ItemData[] } {
  const wielded: unknown = weapon && draftItem(weapon).system;
  const attack =
    wielded instanceof SkillTwentyWeapon ? { skill: wielded.skill, subskill: wielded.subskill } : undefined;
  const npc = { name: "", toughness, skills: skillFacts(skills), weapon: attack };
  return npcData(
    engine.quickNpc(npc, skillFacts(listedSkills), startingPoints()),
    listedSkills,
    weapon ? [withSystem(weapon, { equipped: true })] : [],
  );
}
