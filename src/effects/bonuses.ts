import { recordOf } from "../engine/core/numbers.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import { WeaponModel } from "../items/equipment.ts";
import { storedValue } from "../platform/documents.ts";
import { changesOf, type Effect, type EffectChange } from "../platform/effects.ts";
import { group, integer, keyed } from "../platform/fields.ts";
import { amountOf, BONUS_PREFIX, readChange, type Reading, SKILL_PREFIX } from "./effect-changes.ts";
import { hasRunOut } from "./effect-time.ts";
import { watchTime } from "./timed-actors.ts";

type NamedChange = EffectChange & { name: string };

/** The changes of these effects that reach the actor, or its weapon, each under the key that it is taken to mean. */
function changesTo(reached: Reading["reaches"], actor: Actor.Implementation, effects: Effect[]): NamedChange[] {
  return effects.flatMap((effect) =>
    changesOf(effect).flatMap((change) => {
      const { key, reaches } = readChange(actor, effect, change);
      return reaches === reached ? { ...change, key, name: effect.name } : [];
    }),
  );
}

function partOf(change: NamedChange): Part {
  return { key: "effect", name: change.name, value: wholeNumber(amountOf(change)) };
}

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

  constructor(actor: Actor.Implementation, values: object) {
    this.#values = values;
    this.#actor = actor;
    this.#changes = changesTo("actor", actor, actor.appliedEffects);
    watchTime(actor);
  }

  /** The actor's bonus, and that of the weapon in use, equipped or not. A weapon that is no item has none. */
  withWeapon(path: Name, weapon: object | undefined): Part[] {
    const effects = weapon instanceof WeaponModel ? weapon.parent.effects.contents : [];
    const live = effects.filter((effect) => !effect.disabled && !hasRunOut(effect));
    const own = changesTo("weapon", this.#actor, live).filter(({ key }) => key === BONUS_PREFIX + String(path));
    return [...withoutZeros(own.map(partOf)), ...this.parts(path)];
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
      ]);
    });
  }
}

function hasShare({ adds, isFormula }: EffectChange): boolean {
  return adds && !isFormula;
}

/** An effect's value is free text, and may be anything. */
function wholeNumber(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.round(value) : 0;
}
