import { totalOf, withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import { abilityPart } from "./abilities.ts";
import type { Ability } from "./abilities.ts";
import { bonusParts } from "./bonuses.ts";
import type { Subject } from "./bonuses.ts";
import { ATTACK_KINDS } from "./character.ts";
import type { AttackKind, Character, Save } from "./character.ts";

export const SAVE_ABILITIES: Record<Save, Ability> = { fortitude: "con", reflex: "dex", will: "wis" };
export const ATTACK_ABILITIES: Record<AttackKind, Ability> = { melee: "str", ranged: "dex" };
export const INITIATIVE_ABILITY: Ability = "wis";

const BASE: Part = { key: "base", value: 10 };

function partsOf(character: Character, ability: Ability, subject: Subject): Part[] {
  return withoutZeros([abilityPart(character.scores, ability), ...bonusParts(character, subject)]);
}

export function saveParts(character: Character, save: Save, ability = SAVE_ABILITIES[save]): Part[] {
  return partsOf(character, ability, { statistic: "save", key: save });
}

export function initiativeParts(character: Character, ability = INITIATIVE_ABILITY): Part[] {
  return partsOf(character, ability, { statistic: "initiative" });
}

export function hitPointParts(character: Character): Part[] {
  return [BASE, ...partsOf(character, "con", { statistic: "hitPoints" })];
}

/** The target number to hit the character. `attacker` is an id that a feat such as Dodge may have named. */
export function defenceParts(character: Character, attacker?: string): Part[] {
  return [BASE, ...partsOf(character, "dex", { statistic: "defence", key: attacker })];
}

export function attackParts(character: Character, kind: AttackKind, ability = ATTACK_ABILITIES[kind]): Part[] {
  const extra = { key: "baseAttack", value: character.extras.baseAttack };
  return withoutZeros([...partsOf(character, ability, { statistic: "attack", key: kind }), extra]);
}

/** The background's bonus to one kind of attack or, with no kind given, the better of the two. */
export function baseAttackBonus(character: Character, kind?: AttackKind): number {
  const withoutFeats = { ...character, feats: [] };
  const kinds = kind ? [kind] : ATTACK_KINDS;
  const bonuses = kinds.map((key) => totalOf(bonusParts(withoutFeats, { statistic: "attack", key })));
  return Math.max(...bonuses) + character.extras.baseAttack;
}
