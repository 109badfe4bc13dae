import type { ActorModel } from "../characters/actor.ts";
import { generalBonuses } from "../characters/bonus-choices.ts";
import { nameOf } from "../contract/names.ts";
import { SKILL_PREFIX } from "../effects/effect-changes.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import type { Action } from "../items/action-fields.ts";
import { rangeTags } from "../map/range.ts";
import { counted, signed, t } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";

/** What an effect's key is called. `actor` is anyone of the ruleset. */
function bonusName(actor: ActorModel | undefined, key: string): string {
  const skill = key.startsWith(SKILL_PREFIX) ? key.slice(SKILL_PREFIX.length) : "";
  if (skill) return actor?.findSkill(skill)?.label ?? nameFromKey(skill);
  return (actor && generalBonuses(actor).find(({ value }) => value === key)?.label) ?? key;
}

export function checkName(actor: ActorModel | undefined, key: string): string {
  const isReserved = actor?.ruleset.reservedKeys.includes(key);
  return actor && isReserved ? nameOf(actor.ruleset.id, key) : (actor?.findSkill(key)?.label ?? nameFromKey(key));
}

export function hasEffect({ effect }: Action): boolean {
  return !!effect.condition || (!!effect.key && effect.amount !== 0);
}

/** "Prone, Attacks −2, for 3 rounds" */
export function effectText({ condition, key, amount, length, units }: Action["effect"], actor?: ActorModel): string {
  const what = [condition && statusName(condition), key && amount && `${bonusName(actor, key)} ${signed(amount)}`];
  const effect = what.filter(Boolean).join(", ");
  return units === "none" ? effect : t("Action.lasting", { effect, time: counted(`Action.Time.${units}`, length) });
}

export function harmWords({ kind, type }: Action["harm"], amount: string): string {
  return t(`Damage.${kind === "healing" ? "heal" : "deal"}`, { amount: `${amount.replace("-", "−")} ${type}`.trim() });
}

export function saveText({ key, target, result }: Action["save"], actor?: ActorModel): string {
  return t(`Action.Save.${result}`, { check: checkName(actor, key), target });
}

export function poolName(actor: ActorModel | undefined, key: string): string {
  return actor?.poolSpecs.find((pool) => pool.key === key)?.name ?? nameFromKey(key);
}

/** Blank for an action that costs nothing. */
export function costText({ kind, amount, pool }: Action["cost"], actor?: ActorModel): string {
  if (kind === "pool") return t("Action.poolCost", { amount, pool: poolName(actor, pool) });
  return kind === "none" ? "" : counted(`Action.Costs.${kind}`, amount);
}

/** An action in a few words, for its row and its form. */
export function actionFacts(action: Action, actor?: ActorModel): string[] {
  const { roll, key, target, save, harm, effect, cost, area, range, affects } = action;
  const check = checkName(actor, key);
  return [
    roll === "attack" && t("Action.attackWith", { check }),
    roll === "check" && (target === null ? check : t("Action.checkAgainst", { check, target })),
    harm.kind !== "none" && harmWords(harm, harm.formula),
    hasEffect(action) && effectText(effect, actor),
    affects === "targets" && rangeTags(range)[0],
    affects === "targets" &&
      area.shape !== "none" &&
      t(`Map.Area.${area.shape}`, { size: area.size, units: t(`Map.Short.${range.units}`) }),
    save.key && saveText(save, actor),
    costText(cost, actor),
  ].flatMap((fact) => fact || []);
}
