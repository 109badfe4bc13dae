import { TOUGHNESSES } from "../core/creation.ts";
import type { Toughness } from "../core/creation.ts";
import { recordOf } from "../core/numbers.ts";
import { requireChoice } from "../core/problems.ts";
import { ABILITIES } from "./abilities.ts";
import type { Scores } from "./abilities.ts";
import type { AttackKind } from "./character.ts";
import { ATTACK_ABILITIES } from "./statistics.ts";

export interface QuickNpc {
  scores: Scores;
  /** The points in each of its few skills. */
  points: number;
  /** Stands in for a background. */
  bonuses: { attack?: number; defence?: number; hitPoints?: number };
  diesAtZero: boolean;
}

const VETERAN = { attack: 2, defence: 2, hitPoints: 4 };

const TEMPLATES = {
  weak: { attack: 10, con: 8, others: 10, points: 2, bonuses: {}, diesAtZero: true },
  average: { attack: 14, con: 12, others: 10, points: 3, bonuses: {}, diesAtZero: true },
  strong: { attack: 16, con: 14, others: 12, points: 5, bonuses: VETERAN, diesAtZero: false },
} as const;

/** A house rule: the text makes only player characters. */
export function quickNpc(toughness: Toughness, kind: AttackKind = "melee"): QuickNpc {
  const { attack, con, others, ...rest } = TEMPLATES[requireChoice("toughness", toughness, TOUGHNESSES)];
  return { scores: { ...recordOf(ABILITIES, () => others), con, [ATTACK_ABILITIES[kind]]: attack }, ...rest };
}
