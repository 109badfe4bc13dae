import { d20 } from "../core/d20.ts";
import type { D20Check } from "../core/d20.ts";
import type { Odds } from "../core/mechanic.ts";
import { requireInteger } from "../core/problems.ts";
import type { Warning } from "../core/problems.ts";
import { harmByMargin } from "./attack.ts";
import type { Clash, Wounding } from "./attack.ts";
import type { Character } from "./character.ts";
import { disciplineKey } from "./grid.ts";
import type { Ability } from "./grid.ts";
import { LEVELS } from "./ranks.ts";

export const MAGIC_KINDS = ["arcane", "divine", "bardic"] as const;
export type MagicKind = (typeof MAGIC_KINDS)[number];

export const CASTING_ABILITIES = { arcane: "int", divine: "wis", bardic: "cha" } as const;

export const SPELL_LEVELS = { min: 0, max: 20 } as const;

/** From worst to best. A strained casting works, at a price. */
export const CASTING_GRADES = ["failed", "strained", "clean"] as const;
export type CastingGrade = (typeof CASTING_GRADES)[number];

export function spellDifficulty(spellLevel: number, fullEffect = false): number {
  return 10 + 2 * requireInteger("spellLevel", spellLevel, SPELL_LEVELS) + (fullEffect ? 10 : 0);
}

export interface Casting {
  /** The use check's total. */
  total: number;
  difficulty: number;
  casterLevel: number;
}

export interface CastingOutcome {
  grade: CastingGrade;
  works: boolean;
  /** Wounds to the casting ability. */
  cost: number;
}

function lowestThatWorks({ difficulty, casterLevel }: Omit<Casting, "total">): number {
  return requireInteger("difficulty", difficulty) - requireInteger("casterLevel", casterLevel, LEVELS);
}

export function resolveCasting(casting: Casting): CastingOutcome {
  const works = requireInteger("total", casting.total) >= lowestThatWorks(casting);
  if (casting.total >= casting.difficulty) return { grade: "clean", works, cost: 0 };
  return { grade: works ? "strained" : "failed", works, cost: 1 };
}

export function castingOdds(check: D20Check, casting: Omit<Casting, "total">): Odds<CastingGrade> {
  const against = (target: number) => d20.odds({ ...check, target }).grades;
  const clean = against(casting.difficulty).success;
  const { success: works, failure: failed } = against(lowestThatWorks(casting));
  return { grades: { failed, strained: works - clean, clean } };
}

/** The chance that a spell both works and hits. One die that serves for both need only pass the harder test. */
export function chanceOfBoth(works: number, hits: number, sharesDie: boolean): number {
  return sharesDie ? Math.min(works, hits) : works * hits;
}

export interface SpellAttack extends Clash {
  track: Ability;
  /** The caster's level, when the spell has no cap of its own. */
  cap?: number | null;
  casterLevel: number;
  /** For a spell cast at full effect, the wounds that would fill the target's track. */
  fill?: number;
}

export function resolveSpellAttack(attack: SpellAttack): Wounding {
  const harm = harmByMargin(attack, attack.track, attack.cap ?? attack.casterLevel);
  return attack.fill === undefined || !harm.hit ? harm : { ...harm, wounds: attack.fill, capped: false };
}

export function castingWarnings(caster: Character, kind: MagicKind): Warning[] {
  return caster.disciplines.includes(disciplineKey(CASTING_ABILITIES[kind], "use"))
    ? []
    : [{ code: `${kind}Untrained` }];
}
