import { subskillKey } from "../../core/keys.ts";
import { stem } from "../../core/spelling.ts";
import { scoresOf } from "../abilities.ts";
import type { Abilities } from "../abilities.ts";
import { SPECIALTY_COUNT } from "../advancement.ts";
import type { Weapon } from "../combat.ts";
import { fullKeyOf, isTrained } from "../skills.ts";
import type { Skill } from "../skills.ts";
import { hasBudget } from "../tiers.ts";
import { lineSkill } from "./stat-block.ts";
import type { LineSkill, StatBlock } from "./stat-block.ts";

/**
 * A weapon for each weapon skill of the line: the first that uses the skill, or one that the line calls by name, as in
 * "Ranged Weapon (rifle)". That one comes back with the line's subskill, so that the NPC is trained in it.
 */
export function matchWeapons<Entry extends Pick<Weapon, "skill" | "subskill"> & { name: string }>(
  { skills }: Pick<StatBlock, "skills">,
  weapons: readonly Entry[],
): Entry[] {
  return skills.flatMap(({ key, subskill = "" }) => {
    const kin = weapons.filter(({ skill }) => skill === key);
    const weapon =
      kin.find((entry) => subskillKey(key, entry.subskill) === subskillKey(key, subskill)) ??
      kin.find((entry) => subskill && [entry.name, entry.subskill].some((text) => stem(text) === stem(subskill)));
    return weapon ? [{ ...weapon, subskill }] : [];
  });
}

/** A line names no specialties, so a heroic NPC's are its highest skills. */
export function specialtiesOf({ tier, skills }: Pick<StatBlock, "tier" | "skills">): string[] {
  const highest: LineSkill[] = hasBudget(tier) ? [...skills].sort((a, b) => b.ranks - a.ranks) : [];
  return highest.slice(0, SPECIALTY_COUNT).map(fullKeyOf);
}

/** A stored NPC as a line tells it, ready for `formatStatBlock`. */
export function statBlockOf(
  npc: Pick<StatBlock, "name" | "tagline" | "tier"> & { abilities: Abilities; skills: readonly Skill[] },
): StatBlock {
  const { name, tagline, tier } = npc;
  const skills = npc.skills
    .filter(isTrained)
    .map(({ key, subskill, ranks, grantedRanks }) => lineSkill({ key, subskill, ranks: ranks + grantedRanks }));
  return { name, ...(tagline ? { tagline } : {}), tier, abilities: scoresOf(npc.abilities), skills };
}
