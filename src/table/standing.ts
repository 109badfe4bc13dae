import { compareStandings, type Standing } from "../engine/core/turn-order.ts";
import { flagsOf } from "../platform/documents.ts";
import { isHidden } from "./secrets.ts";

export function standingOf(combatant: Combatant.Implementation): Standing {
  const { surprise, rollOff, lot } = flagsOf(combatant);
  return {
    id: combatant.id ?? "",
    initiative: combatant.initiative,
    surprise: surprise === true,
    rollOff: typeof rollOff === "number" ? rollOff : 0,
    lot: typeof lot === "number" ? lot : 0,
  };
}

/**
 * The ids of those who had had their turn when the order changed in this round, and may now stand below the marker.
 * Whoever moved holds the list, because a player may write to no other combatant.
 */
export function actedBeforeReorder(combat: Combat.Implementation): Set<unknown> {
  const lists = combat.combatants.map(flagsOf).filter(({ movedInRound }) => movedInRound === combat.round);
  return new Set(lists.flatMap(({ acted }): unknown => acted ?? []));
}

/** Its index in the order, or −1 if it has acted out of order. Actors ask this before `combat.turns` is prepared. */
export function placeOf(combatant: Combatant.Implementation): number {
  const combat = combatant.parent;
  const standing = standingOf(combatant);
  const place = combat.combatants.filter((other) => compareStandings(standingOf(other), standing) < 0).length;
  return place !== combat.turn && actedBeforeReorder(combat).has(combatant.id) ? -1 : place;
}

/** Those who still have their turn in this round, from the marker down. */
export function yetToAct(combat: Combat.Implementation): Combatant.Implementation[] {
  const acted = actedBeforeReorder(combat);
  return combat.turns.slice(combat.turn ?? 0).filter(({ id }, index) => index === 0 || !acted.has(id));
}

/** An unlinked token's actor shares its base's id, so ids cannot tell them apart. */
export function combatantsOf(actor: Actor.Implementation, combat: Combat.Implementation): Combatant.Implementation[] {
  return combat.getCombatantsByActor(actor).filter((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** The GM may hide the token or only its row in the tracker. */
export function isUnseen(combatant: Combatant.Implementation): boolean {
  return combatant.hidden || isHidden(combatant.token ?? undefined);
}
