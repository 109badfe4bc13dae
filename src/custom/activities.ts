import type { Activity, ActivityPlan } from "../contract/activity.ts";
import type { Change } from "../engine/core/changes.ts";
import { budgetStep } from "../engine/core/creation.ts";
import { MOST_REST_DAYS } from "../engine/core/hit-points.ts";
import type { Details } from "../engine/core/problems.ts";
import { amountControl, numberIn } from "../forms/controls.ts";
import { add } from "../history/changes.ts";
import { t } from "../platform/text.ts";
import type { CustomActor } from "./actors.ts";

type Own = Activity<CustomActor>;

const adding = (path: string, amount: number): Change => ({ kind: "add", path: `system.${path}`, amount });

function purchase(
  actor: CustomActor,
  code: string,
  details: Details & { price: number },
  changes: Change[],
): ActivityPlan {
  const { spent, experience: total } = actor.advancement;
  const { warnings } = budgetStep("experience", { spent: spent + details.price, total });
  return { code, details, changes: [...changes, add(actor, "advancement.spent", details.price)], warnings };
}

const giveExperience: Own = {
  id: "giveExperience",
  icon: "fa-star",
  gmOnly: true,
  party: true,
  isOffered: (actor) => actor.isCharacter,
  controls: () => [amountControl(t("Game.experience"), 999)],
  plan(actor, values) {
    const amount = numberIn(values, "amount", 1);
    return { code: "giveExperience", details: { amount }, changes: [add(actor, "advancement.experience", amount)] };
  },
};

const buyPoints: Own = {
  id: "buyPoints",
  icon: "fa-graduation-cap",
  isOffered: (actor) => actor.isCharacter,
  controls: () => [{ ...amountControl(t("Game.skillPoints"), 999), hint: t("Game.skillPointsHint") }],
  plan(actor, values) {
    const amount = numberIn(values, "amount", 1);
    return purchase(actor, "buyPoints", { amount, price: amount * actor.rules.prices.skillPoint }, [
      add(actor, "advancement.skillPoints", amount),
    ]);
  },
};

const raiseAttribute: Own = {
  id: "raiseAttribute",
  icon: "fa-dumbbell",
  isOffered: (actor) => actor.isCharacter && actor.rules.attributes.length > 0,
  controls(actor) {
    const choices = actor?.rules.attributes.map(({ key, name }) => ({ value: key, label: name })) ?? [];
    return [
      {
        kind: "select",
        name: "attribute",
        label: t("Game.Item.FIELDS.attribute.label"),
        value: choices[0]?.value ?? "",
        choices,
      },
    ];
  },
  plan(actor, values) {
    const { key, name } = actor.rules.attributes.find((each) => each.key === values.attribute) ?? {};
    if (!key || !name) return null;
    const price = actor.figures.value(actor.rules.prices.attribute, { value: actor.figures.stored(key) + 1 });
    return purchase(actor, "raiseAttribute", { name, price }, [
      adding(`attributes.${key}`, 1),
      adding(`advancement.raised.${key}`, 1),
    ]);
  },
};

/** Every rest refills the pools by their own formulas, so this one has nothing to add. */
const restByDays: Own = {
  id: "rest",
  icon: "fa-bed",
  party: true,
  isRest: true,
  controls: () => [{ kind: "number", name: "days", label: t("Rest.days"), value: 1, min: 1, max: MOST_REST_DAYS }],
  plan: (actor, values) =>
    actor.isDead ? null : { code: "restDays", details: { days: numberIn(values, "days", 1) }, changes: [] },
};

export const gameActivities: Own[] = [giveExperience, buyPoints, raiseAttribute, restByDays];
