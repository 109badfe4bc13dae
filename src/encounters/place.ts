import { isCharacter } from "../contract/registry.ts";
import { sceneInPlay } from "../platform/map.ts";
import { inform, Refusal, warn } from "../platform/notify.ts";
import { addToCombat, placeHiddenTokens } from "../platform/placing.ts";
import { counted, t } from "../platform/text.ts";
import { selectedTokens } from "../platform/tokens.ts";
import { inWorld } from "../welcome/import-actor.ts";
import { asActors } from "./saved-encounters.ts";
import { groupsOf, type SideEntry } from "./sides.ts";

/**
 * Puts the opponents on the map, hidden, and in the tracker with the party's tokens. Any of them that is a token on
 * this scene already stays where it is.
 */
export async function placeEncounter(opponents: readonly SideEntry[]): Promise<void> {
  const scene = sceneInPlay();
  if (!scene) throw new Refusal("Encounter.noScene");
  const tokenHere = ({ uuid }: SideEntry) => scene.tokens.find((token) => token.uuid === uuid);
  const present = opponents.flatMap((entry) => tokenHere(entry) ?? []);
  const due = asActors(
    opponents
      .map((entry) => ({ ...entry, count: entry.count - Number(!!tokenHere(entry)) }))
      .filter(({ count }) => count),
  );
  const groups = await groupsOf(due);
  if (groups.length < due.length) warn(t("Encounter.someGone"));

  const actors: Actor.Implementation[] = [];
  for (const { model, count } of groups) {
    const actor = await inWorld(model.parent);
    if (actor) actors.push(...Array.from({ length: count }, () => actor));
  }
  const party = scene.tokens.filter(({ actor }) => !!actor && isCharacter(actor) && actor.hasPlayerOwner);
  const placed = await placeHiddenTokens(
    scene,
    actors,
    selectedTokens().find(({ parent }) => parent === scene),
  );
  await addToCombat([...party, ...present, ...placed]);
  inform(counted("Encounter.placed", placed.length));
}
