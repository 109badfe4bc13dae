import { keepingTurnsLeft } from "../effects/timed-effects.ts";
import { compareStandings, type Standing } from "../engine/core/turn-order.ts";
import { type Data, isCombatant, requireId, update, updateCombatants } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { standingOf, yetToAct } from "../table/standing.ts";

/** What changes in one combatant's standing. */
export interface Move {
  combatant: Combatant.Implementation;
  to: Partial<Omit<Standing, "id">> & { delayed?: boolean };
}

/** By combat. Each change of the order is worked out from the one before it. */
export const orderChanges = new Queue();

export function requireCombatant(given: unknown): Combatant.Implementation {
  const combatant = isCombatant(given) ? given : undefined;
  const isListed = combatant && game.combats.some(({ combatants }) => combatants.contents.includes(combatant));
  if (!isListed) throw new Refusal("Combat.noCombatant");
  return combatant;
}

export function updateFor({ combatant, to: { initiative, ...flags } }: Move, further: Data = {}): Data {
  const moved = { _id: combatant.id, flags: { [SYSTEM_ID]: { ...flags, ...further } } };
  return initiative === undefined ? moved : { ...moved, initiative };
}

/** The ids of those who have had their turn in this round. */
export function actedIn(combat: Combat.Implementation): string[] {
  const waiting = yetToAct(combat);
  return combat.turns.filter((combatant) => !waiting.includes(combatant)).map(requireId);
}

export function isPassedOver(combatant: Combatant.Implementation): boolean {
  return combatant.parent.settings.skipDefeated === true && combatant.isDefeated;
}

/** Of those who have acted, the ones that the moves put below someone who has not. */
function leftBelow(combat: Combat.Implementation, moves: Move[], acted: string[]): string[] {
  const after = combat.turns.map((one) => ({
    ...standingOf(one),
    ...moves.find((move) => move.combatant === one)?.to,
  }));
  const order = after.sort(compareStandings).map(({ id }) => id);
  return order.slice(order.findIndex((id) => !acted.includes(id))).filter((id) => acted.includes(id));
}

/**
 * The marker is only an index into the order, so it has to be set again. In the first round, while the order is still
 * being settled, it goes to the first who has yet to act. Later it stays with whoever is acting, unless they move.
 */
export async function reorder(
  combat: Combat.Implementation,
  moves: Move[],
  { acted = actedIn(combat), staysWith = combat.combatant?.id, write = updateCombatants } = {},
): Promise<void> {
  const { round, started } = combat;
  const stays = round > 1 && !moves.some(({ combatant }) => combatant.id === staysWith) && staysWith;
  const record = started ? { movedInRound: round, acted: leftBelow(combat, moves, acted) } : {};
  await write(
    combat,
    moves.map((move) => updateFor(move, record)),
  );
  if (!started || combat.round !== round) return;
  const turn = combat.turns.findIndex((one) =>
    stays ? one.id === stays : !acted.includes(requireId(one)) && !isPassedOver(one),
  );
  if (turn >= 0 && turn !== combat.turn) await update(combat, { turn });
}

/** Without `surprise` it turns to whatever it is not. */
export async function setSurprise(given: Combatant.Implementation, surprise?: boolean): Promise<void> {
  const combatant = requireCombatant(given);
  if (!game.user.isGM) throw new Refusal("Combat.surpriseByGM");
  await orderChanges.run(requireId(combatant.parent), async () => {
    const has = standingOf(requireCombatant(combatant)).surprise;
    if (has === surprise) return;
    await keepingTurnsLeft([combatant], () => reorder(combatant.parent, [{ combatant, to: { surprise: !has } }]));
  });
}

export function toggleSurprise(combatant: Combatant.Implementation): Promise<void> {
  return setSurprise(combatant);
}
