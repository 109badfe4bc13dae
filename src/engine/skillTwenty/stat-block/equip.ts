import { subskillKey } from "../../core/keys.ts";
import { stem } from "../../core/spelling.ts";
import { scoresOf } from "../abilities.ts";
import type { Abilities } from "../abilities.ts";
import { SPECIALTY_COUNT } from "../advancement.ts";
import { trains } from "../combat.ts";
import type { Weapon } from "../combat.ts";
import { fullKeyOf, isTrained } from "../skills.ts";
import type { Skill } from "../skills.ts";
import { hasBudget } from "../tiers.ts";
import { isWeapon, lineSkill } from "./stat-block.ts";
import type { LineItem, LineSkill, LineWeapon, StatBlock } from "./stat-block.ts";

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
      kin.find((entry) => subskill && stem(entry.name) === stem(subskill)) ??
      kin.find((entry) => trains({ key, subskill }, entry));
    return weapon ? [{ ...weapon, subskill }] : [];
  });
}

/** The skills that are of no use without a weapon. */
const WEAPON_SKILLS = { melee: "meleeWeapons", ranged: "rangedWeapons" } as const;
const GUN = /gun|rifle|pistol|revolver|musket|carbine|firearm|cannon|laser|blaster|\d/i;
const BEAM = /laser/i;

/** House rule: a weapon that the campaign lacks is as good as a sword, a bow or a rifle. */
export function standIn(name: string, skills: readonly LineSkill[], given: Partial<Weapon> = {}): LineWeapon {
  const trained = skills.find(({ key, subskill = "" }) => isWeaponSkill(key) && stem(subskill) === stem(name));
  const skill = given.skill ?? trained?.key;
  const isRanged = skill ? skill === WEAPON_SKILLS.ranged : GUN.test(name);
  const reach = given.reach ?? (isRanged ? "ranged" : "melee");
  const isGun = reach === "ranged" && GUN.test(name);
  const solid = isGun ? "firearm" : "primitive";
  return {
    ...{ kind: "weapon", name, quantity: 1, equipped: true, thrown: false, lethal: true, reach },
    skill: skill ?? WEAPON_SKILLS[reach],
    subskill: trained?.subskill ?? name,
    damage: isGun ? "2d6" : "1d6",
    weaponClass: BEAM.test(name) ? "laser" : solid,
  };
}

function isWeaponSkill(key: string): boolean {
  return Object.values<string>(WEAPON_SKILLS).includes(key);
}

/** The weapons that a line's skills bring where it names none for them: the campaign's, and stand-ins for the rest. */
export function broughtWeapons(
  { skills, items = [], noOtherWeapons }: Pick<StatBlock, "skills" | "items" | "noOtherWeapons">,
  armoury: readonly LineItem[],
): { listed: LineWeapon[]; standIns: LineWeapon[] } {
  const named = items.filter(isWeapon);
  const isArmed = (skill: LineSkill) => named.some((weapon) => trains(skill, { ...weapon, label: weapon.name }));
  const unarmed = noOtherWeapons ? [] : skills.filter((skill) => !isArmed(skill));
  const weapons = armoury.filter(isWeapon);
  const unmatched = unarmed.filter(
    (skill) => isWeaponSkill(skill.key) && !matchWeapons({ skills: [skill] }, weapons).length,
  );
  return {
    listed: matchWeapons({ skills: unarmed }, weapons),
    standIns: unmatched.flatMap((skill) => (skill.subskill ? standIn(skill.subskill, [skill]) : [])),
  };
}

/** All that the NPC of a line carries. */
export function itemsOf(block: StatBlock, armoury: readonly LineItem[]): LineItem[] {
  const { listed, standIns } = broughtWeapons(block, armoury);
  return [...listed, ...standIns, ...(block.items ?? [])];
}

/** Those that the line marks, or else a heroic NPC's highest skills. */
export function specialtiesOf({ tier, skills }: Pick<StatBlock, "tier" | "skills">): string[] {
  const marked = skills.filter(({ specialty }) => specialty);
  const highest: LineSkill[] = hasBudget(tier) ? [...skills].sort((a, b) => b.ranks - a.ranks) : [];
  return (marked.length ? marked : highest.slice(0, SPECIALTY_COUNT)).map(fullKeyOf);
}

function fingerprint(item: LineItem): string {
  return JSON.stringify(Object.entries(item).sort(([a], [b]) => a.localeCompare(b)));
}

function haveSame(first: readonly string[], second: readonly string[]): boolean {
  return JSON.stringify(first.toSorted()) === JSON.stringify(second.toSorted());
}

/** The shortest way to write these items that reads back as just them. */
function withItems(block: StatBlock, held: readonly LineItem[], armoury: readonly LineItem[]): StatBlock {
  const implied = broughtWeapons(block, armoury).listed.map(fingerprint);
  const naming = (items: readonly LineItem[]) => (items.length ? { ...block, items: [...items] } : block);
  const short = [naming(held.filter((item) => !implied.includes(fingerprint(item)))), naming(held)].find((candidate) =>
    haveSame(itemsOf(candidate, armoury).map(fingerprint), held.map(fingerprint)),
  );
  return short ?? { ...naming(held), noOtherWeapons: true };
}

/** A stored NPC as a line tells it, ready for `formatStatBlock`. */
export function statBlockOf(
  npc: Pick<StatBlock, "name" | "tagline" | "tier" | "items"> & { abilities: Abilities; skills: readonly Skill[] },
  armoury: readonly LineItem[] = [],
): StatBlock {
  const { name, tagline, tier, items } = npc;
  const trained = npc.skills.filter(isTrained);
  const plain = trained.map(({ key, subskill, ranks, grantedRanks }) =>
    lineSkill({ key, subskill, ranks: ranks + grantedRanks }),
  );
  const specialties = trained.filter(({ specialty }) => specialty).map(fullKeyOf);
  const skills = haveSame(specialties, specialtiesOf({ tier, skills: plain }))
    ? plain
    : plain.map((skill) => (specialties.includes(fullKeyOf(skill)) ? { ...skill, specialty: true } : skill));
  const block = { name, ...(tagline ? { tagline } : {}), tier, abilities: scoresOf(npc.abilities), skills };
  return items ? withItems(block, items, armoury) : block;
}
