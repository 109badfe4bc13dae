import { requireInteger } from "../engine/core/problems.ts";
import { record } from "../history/steps.ts";
import type { HarmableModel } from "./harmable.ts";

const BAR_RANGE = { min: -9999, max: 9999 };

/** What a user types on the token's bar or in the sheet's: a new value or, with `isDelta`, a gain or a loss. */
export function editBar(actor: HarmableModel, value: unknown, isDelta: boolean): Promise<void> {
  const typed = requireInteger("bar", value, BAR_RANGE);
  // Whoever edits the bar means what they type, so it neither marks a critical wound nor stops at death.
  const harm = { amount: -typed, parts: [], revives: true, track: actor.barTrack };
  return record(actor.parent, { changes: isDelta ? actor.harmChanges(harm) : actor.barChanges(typed) });
}
