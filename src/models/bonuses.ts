import { recordOf } from "../engine/core/numbers.ts";
import { totalOf, withoutZeros, type Part } from "../engine/core/parts.ts";
import { storedValue } from "../platform/documents.ts";
import { changesOf, type EffectChange } from "../platform/effects.ts";
import { group, integer, keyed } from "../platform/fields.ts";

export const BONUS_PREFIX = "system.bonuses.";
export const SKILL_PREFIX = `${BONUS_PREFIX}skills.`;

/** The fields that effects aim at: one for each name, and `skills.<key>` for each skill. */
export function bonusFields<Name extends string>(names: readonly Name[]) {
  return group({ ...recordOf(names, () => integer()), skills: keyed(integer()) });
}

/** A zero for each skill that an effect names, since Foundry cannot add to a value that is not there. */
export function blankSkillBonuses(actor: Actor.Implementation): Record<string, number> {
  const keys = [...actor.allApplicableEffects()].flatMap(changesOf).map(({ key }) => key);
  return Object.fromEntries(
    keys.filter((key) => key.startsWith(SKILL_PREFIX)).map((key) => [key.slice(SKILL_PREFIX.length), 0]),
  );
}

/** An actor's bonuses after effects, with each effect's share named. */
export class Bonuses {
  readonly #values: object;
  readonly #actor: Actor.Implementation;
  readonly #changes: (EffectChange & { name: string })[];

  constructor(actor: Actor.Implementation, values: object) {
    this.#values = values;
    this.#actor = actor;
    this.#changes = actor.appliedEffects.flatMap((effect) =>
      changesOf(effect).map((change) => ({ ...change, name: effect.name })),
    );
  }

  /** Takes paths under `system.bonuses`. */
  parts(...paths: string[]): Part[] {
    return [...new Set(paths)].flatMap((path) => {
      const total = wholeNumber(foundry.utils.getProperty(this.#values, path));
      const changes = this.#changes.filter(({ key }) => key === BONUS_PREFIX + path);
      const added = changes
        .filter(({ adds }) => adds)
        .map(({ name, value }) => ({ key: "effect", name, value: wholeNumber(Number(value)) }));
      // Effects that multiply, override and so on have no share of their own, so they are named for what is left.
      const others = changes.flatMap(({ adds, name }) => (adds ? [] : name)).join(", ");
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

/** An effect's value is free text, and may be anything. */
function wholeNumber(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.round(value) : 0;
}
