import type { Attack, Hit, RolledAttack } from "../contract/attack.ts";
import type { Harm } from "../contract/harm.ts";
import { damageDealt } from "../engine/core/damage.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import { settings } from "../table/settings.ts";

export function damageTotal({ rolled, damage }: RolledAttack): number {
  return rolled + totalOf(damage?.parts ?? []);
}

/** The damage dealt, less what the target takes off it. */
export function lessReduction(dealt: Part[], reduction: Part[]): Harm {
  return {
    amount: damageDealt(totalOf(dealt), totalOf(reduction), settings.minimumDamage.value ? 1 : 0),
    parts: [...dealt, ...reduction.map((part) => ({ ...part, value: -part.value }))],
  };
}

/** The rolled damage with any further parts, less the target's reduction. */
export function hitPointHarm({ attack, defence, attacker }: Hit, further: Part[] = []): Harm {
  const dealt = [{ key: "damage", value: damageTotal(attack) }, ...withoutZeros(further)];
  return { ...lessReduction(dealt, withoutZeros(defence.reduction ?? [])), source: attacker };
}

/** Damage is rolled with the attack, so that regrading a miss as a hit needs no new dice. */
export async function rollDamage(
  attack: Attack,
  evaluation: Roll.Options,
): Promise<{ attack: RolledAttack; rolls: Roll[] }> {
  if (!attack.damage) return { attack: { ...attack, rolled: 0, faces: [] }, rolls: [] };
  const roll = await new Roll(attack.damage.formula).evaluate(evaluation);
  const faces = roll.dice.flatMap((die) =>
    die.results.map(({ result, discarded, exploded }) => ({
      sides: die.faces ?? 0,
      face: result,
      ...(discarded && { dropped: true }),
      ...(exploded && { exploded }),
    })),
  );
  return { attack: { ...attack, rolled: roll.total, faces }, rolls: [roll] };
}
