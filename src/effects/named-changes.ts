import type { Part } from "../engine/core/parts.ts";
import { changesOf, type Effect, type EffectChange } from "../platform/effects.ts";
import { amountOf, readChange, type Reading } from "./effect-changes.ts";

export type NamedChange = EffectChange & { name: string };

/** The changes of these effects that reach the actor, or its weapon, each under the key that it is taken to mean. */
export function changesTo(reached: Reading["reaches"], actor: Actor.Implementation, effects: Effect[]): NamedChange[] {
  return effects.flatMap((effect) =>
    changesOf(effect).flatMap((change) => {
      const { key, reaches } = readChange(actor, effect, change);
      return reaches === reached ? { ...change, key, name: effect.name } : [];
    }),
  );
}

export function partOf(change: NamedChange): Part {
  return { key: "effect", name: change.name, value: wholeNumber(amountOf(change)) };
}

export function hasShare({ adds, isFormula }: EffectChange): boolean {
  return adds && !isFormula;
}

/** An effect's value is free text, and may be anything. */
export function wholeNumber(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.round(value) : 0;
}
