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
