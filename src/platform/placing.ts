import { freeSpots } from "../engine/map/free-spots.ts";
import { updateCombatants } from "./documents.ts";
import { isWallBetween } from "./map-walls.ts";
import { drawnScene, levelIdOf } from "./map.ts";
import { isV14 } from "./system.ts";

type Token = TokenDocument.Implementation;

/** One floor of a V14 scene. An end of its range that is null is open. */
interface Level {
  id: string;
  _source: { elevation: { bottom: number | null; top: number | null } };
}

/** Puts down a hidden token for each actor, around one that is there already or else in the middle of the scene. */
export async function placeHiddenTokens(
  scene: Scene.Implementation,
  actors: readonly Actor.Implementation[],
  beside?: Token,
): Promise<Token[]> {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const boxOf = ({ _source: { x, y, width, height } }: Token) => ({ x, y, width: width * size, height: height * size });
  const middle = (start: number, length: number) => Math.floor((start + length / 2) / size) * size;
  const { level, elevation } = beside
    ? { level: levelIdOf(beside), elevation: beside._source.elevation }
    : floorOf(scene);
  const data = { hidden: true, elevation, ...(level && { level }) };
  const drafts = await Promise.all(actors.map((actor) => actor.getTokenDocument(data)));
  const spots = freeSpots(drafts.map(boxOf), {
    near: beside ? boxOf(beside) : { x: middle(sceneX, sceneWidth), y: middle(sceneY, sceneHeight) },
    step: size,
    room: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    taken: scene.tokens.map(boxOf),
    isCutOff: ({ x, y }) => !!beside && !!isWallBetween(beside, { x: x + size / 2, y: y + size / 2 }, "move"),
  });
  const tokens = drafts.map((draft, index) => ({ ...draft.toObject(), x: spots[index]?.x, y: spots[index]?.y }));
  return await scene.createEmbeddedDocuments("Token", tokens);
}

/** On V14, the foot of the level in view or else of the first. A token's own default may be on no level at all. */
function floorOf(scene: Scene.Implementation): { level?: string; elevation: number } {
  if (!isV14()) return { elevation: 0 };
  const viewed = scene === drawnScene() ? (canvas as unknown as { level?: Level }).level : undefined;
  const level = viewed ?? (scene as { firstLevel?: Level }).firstLevel;
  const { bottom, top } = level?._source.elevation ?? {};
  return { level: level?.id, elevation: bottom ?? Math.min(0, top ?? 0) };
}

/** Foundry starts a combat if there is none, and passes over those who are in it already. */
export async function addToCombat(tokens: readonly Token[]): Promise<void> {
  await CONFIG.Token.documentClass.createCombatants([...tokens]);
}

/** Shows them to the players, on the map and in the tracker. */
export async function reveal(
  combat: Combat.Implementation,
  combatants: readonly Combatant.Implementation[],
): Promise<void> {
  const tokens = combatants.flatMap(({ token }) => (token?.hidden ? token : []));
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const updates = tokens.filter(({ parent }) => parent === scene).map(({ id }) => ({ _id: id, hidden: false }));
    await scene?.updateEmbeddedDocuments("Token", updates);
  }
  await updateCombatants(
    combat,
    combatants.map(({ id }) => ({ _id: id, hidden: false })),
  );
}
