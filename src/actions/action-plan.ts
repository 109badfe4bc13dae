import type { ActorModel } from "../characters/actor.ts";
import { withOwnValues } from "../characters/formula-values.ts";
import { ownerOf } from "../characters/owner.ts";
import { oddsView } from "../checks/odds-view.ts";
import { planItem } from "../checks/roll.ts";
import type { Attack } from "../contract/attack.ts";
import { middlingTargetNumber, withModifier } from "../contract/check-rules.ts";
import { AS_ANSWER, type CheckOptions, type CheckPlan } from "../contract/check.ts";
import { averageDamage } from "../engine/core/formula-odds.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { totalOf } from "../engine/core/parts.ts";
import { cannotActWarnings } from "../harm/cannot-act.ts";
import type { Action } from "../items/action-fields.ts";
import type { ItemModel } from "../items/item.ts";
import { distanceText } from "../map/measure.ts";
import { bandParts, isWithin, rangeOf } from "../map/range.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { canSeeNumbersOf, canSeePerson } from "../table/secrets.ts";
import { costText, effectText, harmWords, hasEffect, saveText } from "./action-wording.ts";
import { affectedAmong, affectedControl, saveSetup, type Affected } from "./affected.ts";
import { aimingLinks, attacksSpot, rangeWarnings, spotDistance, type AimedOptions } from "./aiming.ts";
import { leftFor, requireAffordable } from "./cost.ts";
import { useName } from "./use.ts";

/** A formula's dice and parts, with the user's own values in it. */
export function harmDice(user: ActorModel, { harm }: Action): Attack {
  return {
    profile: {},
    damage: harm.kind === "none" ? undefined : withOwnValues(user, { formula: harm.formula, parts: [] }),
  };
}

function saveOdds(user: ActorModel, action: Action, affected: readonly Affected[]): string[] {
  const chances = affected.flatMap((each) => {
    const setup = saveSetup(user, each.uuid, action.save);
    const chance = setup && oddsView(user.ruleset, "", setup.check, [action.save.target]).success;
    return chance && canSeePerson(each) && canSeeNumbersOf(each) ? `${each.name} ${chance}` : [];
  });
  return [
    saveText(action.save, user),
    ...(chances.length ? [t("Action.saveChances", { chances: chances.join(", ") })] : []),
  ];
}

/** What the dialog says will come of an action. It refuses now whatever could not be done later. */
export function actionOutlook(item: ItemModel, action: Action, uuids: readonly string[]): string[] {
  const user = ownerOf(item);
  const { cost, harm, effect, save } = action;
  requireAffordable(item, cost);
  if (!uuids.length && action.area.shape === "none" && (harm.kind !== "none" || hasEffect(action)))
    throw new Refusal("Action.nobody");
  const affected = affectedAmong(uuids, action);
  const { damage } = harmDice(user, action);
  const dice = damage && parseDamage(damage.formula);
  const whole = dice && { ...dice, flat: dice.flat + totalOf(damage.parts) };
  const average = whole ? Number(averageDamage(whole).toFixed(1)) : 0;
  const formula = whole && formatDamage(whole);
  const words = formula && harmWords(harm, formula);
  return [
    ...(words ? [String(average) === formula ? words : t("Action.onAverage", { harm: words, average })] : []),
    ...(hasEffect(action) ? [effectText(effect, user)] : []),
    ...(save.key ? saveOdds(user, action, affected) : []),
    ...(cost.kind === "none" ? [] : [t("Action.costOf", { cost: costText(cost, user), left: leftFor(item, cost) })]),
  ];
}

/** The uuids of those whom it reaches. */
export function affectedBy(user: ActorModel, { affects }: Action, { targets = [] }: CheckOptions): string[] {
  return affects === "self" ? [user.parent.uuid] : targets;
}

export function rollOf(item: ItemModel, { roll }: Action): Action["roll"] {
  return item.actsByOwnRoll ? "own" : roll;
}

function atSpot(user: ActorModel, plan: CheckPlan, action: Action, options: AimedOptions): CheckPlan {
  const [measured, range] = [spotDistance(user.parent, action, options), rangeOf(action.range)];
  const far = measured && range && !isWithin(measured.metres, range.near) ? bandParts(user.ruleset, "longRange") : [];
  return {
    ...plan,
    attack: undefined,
    isAtSpot: true,
    target: action.target ?? middlingTargetNumber(user.ruleset),
    parts: [...plan.parts, ...far],
    check: withModifier(plan.check, totalOf(far)),
    notes: [...(plan.notes ?? []), ...(measured ? [t("Map.spot", { distance: distanceText(measured) })] : [])],
  };
}

function planRoll(item: ItemModel, action: Action, options: CheckOptions): CheckPlan {
  const user = ownerOf(item);
  const roll = rollOf(item, action);
  if (roll === "attack") {
    const plan = user.planPlainAttack(action.key, options, action.range.far > 0 || item.isRanged);
    return attacksSpot(action)
      ? atSpot(user, plan, action, options)
      : { ...plan, attack: plan.attack && { ...plan.attack, range: rangeOf(action.range) } };
  }
  if (roll === "check") {
    // Those whom it helps or harms do not oppose the check.
    const plan = user.planCheck(action.key, { ...options, ...AS_ANSWER, targets: [] });
    return { ...plan, attack: undefined, target: action.target ?? undefined };
  }
  const plan = planItem(item, options);
  // A cost in ammunition stands in for the round that the attack would spend.
  return action.cost.kind === "ammunition" ? { ...plan, ammunition: undefined } : plan;
}

export function planAction(item: ItemModel, action: Action, options: CheckOptions): CheckPlan {
  const user = ownerOf(item);
  const plan = planRoll(item, action, options);
  const who = action.affects === "targets" ? [affectedControl(user, options.targets ?? [])] : [];
  return {
    ...plan,
    links: aimingLinks(item, action),
    label: useName({ action, itemName: item.label }),
    img: item.parent.img ?? undefined,
    outlook: () => actionOutlook(item, action, affectedBy(user, action, options)),
    controls: [...who, ...(plan.controls ?? [])],
    warnings: [
      ...(plan.warnings ?? []),
      ...(plan.attack ? [] : rangeWarnings(user.parent, action, options)),
      ...(plan.attack || item.actsByOwnRoll ? [] : cannotActWarnings(user)),
    ],
  };
}
