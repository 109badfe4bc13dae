import type { ActorModel } from "../characters/actor.ts";
import { campaignConditions } from "../conditions/campaign-conditions.ts";
import { conditionFacts } from "../conditions/condition-form.ts";
import { conditionWording } from "../conditions/condition.ts";
import { activityName, breakdownOf } from "../contract/names.ts";
import type { Json } from "../engine/core/changes.ts";
import { clamp } from "../engine/core/numbers.ts";
import type { Control } from "../forms/controls.ts";
import { mayUndo, pendingValue } from "../history/steps.ts";
import { activitiesFor, entryText, ledgerOf } from "../ledger/activities.ts";
import { say } from "../platform/phrases.ts";
import { term } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";

/** Stands for the bar's value, which is derived and so has no path of its own. */
export const BAR_FIELD = "bar";

export function barView(actor: ActorModel) {
  const { value, max, parts = [] } = actor.bar;
  const label = term(actor.ruleset.id, "Sheet.bar");
  // Another user's write can leave the stored wounds a step behind for a moment, and the box must not jump back.
  const valueAt = (path: string) => pendingValue(actor.parent, path) as Json;
  const settled = actor.outlook(valueAt, { amount: 0, parts: [], track: actor.barTrack }).value;
  const control: Control = { kind: "number", name: BAR_FIELD, label, value: settled, min: -9999, max };
  const percent = clamp(Math.round((100 * value) / max), { min: 0, max: 100 });
  return { label, value, max, percent, isLow: percent <= 33, control, breakdown: breakdownOf(actor.ruleset.id, parts) };
}

export function statusViews({ parent }: ActorModel) {
  return Array.from(parent.statuses, statusName);
}

export function activityViews(activities: readonly { id: string; icon: string }[], rulesetId: string) {
  return activities.map(({ id, icon }) => ({ id, icon, label: activityName(rulesetId, id) }));
}

export function ledgerView(actor: ActorModel) {
  const { id } = actor.ruleset;
  const entries = ledgerOf(actor).map((entry) => ({
    id: entry.id,
    text: entryText(actor, entry),
    date: new Date(entry.time).toLocaleDateString(game.i18n.lang),
    reversed: entry.undone,
    mayReverse: mayUndo(entry),
  }));
  return {
    activities: activityViews(activitiesFor(actor), id),
    entries: entries.toReversed(),
  };
}

export function conditionViews({ parent, ruleset }: ActorModel) {
  return campaignConditions().map((condition) => ({
    id: condition.id,
    img: condition.img,
    name: say(conditionWording(condition)),
    facts: conditionFacts(condition, ruleset.id).join(", "),
    isOn: parent.statuses.has(condition.id),
  }));
}
