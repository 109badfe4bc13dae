import { GAME_PREFIX } from "../contract/names.ts";
import type { Game } from "../engine/custom/schema.ts";
import { readGame } from "../engine/custom/validate.ts";
import { storedValue } from "../platform/documents.ts";
import { fingerprint } from "../platform/ids.ts";
import { SharedSetting } from "../platform/shared-setting.ts";

/** One saved version of a game. */
export interface Edition {
  id: string;
  time: number;
  game: unknown;
}

/** `playing` has the edition that each game is at. Older ones stay for their cards, and to go back to. */
interface Stored {
  playing?: Record<string, string>;
  editions?: Edition[];
}

type Step = { kind: "save"; gameId: string; edition: Edition; inUse: string[] } | { kind: "remove"; gameId: string };

const EDITIONS_KEPT = 10;

export const rulesetIdOf = ({ id }: Pick<Game, "id">) => GAME_PREFIX + id.charAt(0).toUpperCase() + id.slice(1);

/** An id has no hyphen, so no game's editions can be taken for another's. */
export const editionPrefix = (gameId: string) => `${rulesetIdOf({ id: gameId })}-`;

function after({ playing = {}, editions = [] }: Stored, step: Step): Stored {
  const { [step.gameId]: _left, ...others } = playing;
  if (step.kind === "remove") return { playing: others, editions };
  const earlier = editions.filter(({ id }) => id !== step.edition.id);
  const stale = earlier.filter(({ id }) => id.startsWith(editionPrefix(step.gameId))).slice(0, -EDITIONS_KEPT);
  const kept = earlier.filter((edition) => !stale.includes(edition) || step.inUse.includes(edition.id));
  return { playing: { ...playing, [step.gameId]: step.edition.id }, editions: [...kept, step.edition] };
}

export const gameStore = new SharedSetting<Stored, Step>("games", { playing: {}, editions: [] }, after);

/** Oldest first. A macro can store anything in a setting. */
export function storedEditions(): Edition[] {
  const { editions } = gameStore.value;
  return Array.isArray(editions)
    ? editions.filter((each: Partial<Edition> | null) => typeof each?.id === "string")
    : [];
}

/** An edition's id follows from its content, so what has been read once stays true. */
const read = new Map<string, Game>();

export function gameOfEdition(edition: string): Game | undefined {
  const found = read.get(edition) ?? readGame(storedEditions().find(({ id }) => id === edition)?.game).value;
  if (found) read.set(edition, found);
  return found;
}

export function playedGames(): { edition: string; game: Game }[] {
  return Object.values(gameStore.value.playing ?? {}).flatMap((edition) => {
    const found = gameOfEdition(edition);
    return found ? { edition, game: found } : [];
  });
}

export function storeGame(rules: Game): Promise<void> {
  const edition = { id: editionPrefix(rules.id) + fingerprint(JSON.stringify(rules)), time: Date.now(), game: rules };
  const inUse = [...new Set(game.messages.map((message) => String(storedValue(message, "system.ruleset"))))];
  return gameStore.edit([{ kind: "save", gameId: rules.id, edition, inUse }]);
}

export function removeGame(gameId: string): Promise<void> {
  return gameStore.edit([{ kind: "remove", gameId }]);
}
