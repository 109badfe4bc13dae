import { harmableModel } from "../harm/harmable.ts";
import { storedAt } from "../history/history.ts";
import { floatText } from "../platform/map-tokens.ts";
import { signed } from "../platform/text.ts";
import { placedTokens } from "../platform/tokens.ts";
import { canSeeNumbersOf } from "../table/secrets.ts";

/** The wounds that each actor carried when this client last looked. */
const lastSeen = new WeakMap<object, number>();

function takenBy(actor: Actor.Implementation): number | undefined {
  return harmableModel(actor)?.outlook((path) => storedAt(actor, { path })).taken;
}

/** Called as an actor is prepared. Only the first time counts, since a write prepares it before it is announced. */
export function noteWounds(actor: Actor.Implementation): void {
  const taken = lastSeen.has(actor) ? undefined : takenBy(actor);
  if (taken !== undefined) lastSeen.set(actor, taken);
}

/** Shows over an actor's tokens what a write has done to its wounds, to those who may know. */
export function floatHarm(actor: Actor.Implementation): void {
  const [before, taken] = [lastSeen.get(actor), takenBy(actor)];
  if (before === undefined || taken === undefined || taken === before) return;
  lastSeen.set(actor, taken);
  const tokens = actor.token ? [actor.token] : placedTokens(actor);
  // An unlinked token may inherit the change, which is no blow to it.
  for (const { actor: own } of tokens) if (own && own !== actor) lastSeen.set(own, takenBy(own) ?? 0);
  if (!canSeeNumbersOf({ npc: harmableModel(actor)?.isRunByGM ?? true })) return;
  for (const token of tokens)
    if (token.actor === actor) floatText(token, signed(before - taken), taken > before ? "harm" : "healing");
}
