import { clamp } from "../core/numbers.ts";
import { NUMBER_RANGE, optionalInteger, requireInteger } from "../core/problems.ts";
import type { Ability } from "./grid.ts";
import { WOUND_COUNTS } from "./wounds.ts";

/** A GM may give a huge bonus, to mean "immune" or "no cap". */
const AMOUNTS = { ...NUMBER_RANGE, min: 0 };

/** An offense total set against a defence total. */
export interface Clash {
  total: number;
  defence: number;
}

export interface Wounding {
  hit: boolean;
  margin: number;
  track: Ability;
  wounds: number;
  /** The cap held the wounds down. */
  capped: boolean;
}

/** Wounds by margin, as weapons, words and spells all deal them. */
export function harmByMargin(clash: Clash, track: Ability, cap?: number | null, reduction = 0): Wounding {
  const margin = requireInteger("total", clash.total) - requireInteger("defence", clash.defence);
  const through = margin - requireInteger("reduction", reduction, AMOUNTS);
  const max = Math.min(optionalInteger("cap", cap, AMOUNTS) ?? Infinity, WOUND_COUNTS.max);
  return { hit: margin >= 0, margin, track, wounds: clamp(through, { min: 0, max }), capped: through > max };
}

export interface Attack extends Clash {
  cap: number;
  lethal: boolean;
  reduction: number;
  /** The literal reading, in which a miss also gives a Strength wound. */
  missesTire?: boolean;
}

export interface AttackOutcome extends Wounding {
  /** Nothing got through, so the wound is the one Strength wound of a blow withstood. */
  glancing: boolean;
}

export function resolveAttack(attack: Attack): AttackOutcome {
  const harm = harmByMargin(attack, attack.lethal ? "con" : "str", attack.cap, attack.reduction);
  const glancing = harm.wounds === 0 && (harm.hit || attack.missesTire === true);
  return glancing ? { ...harm, track: "str", wounds: 1, glancing } : { ...harm, glancing };
}
