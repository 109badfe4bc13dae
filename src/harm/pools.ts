import type { Harm } from "../contract/harm.ts";
import { byRule, type Change } from "../engine/core/changes.ts";
import { requireInteger } from "../engine/core/problems.ts";
import { squash } from "../engine/core/spelling.ts";
import { poolRule } from "../engine/custom/pools.ts";
import type { PoolSpec } from "../engine/custom/schema.ts";
import { pendingValue, record } from "../history/steps.ts";
import { type HarmableModel, poolPath } from "./harmable.ts";

/** The pool that the word in a formula such as `1d6 sanity` names. */
export function poolNamed({ poolSpecs }: HarmableModel, kind: string): PoolSpec | undefined {
  return poolSpecs.find(({ key, name }) => kind && [key, name].some((word) => squash(word) === squash(kind)));
}

/** Takes from a pool or, for a negative amount, gives back to it. Only the last of those that take harm can go below 0. */
export function poolChange(actor: HarmableModel, key: string, amount: number): Change {
  const isLast = actor.poolSpecs.findLast(({ takesHarm }) => takesHarm)?.key === key;
  return byRule(poolRule, [{ path: poolPath(key) }], {
    amount,
    most: isLast ? MOST_SPENT : (actor.gauges[key]?.max ?? 0),
  });
}

export const MOST_SPENT = 999_999;

/** What is left in a pool once this tab's writes have arrived. */
export function leftInPool(actor: HarmableModel, key: string): number {
  const max = actor.gauges[key]?.max;
  return max === undefined ? 0 : max - Number(pendingValue(actor.parent, poolPath(key)));
}

export function editPool(actor: HarmableModel, key: string, value: unknown, isDelta: boolean): Promise<void> {
  const typed = requireInteger("bar", value, { min: -9999, max: 9999 });
  const spent = Math.max(0, (actor.gauges[key]?.max ?? 0) - typed);
  return record(actor.parent, {
    changes: [isDelta ? poolChange(actor, key, -typed) : { kind: "set", path: poolPath(key), to: spent }],
  });
}

/** What damage or healing that comes with no attack means to an actor. */
export function plainHarmTo(actor: HarmableModel | undefined, harm: Harm, kind: string): Harm {
  const pool = actor && poolNamed(actor, kind);
  return pool ? { ...harm, pool: pool.key } : (actor?.plainHarm(harm, kind) ?? harm);
}

export function changesOfHarm(actor: HarmableModel, harm: Harm): Change[] {
  return harm.pool ? [poolChange(actor, harm.pool, harm.amount)] : actor.harmChanges(harm);
}
