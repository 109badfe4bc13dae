import { requireInteger } from "../engine/core/problems.ts";
import { record } from "../history/steps.ts";
import type { HarmableModel } from "./harmable.ts";
import { editPool } from "./pools.ts";

const BAR_RANGE = { min: -9999, max: 9999 };

/** What a user types on the token's bar or in the sheet's: a new value or, with `isDelta`, a gain or a loss. */
export function editBar(actor: HarmableModel, value: unknown, isDelta: boolean): Promise<void> {
  const typed = requireInteger("bar", value, BAR_RANGE);
  // Whoever edits the bar means what they type, so it neither marks a critical wound nor stops at death.
  const harm = { amount: -typed, parts: [], revives: true, track: actor.barTrack };
  return record(actor.parent, { changes: isDelta ? actor.harmChanges(harm) : actor.barChanges(typed) });
}

export const gaugePath = (key: string) => `gauges.${key}`;

/** The bar or the pool that a path under `system` names, if it names one. */
export function barAt(actor: HarmableModel, path: string) {
  if (path === actor.barPath)
    return { value: actor.bar.value, edit: (value: unknown, isDelta: boolean) => editBar(actor, value, isDelta) };
  const [key, gauge] = Object.entries(actor.gauges).find(([each]) => gaugePath(each) === path) ?? [];
  return key && gauge
    ? { value: gauge.value, edit: (value: unknown, isDelta: boolean) => editPool(actor, key, value, isDelta) }
    : undefined;
}
