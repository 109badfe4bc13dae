import { recordOf } from "../engine/core/numbers.ts";
import { totalOf, withoutZeros, type Part } from "../engine/core/parts.ts";
import { changesOf } from "../platform/effects.ts";
import { group, integer, keyed } from "../platform/fields.ts";

const PREFIX = "system.bonuses.";
const SKILLS = `${PREFIX}skills.`;

/** The fields that effects aim at: one for each name, and `skills.<key>` for each skill. */
export function bonusFields<Name extends string>(names: readonly Name[]) {
  return group({ ...recordOf(names, () => integer()), skills: keyed(integer()) });
}

/** A zero for each skill that an effect names, since Foundry cannot add to a value that is not there. */
export function blankSkillBonuses(actor: Actor.Implementation): Record<string, number> {
  const keys = [...actor.allApplicableEffects()].flatMap(changesOf).map(({ key }) => key);
  return Object.fromEntries(keys.filter((key) => key.startsWith(SKILLS)).map((key) => [key.slice(SKILLS.length), 0]));
}

/** An actor's bonuses after effects, with each effect's share named. */
export class Bonuses {
  readonly #values: object;
  readonly #effects = new Map<string, Part[]>();

  constructor(actor: Actor.Implementation, values: object) {
    this.#values = values;
    for (const effect of actor.appliedEffects) {
      for (const { key, value, adds } of changesOf(effect)) {
        if (!adds || !key.startsWith(PREFIX)) continue;
        const part = { key: "effect", name: effect.name, value: wholeNumber(Number(value)) };
        this.#effects.set(key, [...(this.#effects.get(key) ?? []), part]);
      }
    }
  }

  /** Takes paths under `system.bonuses`. */
  parts(...paths: string[]): Part[] {
    return [...new Set(paths)].flatMap((path) => {
      const named = this.#effects.get(PREFIX + path) ?? [];
      const rest = wholeNumber(foundry.utils.getProperty(this.#values, path)) - totalOf(named);
      return withoutZeros([...named, { key: "bonus", value: rest }]);
    });
  }
}

/** An effect's value is free text, and may be anything. */
function wholeNumber(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.round(value) : 0;
}
