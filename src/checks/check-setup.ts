import type { ActorModel } from "../characters/actor.ts";
import type { Attack, CardTarget } from "../contract/attack.ts";
import { withModifier } from "../contract/check-rules.ts";
import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import { rulesetName } from "../contract/names.ts";
import { formatDamage, parseDamage } from "../engine/core/damage.ts";
import { withoutZeros } from "../engine/core/parts.ts";
import type { Phrase } from "../engine/core/phrase.ts";
import { optionalInteger, type Warning } from "../engine/core/problems.ts";
import type { FormValues } from "../forms/controls.ts";
import { cannotActWarnings } from "../harm/cannot-act.ts";
import { harmableModel } from "../harm/harmable.ts";
import { findActor } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { targetedTokens } from "../platform/tokens.ts";
import { mentioned, mentionOf } from "../table/mentions.ts";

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
}

export function currentTargets(): string[] {
  return targetedTokens().map((token) => token.uuid);
}

export function cardTargets(
  uuids: readonly string[],
  attack: Attack,
  rulesetId: string,
  attacker: string,
): CardTarget[] {
  return [...new Set(uuids)].map((uuid) => {
    const defender = harmableModel(findActor(uuid));
    if (!defender) throw new Refusal("Roll.targetGone");
    const named = mentionOf(mentioned(uuid));
    if (defender.ruleset.id !== rulesetId) {
      const rulesets = { theirs: rulesetName(defender.ruleset.id), ours: rulesetName(rulesetId) };
      throw new Refusal("Roll.otherRuleset", { name: named.name, ...rulesets });
    }
    return { ...named, uuid, npc: defender.isRunByGM, defence: defender.defenceAgainst(attack, attacker) };
  });
}

function withCleanDamage(attack: Attack): Attack {
  const { damage } = attack;
  return damage ? { ...attack, damage: { ...damage, formula: formatDamage(parseDamage(damage.formula)) } } : attack;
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
  const plan = planner(options);
  const modifier = optionalInteger("modifier", options.modifier, MODIFIER_RANGE) ?? 0;
  const values: FormValues = options;
  const given = optionalInteger("target", options.target ?? values[rules.targetNumberField], rules.targetNumberRange);
  const attack = plan.attack && withCleanDamage(plan.attack);
  const targets = attack ? cardTargets(options.targets ?? [], attack, id, actor.parent.uuid) : [];
  const check = withModifier(plan.check, modifier);
  // Asking for the dice has the engine refuse a check that cannot be rolled, before anyone is asked to roll it.
  rules.mechanic.startingDice(check);
  return {
    ...plan,
    label: say(plan.label),
    wording: typeof plan.label === "string" ? null : plan.label,
    check,
    attack,
    targets,
    warnings: attack ? withCannotAct(plan.warnings ?? [], actor) : plan.warnings,
    parts: [...plan.parts, ...withoutZeros([{ key: "modifier", value: modifier }])],
    usualTargetNumber: plan.target,
    target: given ?? (targets.length ? null : (plan.target ?? null)),
  };
}
