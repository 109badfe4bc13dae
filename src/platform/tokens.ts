import { tokenName } from "./mob-names.ts";

export type TokenWithActor = TokenDocument.Implementation & { actor: Actor.Implementation };

function withActors(tokens: Iterable<{ document: TokenDocument.Implementation }>): TokenWithActor[] {
  return Array.from(tokens, (token) => token.document).filter((token): token is TokenWithActor => !!token.actor);
}

export function targetedTokens(): TokenWithActor[] {
  return withActors(game.user.targets);
}

export function selectedTokens(): TokenWithActor[] {
  return withActors(canvas.tokens?.controlled ?? []);
}

/** Foundry also lists tokens that have been deleted, and the previews of a drag. */
export function placedTokens(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** An actor's tokens on the scene in view. A player's do not include hidden ones, unless the actor is theirs. */
function tokensInView(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return placedTokens(actor).filter(({ parent, hidden }) => parent === canvas.scene && (!hidden || actor.isOwner));
}

/** The token that stands for an actor. Of several linked ones, it is the one that the user most likely means. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const inView = tokensInView(actor);
  const pointedAt = [...targetedTokens(), ...selectedTokens()].filter((token) => token.actor === actor);
  const likely = [...pointedAt, ...inView.filter(({ hidden }) => !hidden), ...inView, ...placedTokens(actor)];
  return likely.find(({ actorLink }) => actorLink);
}

/** The name that the table knows an actor by. Once it has a token, its own name may be the GM's secret. */
export function publicName(actor: Actor.Implementation): string {
  const token = tokenOf(actor) ?? (placedTokens(actor).length ? actor.prototypeToken : undefined);
  return (token instanceof TokenDocument ? tokenName(token) : token?.name) || actor.name;
}

/** An unlinked token has an actor of its own, which is meant if it is the only one in view, or the only one selected. */
export function actorInPlay(actor: Actor.Implementation): Actor.Implementation {
  const tokens = actor.isToken ? [] : tokensInView(actor);
  const selected = selectedTokens().filter((token) => tokens.includes(token));
  const [token, another] = selected.length ? selected : tokens;
  return token?.actor && !another ? token.actor : actor;
}

/** Foundry redraws a bar after a write to its token or actor, and not when a derived value changes without one. */
export function redrawTokenBars(): void {
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
}
