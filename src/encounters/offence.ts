import type { ActorModel } from "../characters/actor.ts";
import type { CheckSetup, Planner } from "../checks/check-setup.ts";
import { makeCheck, modelOf, planItem, type Addition, type Posted } from "../checks/roll.ts";
import type { CardTarget } from "../contract/attack.ts";
import { succeeded, withModifier, withTargetNumber } from "../contract/check-rules.ts";
import type { CheckOptions } from "../contract/check.ts";
import type { Harm } from "../contract/harm.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { parseDamage } from "../engine/core/formula.ts";
import type { Likely } from "../engine/core/mechanic.ts";
import { totalOf } from "../engine/core/parts.ts";
import { meanOf, tallied, Tally } from "../engine/forecast/chances.ts";
import { damageOdds } from "../engine/forecast/damage-odds.ts";
import { resultsOf } from "../engine/forecast/results.ts";
import { WeaponModel } from "../items/equipment.ts";
import { requireId } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";

/** One way that an actor can attack. */
export interface OwnAttack {
  label: string;
  /** An item's id, or else the key of a check such as `unarmed`. */
  id: string;
  isInHand: boolean;
  isSingleUse?: boolean;
  planner: Planner;
}

/** What one attack on one defender comes to. */
export interface Exchange {
  hits: number;
  /** Each harm that it can deal. Whatever chance is left over does nothing. */
  blows: Likely<Harm>[];
  meanHarm: number;
}

export const NO_EXCHANGE: Exchange = { hits: 0, blows: [], meanHarm: 0 };

/** Its weapons, and whatever its ruleset lets anyone attack with. */
export function attacksOf(actor: ActorModel): OwnAttack[] {
  const weapons = actor.itemsOf(WeaponModel).filter(({ quantity }) => quantity > 0);
  const bare = actor.ruleset.reservedKeys.flatMap((key) => {
    const planner: Planner = (options) => actor.planCheck(key, options);
    const { attack, label } = planner({ targets: [] });
    return attack ? { id: key, label: say(label), isInHand: false, planner } : [];
  });
  const armed = weapons.map((weapon): OwnAttack => ({
    id: requireId(weapon.parent),
    label: weapon.label,
    isInHand: weapon.isInUse,
    isSingleUse: weapon.isSingleUse,
    planner: (options) => planItem(weapon, options),
  }));
  return [...armed, ...bare];
}

/** What it can attack with round after round: the weapons in its hands or, if they are empty, anything. */
export function readyAttacks(actor: ActorModel): OwnAttack[] {
  const all = attacksOf(actor).filter(({ isSingleUse }) => !isSingleUse);
  const inHand = all.filter(({ isInHand }) => isInHand);
  return inHand.length ? inHand : all;
}

/** Goes through every fall of the dice, and asks the ruleset what each deals, as a card would. */
export function exchangeOf(
  { rules }: Ruleset,
  { check: own, attack, extra = {} }: Pick<CheckSetup, "check" | "attack" | "extra">,
  { defence, parts = [] }: Pick<CardTarget, "defence" | "parts">,
): Exchange {
  if (!attack) return NO_EXCHANGE;
  const damages = damageOdds(parseDamage(attack.damage?.formula ?? "0"));
  const spread = defence.spread ?? [defence.target];
  const blows = new Tally<Harm>();
  let hits = 0;
  for (const target of tallied(spread.map((value) => ({ value, chance: 1 / spread.length })))) {
    const check = withTargetNumber(rules, withModifier(own, totalOf(parts)), target.value);
    const met = { check, extra, defence: { ...defence, target: target.value }, attacker: { uuid: "", name: "" } };
    for (const { value: result, chance } of resultsOf(rules.mechanic, check)) {
      if (succeeded(rules, result)) hits += target.chance * chance;
      for (const damage of damages) {
        const harm = rules.harm({ ...met, result, attack: { ...attack, rolled: damage.value, faces: [] } });
        const blow = harm && harm.amount > 0 && { ...harm, parts: [] };
        if (blow) blows.add(blow, target.chance * chance * damage.chance, JSON.stringify(blow));
      }
    }
  }
  return { hits, blows: blows.all, meanHarm: meanOf(blows.all, ({ amount }) => amount) };
}

/** Of attacks that deal as much, the one that hits most often. */
export function mostHarmful<Each extends Exchange>(exchanges: readonly Each[]): Each | undefined {
  return exchanges.toSorted((a, b) => b.meanHarm - a.meanHarm || b.hits - a.hits)[0];
}

/** Makes one of its attacks, by the id that `attacksOf` gives. */
export function attackWith(actor: ActorModel, id: string, options: CheckOptions, addition?: Addition): Posted {
  const planner: Planner = (chosen) => {
    const attack = attacksOf(modelOf(actor.parent)).find((each) => each.id === id);
    if (!attack) throw new Refusal("Sheet.itemGone");
    return attack.planner(chosen);
  };
  return makeCheck(actor.parent, planner, options, { item: actor.parent.items.get(id), addition });
}
