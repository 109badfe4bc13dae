import { oneLine, squash } from "../../core/spelling.ts";
import { WEAPON_CLASSES } from "../combat.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { TIERS } from "../tiers.ts";
import { findItem } from "./stat-block.ts";
import type { LineArmour, LineItem, LineWeapon } from "./stat-block.ts";
import { ABILITY_WORD, quoted, skillNamed, withoutBrackets } from "./words.ts";

function weaponDetails(weapon: LineWeapon, usual: LineWeapon | undefined, list: readonly SkillDefinition[]): string[] {
  const { damage, weaponClass, reach, thrown, lethal, skill, subskill } = weapon;
  const skillName = list.find(({ key }) => key === skill)?.name ?? skill;
  const label = withoutBrackets(subskill ? `${skillName}: ${subskill}` : skillName);
  return [
    damage !== usual?.damage && damage,
    weaponClass !== usual?.weaponClass && weaponClass,
    reach !== usual?.reach && reach,
    thrown !== (usual?.thrown ?? false) && (thrown ? "thrown" : "not thrown"),
    lethal !== (usual?.lethal ?? true) && (lethal ? "lethal" : "nonlethal"),
    (skill !== usual?.skill || subskill !== usual.subskill) && `for ${label}`,
  ].filter((detail) => detail !== false);
}

function armourDetails({ defence }: LineArmour, usual: LineArmour | undefined): string[] {
  return WEAPON_CLASSES.filter((against) => defence[against] !== usual?.defence[against]).map(
    (against) => `${against} ${defence[against] < 0 ? "" : "+"}${defence[against]}`,
  );
}

function ownDetails(item: LineItem, list: readonly SkillDefinition[], armoury: readonly LineItem[]): string[] {
  const named = findItem(armoury, item.name);
  if (item.kind === "gear") return named ? ["gear"] : [];
  // Where a weapon and a suit share a name, only the details can tell which is meant.
  if (item.kind === "armour") return armourDetails(item, named?.kind === item.kind ? named : undefined);
  const usual = named?.kind === item.kind ? named : undefined;
  return weaponDetails(item, usual, list);
}

/** An item's name, and in brackets how it differs from the campaign's item of that name. */
export function formatItem(item: LineItem, list: readonly SkillDefinition[], armoury: readonly LineItem[]): string {
  const name = oneLine(item.name);
  const details = [
    ...(item.quantity === 1 ? [] : [`x${item.quantity}`]),
    ...(item.equipped === (item.kind !== "gear") ? [] : [item.equipped ? "equipped" : "stowed"]),
    ...ownDetails(item, list, armoury),
  ];
  if (details.length) return `${quoted(name)} (${details.join(", ")})`;
  const isMistakable = ABILITY_WORD.test(name) || TIERS.some((tier) => tier === squash(name)) || skillNamed(name, list);
  const isPlain = /^\p{L}[\p{L} ]*$/u.test(name) && findItem(armoury, name)?.name === name && !isMistakable;
  return isPlain ? name : quoted(name);
}
