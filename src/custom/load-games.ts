import { GAME_PREFIX } from "../contract/names.ts";
import { allRulesets, registerGames, rulesetOfType } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { describeGame } from "./describe-game.ts";
import { NO_GAME } from "./game-field.ts";
import { gameOfEdition, playedGames } from "./game-store.ts";

const earlier = new Map<string, Ruleset>();

function findEdition(edition: string): Ruleset | undefined {
  const rules = edition.startsWith(GAME_PREFIX) ? gameOfEdition(edition) : undefined;
  if (rules && !earlier.has(edition)) earlier.set(edition, describeGame(rules, edition, edition));
  return edition === GAME_PREFIX ? rulesetOfType("customCharacter") : earlier.get(edition);
}

/** Answers for the types that all games share, and for any document whose own game is missing. */
export function missingGame(): Ruleset {
  return describeGame(NO_GAME, GAME_PREFIX);
}

/** Registers the world's games as they now stand. One that has not changed keeps its descriptor. */
export function loadGames(): Ruleset[] {
  const current = playedGames().map(
    ({ game, edition }) => allRulesets().find((each) => each.edition === edition) ?? describeGame(game, edition),
  );
  registerGames({ current, findEdition });
  return current;
}
