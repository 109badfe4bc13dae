import { recordOf } from "../engine/core/numbers.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import { WeaponModel } from "../items/equipment.ts";
import { storedValue } from "../platform/documents.ts";
import { group, integer, keyed } from "../platform/fields.ts";
import { BONUS_PREFIX, isTickBox, SKILL_PREFIX } from "./effect-changes.ts";
import { hasRunOut } from "./effect-time.ts";
import { changesTo, hasShare, type NamedChange, partOf, wholeNumber } from "./named-changes.ts";
import type { TickBoxes } from "./tick-boxes.ts";
import { watchTime } from "./timed-actors.ts";

/** The fields that effects aim at: one for each name, and `skills.<key>` for each skill. */
export function bonusFields<Name extends string>(names: readonly Name[]) {
  return group({ ...recordOf(names, () => integer()), skills: keyed(integer()) });
}

/** A zero for each skill that an effect names, since Foundry cannot add to a value that is not there. */
export function blankSkillBonuses(actor: Actor.Implementation): Record<string, number> {
  const keys = changesTo("actor", actor, [...actor.allApplicableEffects()]).map(({ key }) => key);
  return Object.fromEntries(
    keys.filter((key) => key.startsWith(SKILL_PREFIX)).map((key) => [key.slice(SKILL_PREFIX.length), 0]),
  );
}

/** An actor's bonuses after effects, with each effect's share named. */
export class Bonuses<Name extends PropertyKey = string> {
  readonly #values: object;
  readonly #actor: Actor.Implementation;
  readonly #changes: NamedChange[];
  /** Set while a roll is being planned. */
  #tickBoxes: TickBoxes | undefined;

  constructor(actor: Actor.Implementation, values: object) {
    this.#values = values;
    this.#actor = actor;
    this.#changes = changesTo("actor", actor, actor.appliedEffects);
    watchTime(actor);
  }

  /** Plans a roll with these tick-boxes counted. They learn which bonuses it asks for, and so which of them to offer. */
  counting<Plan>(tickBoxes: TickBoxes, plan: () => Plan): Plan {
    this.#tickBoxes = tickBoxes;
    try {
      return plan();
    } finally {
      this.#tickBoxes = undefined;
    }
  }

  /** A ruleset's own tick-box, under the part's name. `aim` is what it adds to, such as "damage". */
  ifTicked(part: Part, aim: string): Part[] {
    return this.#tickBoxes?.offer(withoutZeros([part]), aim) ?? [];
  }

  /** The actor's bonus, and that of the weapon in use, equipped or not. A weapon that is no item has none. */
  withWeapon(path: Name, weapon: object | undefined): Part[] {
    const effects = weapon instanceof WeaponModel ? weapon.parent.effects.contents : [];
    const live = effects.filter((effect) => !effect.disabled && !hasRunOut(effect) && !isTickBox(effect));
    const own = changesTo("weapon", this.#actor, live).filter(({ key }) => key === BONUS_PREFIX + String(path));
    const ticked = this.#tickBoxes?.partsFor(BONUS_PREFIX + String(path), effects) ?? [];
    return [...withoutZeros(own.map(partOf)), ...ticked, ...this.parts(path)];
  }

  /** Takes paths under `system.bonuses`. */
  parts(...paths: (Name | `skills.${string}`)[]): Part[] {
    return [...new Set(paths.map(String))].flatMap((path) => {
      const total = wholeNumber(foundry.utils.getProperty(this.#values, path));
      const changes = this.#changes.filter(({ key }) => key === BONUS_PREFIX + path);
      const added = changes.filter(hasShare).map(partOf);
      // Effects that multiply, override and so on have no share of their own, so they are named for what is left.
      const others = changes.flatMap((change) => (hasShare(change) ? [] : change.name)).join(", ");
      const rest = total - totalOf(added);
      const byHand = others ? wholeNumber(storedValue(this.#actor, BONUS_PREFIX + path)) : rest;
      return withoutZeros([
        ...added,
        { key: "effect", name: others, value: rest - byHand },
        { key: "bonus", value: byHand },
        ...(this.#tickBoxes?.partsFor(BONUS_PREFIX + path) ?? []),
      ]);
    });
  }
}
