import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import { requireInteger } from "../core/problems.ts";
import type { Range, Warning } from "../core/problems.ts";
import { abilityPart } from "./abilities.ts";
import { bonusParts } from "./bonuses.ts";
import type { AttackKind, Character, Feat } from "./character.ts";
import { prerequisiteWarnings } from "./feats.ts";
import { baseAttackBonus } from "./statistics.ts";

export const FOCUS_RANGE: Range = { min: 0, max: 99 };

/** What is added to a weapon's dice. */
export function damageParts(character: Character, kind: AttackKind, strengthOnDamage = false): Part[] {
  const strength = strengthOnDamage && kind === "melee" ? [abilityPart(character.scores, "str")] : [];
  return withoutZeros([...strength, ...bonusParts(character, { statistic: "damage", key: kind })]);
}

/** The feat that lets this kind of attack be traded for damage, if the character has one. */
export function tradingFeat({ feats }: Character, kind: AttackKind): Feat | undefined {
  return feats.find((feat) => feat.tradesAttack && (feat.choice.kind !== "attack" || feat.chosen.includes(kind)));
}

export function focusLimit(character: Character, kind: AttackKind): number {
  return tradingFeat(character, kind) ? Math.max(0, baseAttackBonus(character, kind)) : 0;
}

export interface FocusedHit {
  attack: Part[];
  damage: Part[];
  warnings: Warning[];
}

/** Moves `amount` from the attack roll to the damage. */
export function focusedHit(character: Character, kind: AttackKind, amount: number): FocusedHit {
  if (requireInteger("focus", amount, FOCUS_RANGE) === 0) return { attack: [], damage: [], warnings: [] };
  const feat = tradingFeat(character, kind);
  const limit = focusLimit(character, kind);
  const part = { key: "focusedHit", ...(feat && { name: feat.name }) };
  return {
    attack: [{ ...part, value: -amount }],
    damage: [{ ...part, value: amount }],
    warnings: [
      ...(amount > limit ? [{ code: "overFocusLimit", details: { amount, limit } }] : []),
      ...(feat ? prerequisiteWarnings(character, feat, kind) : []),
    ],
  };
}
