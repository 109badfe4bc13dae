import { isTimed } from "../platform/durations.ts";
import { hasRunOut } from "./effect-time.ts";

/** Which of each actor's timed effects had run out when it was last prepared. */
const preparedWith = new WeakMap<Actor.Implementation, string>();
/** Weak, because copies of actors and the actors of deleted tokens come and go unannounced. */
const watched = new Set<WeakRef<Actor.Implementation>>();

function timeState(actor: Actor.Implementation): string {
  return [...actor.allApplicableEffects()].filter(isTimed).map(hasRunOut).join();
}

/** Called as an actor is prepared, so that passing time need look only at the actors that have a timed effect. */
export function watchTime(actor: Actor.Implementation): void {
  const state = timeState(actor);
  if (!state && !preparedWith.has(actor)) return;
  if (!preparedWith.has(actor)) watched.add(new WeakRef(actor));
  preparedWith.set(actor, state);
}

/** The actors whose numbers are out of date, because an effect has run out or time has been turned back. */
export function outdatedActors(): Actor.Implementation[] {
  for (const reference of watched) if (!reference.deref()) watched.delete(reference);
  const actors = [...watched].flatMap((reference) => reference.deref() ?? []);
  return actors.filter((actor) => timeState(actor) !== preparedWith.get(actor));
}
