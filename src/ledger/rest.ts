import type { Activity, StepResult } from "../contract/activity.ts";
import { healingOver } from "../engine/core/hit-points.ts";
import type { Details } from "../engine/core/problems.ts";
import { numberIn } from "../forms/controls.ts";
import { type HarmableModel, outlooksOf } from "../harm/harmable.ts";
import { t } from "../platform/text.ts";
import { settings } from "../table/settings.ts";

/** Days of healing, at the world's rate or a faster one that the GM types for bed rest or surgery. */
export const rest: Activity<HarmableModel> = {
  id: "rest",
  icon: "fa-bed",
  party: true,
  isRest: true,
  controls: () => [
    { kind: "number", name: "days", label: t("Rest.days"), value: 1, min: 1, max: 10_000 },
    {
      kind: "number",
      name: "perDay",
      label: t("Rest.perDay"),
      hint: t("Rest.perDayHint"),
      value: settings.healingPerDay.value,
      min: 0,
      max: 100,
    },
  ],
  plan(actor, values) {
    const days = numberIn(values, "days", 1);
    const amount = -healingOver(days, numberIn(values, "perDay", settings.healingPerDay.value));
    return actor.isDead ? null : { code: "rest", details: { days }, changes: actor.harmChanges({ amount, parts: [] }) };
  },
  wording: restWording,
};

export function restWording(_details: Details, { actor, differences }: StepResult<HarmableModel>): Details {
  const [before, after] = actor ? outlooksOf(actor, differences) : [];
  return { healed: before && after ? before.taken - after.taken : "?" };
}
