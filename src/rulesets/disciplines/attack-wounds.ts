import type { Hit } from "../../contract/attack.ts";
import type { Harm, Source } from "../../contract/harm.ts";
import { type Part, totalOf, withoutZeros } from "../../engine/core/parts.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { castingOf } from "./casting.ts";
import { extraOf } from "./defence.ts";
import type { DisciplinesTypes } from "./types.ts";
import { woundUnit } from "./words.ts";

/** What a card keeps of the weapon, the words or the spell. */
export type Profile =
  | { kind: "weapon"; cap: number; lethal: boolean; missesTire: boolean }
  | { kind: "social"; approach: engine.Approach; cap: number | null }
  | { kind: "spell"; track: engine.Ability; defence: engine.Ability; cap: number | null; fullEffect: boolean };

export interface WoundHarm extends Harm {
  intimidation?: boolean;
}

export function woundHarm(track: engine.Ability, amount: number, source?: Source, parts: Part[] = []): WoundHarm {
  return { amount, parts, track, unit: woundUnit(track), source };
}

/** Harm that names no track, such as that of a damage link, is bodily. */
export function trackHitBy(harm?: Harm): engine.Ability {
  return engine.ABILITIES.find((track) => track === harm?.track) ?? "con";
}

/** The track that the word in a damage link names. */
export function trackNamed(kind: string): engine.Ability {
  const named = engine.disciplineNamed(`${kind} state`);
  return named ? engine.disciplineOf(named).ability : trackHitBy();
}

/** Healing that names no track is for any wound. */
export function plainHarm({ amount, parts }: Harm, kind: string): Harm {
  const isGeneral = amount < 0 && !engine.disciplineNamed(`${kind} state`);
  return isGeneral ? { amount, parts } : woundHarm(trackNamed(kind), amount, undefined, parts);
}

/** The margin, the reduction, and under `lastKey` whatever else it takes to arrive at the wounds dealt. */
function withWorking(
  { margin, track, wounds }: engine.Wounding,
  { defence, attacker }: Hit,
  lastKey = "cap",
): WoundHarm {
  const reduction = (defence.reduction ?? []).map((part) => ({ ...part, value: -part.value }));
  const parts = [{ key: "margin", value: margin }, ...reduction];
  return woundHarm(track, wounds, attacker, [
    ...parts,
    ...withoutZeros([{ key: lastKey, value: wounds - totalOf(parts) }]),
  ]);
}

export function harmOf(hit: Hit<DisciplinesTypes>): WoundHarm | null {
  const { check, result, defence } = hit;
  const { profile } = hit.attack;
  const clash = { total: result.total, defence: check.target ?? defence.target };

  if (profile.kind === "weapon") {
    const outcome = engine.resolveAttack({
      ...clash,
      ...profile,
      reduction: Math.max(0, totalOf(defence.reduction ?? [])),
    });
    return outcome.wounds ? withWorking(outcome, hit, outcome.glancing ? "glancing" : "cap") : null;
  }
  if (profile.kind === "social") {
    const outcome = engine.resolveSocialAttack({ ...clash, cap: profile.cap });
    return outcome.wounds ? { ...withWorking(outcome, hit), intimidation: profile.approach === "intimidate" } : null;
  }
  const casting = castingOf(check, hit.extra);
  if (!casting?.works) return null;
  const outcome = engine.resolveSpellAttack({
    ...profile,
    ...clash,
    casterLevel: casting.casterLevel,
    fill: extraOf(defence).fill,
  });
  if (profile.fullEffect) return outcome.hit ? { ...withWorking(outcome, hit, "fullEffect"), fills: true } : null;
  return outcome.wounds ? withWorking(outcome, hit) : null;
}
