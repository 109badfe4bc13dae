import type { ActorModel } from "../characters/actor.ts";
import { withOwnValues } from "../characters/formula-values.ts";
import { conditionParts } from "../conditions/campaign-conditions.ts";
import type { CardTarget } from "../contract/attack.ts";
import { withModifier } from "../contract/check-rules.ts";
import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import { TickBoxes } from "../effects/tick-boxes.ts";
import { totalOf, withoutZeros } from "../engine/core/parts.ts";
import type { Phrase } from "../engine/core/phrase.ts";
import { optionalInteger, requireText, type Warning } from "../engine/core/problems.ts";
import type { FormValues } from "../forms/controls.ts";
import { cannotActWarnings } from "../harm/cannot-act.ts";
import { say } from "../platform/phrases.ts";
import { cardTargets } from "./defenders.ts";

export const MODIFIER_RANGE = { min: -99, max: 99 };

export type Planner = (options: CheckOptions) => CheckPlan;

/** A plan with what every ruleset adds alike: the modifier, the target number and the targets. */
export interface CheckSetup extends Omit<CheckPlan, "target" | "label"> {
  /** In this user's language. */
  label: string;
  /** What a card stores so that others read the label in theirs. Null for a user's own name. */
  wording: Phrase | null;
  target: number | null;
  /** The one that holds when nobody gives another. */
  usualTargetNumber?: number;
  targets: CardTarget[];
  /** All that has been added to the plan's check, which its alternatives lack. */
  sharedModifier: number;
}

/** A ruleset may have given the warning itself, for more of its checks than attacks. */
function withCannotAct(warnings: Warning[], actor: ActorModel): Warning[] {
  return [
    ...cannotActWarnings(actor).filter(({ code }) => !warnings.some((given) => given.code === code)),
    ...warnings,
  ];
}

export function setUpCheck(actor: ActorModel, planner: Planner, options: CheckOptions): CheckSetup {
  const { rules, id } = actor.ruleset;
  const tickBoxes = new TickBoxes(
    actor.parent,
    [options.bonuses ?? []].flat().map((name) => requireText("bonuses", name)),
  );
  const plan = actor.bonus.counting(tickBoxes, () => planner(options));
  const modifier = optionalInteger("modifier", options.modifier, MODIFIER_RANGE) ?? 0;
  const values: FormValues = options;
  const given = optionalInteger("target", options.target ?? values[rules.targetNumberField], rules.targetNumberRange);
  const attack = plan.attack && {
    ...plan.attack,
    damage: plan.attack.damage && withOwnValues(actor, plan.attack.damage),
  };
  const targets = attack
    ? cardTargets(
        options.targets ?? [],
        { ruleset: actor.ruleset, attack, check: plan.check, attacker: actor.parent.uuid },
        options,
      )
    : [];
  // The tracker rolls initiative without a dialog, and the sheet must give the same total.
  const conditions =
    plan.key === "initiative" ? [] : conditionParts(actor.parent, id, (attack ?? plan.isAtSpot) ? "attacks" : "checks");
  const sharedModifier = modifier + totalOf(conditions);
  const check = withModifier(plan.check, sharedModifier);
  // Asking for the dice has the engine refuse a check that cannot be rolled, before anyone is asked to roll it.
  rules.mechanic.startingDice(check);
  return {
    ...plan,
    label: say(plan.label),
    wording: typeof plan.label === "string" ? null : plan.label,
    check,
    attack,
    targets,
    sharedModifier,
    warnings: attack ? withCannotAct(plan.warnings ?? [], actor) : plan.warnings,
    controls: [...(plan.controls ?? []), ...tickBoxes.controls],
    parts: [...plan.parts, ...conditions, ...withoutZeros([{ key: "modifier", value: modifier }])],
    usualTargetNumber: plan.target,
    target: given ?? (targets.length ? null : (plan.target ?? null)),
  };
}
