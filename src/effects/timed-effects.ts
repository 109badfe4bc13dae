import { findActor, update } from "../platform/documents.ts";
import { roundsOf, startTimeOf } from "../platform/durations.ts";
import { countedBy, countFromNow, progressOf } from "./effect-time.ts";
import { outdatedActors } from "./timed-actors.ts";

/** Prepares again each actor of the world that time has changed, and returns them. It writes nothing. */
export function catchUpWithTime(): Actor.Implementation[] {
  const actors = outdatedActors();
  for (const actor of actors) actor.reset();
  return actors.filter((actor) => actor.id && findActor(actor.uuid) === actor);
}

/** The effects of some rounds that these combatants hold and this user may write to, with how far each has got. */
function roundsHeldBy(combatants: readonly Combatant.Implementation[]) {
  return combatants.flatMap((combatant) => {
    const effects = combatant.actor?.isOwner ? [...combatant.actor.allApplicableEffects()] : [];
    return effects.flatMap((effect) => {
      const progress = progressOf(effect);
      // An item's effect has no start until it is first used.
      const hasStarted = effect.active || startTimeOf(effect) !== undefined || !!countedBy(effect);
      return progress && hasStarted ? { combatant, effect, ...progress } : [];
    });
  });
}

/** From here on their effects are counted in their turns, unless another combat is counting them. */
export async function countInCombat(combatants: readonly Combatant.Implementation[]): Promise<void> {
  const due = roundsHeldBy(combatants).filter(({ effect, combatant, hasRunOut }) => {
    const rival = countedBy(effect)?.parent;
    return !hasRunOut && (rival === combatant.parent || !rival?.started || combatant.parent.active);
  });
  await Promise.all(due.map(({ effect, combatant, ended }) => update(effect, countFromNow(ended, combatant))));
}

/** Stores the turns that their effects have used, before the combat that tells is gone. A turn under way is used. */
export async function countBeforeLeaving(combatants: readonly Combatant.Implementation[]): Promise<void> {
  const due = roundsHeldBy(combatants).filter(({ effect, combatant }) => countedBy(effect) === combatant);
  await Promise.all(
    due.map(({ effect, combatant, begun, hasRunOut }) =>
      update(effect, hasRunOut ? countFromNow(roundsOf(effect)) : countFromNow(begun, combatant, true)),
    ),
  );
}

/** Moves combatants in the order, and leaves their effects with the turns that they had. */
export async function keepingTurnsLeft(
  movers: readonly Combatant.Implementation[],
  move: () => Promise<void>,
): Promise<void> {
  const due = roundsHeldBy(movers).filter(({ effect, combatant }) => countedBy(effect) === combatant);
  await move();
  await Promise.all(due.map(({ effect, combatant, ended }) => update(effect, countFromNow(ended, combatant))));
}
