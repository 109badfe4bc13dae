import {
  type CountInCombat,
  type Moment,
  type Progress,
  progressByClock,
  progressInCombat,
  roundOfNextTurn,
} from "../engine/core/countdown.ts";
import { type Data, flagsOf } from "../platform/documents.ts";
import { findCombat, hasRunOutByFoundry, labelOf, roundsOf, startTimeOf } from "../platform/durations.ts";
import type { Effect } from "../platform/effects.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { counted, t } from "../platform/text.ts";
import { settings } from "../table/settings.ts";
import { combatantsOf, placeOf } from "../table/standing.ts";

/** The flag `count`. Outside a combat its ids are blank. */
type StoredCount = CountInCombat & { combat: string; combatant: string };

const NO_COMBAT = { combat: "", combatant: "", round: 0, turn: 0, firstRound: 0 };

/** An effect without the flag goes by the clock, from the start that Foundry gave it. */
function countOf(effect: Effect): StoredCount {
  const stored: Data = { ...(flagsOf(effect).count ?? {}) };
  const blank = { ...NO_COMBAT, spent: 0, time: startTimeOf(effect) ?? game.time.worldTime };
  const isSound = Object.entries(blank).every(([name, value]) => typeof stored[name] === typeof value);
  return isSound ? { ...blank, ...stored } : blank;
}

/** Those who are listed before the combat begins are all there for its first round. */
function momentOf({ started, round, turn }: Combat.Implementation): Moment {
  return started ? { round, turn: turn ?? 0 } : { round: 1, turn: 0 };
}

/** The combatant whose turns the effect is counted in, while it exists. */
export function countedBy(effect: Effect): Combatant.Implementation | undefined {
  const { combat, combatant } = countOf(effect);
  return findCombat(combat)?.combatants.get(combatant);
}

/** Undefined unless the effect lasts some rounds. */
export function progressOf(effect: Effect): Progress | undefined {
  const rounds = roundsOf(effect);
  if (!rounds) return undefined;
  const combatant = countedBy(effect);
  return combatant?.parent.started
    ? progressInCombat(rounds, countOf(effect), momentOf(combatant.parent), placeOf(combatant))
    : progressByClock(rounds, countOf(effect), game.time.worldTime, settings.roundSeconds.value);
}

export function hasRunOut(effect: Effect): boolean {
  return progressOf(effect)?.hasRunOut ?? hasRunOutByFoundry(effect);
}

/** Blank for an effect with no end. */
export function timeLeft(effect: Effect): string {
  const progress = progressOf(effect);
  if (!progress) return labelOf(effect);
  const left = roundsOf(effect) - progress.ended;
  if (left <= 0) return t("Effects.endsSoon");
  return counted(progress.begun > progress.ended ? "Effects.roundsWithThisTurn" : "Effects.rounds", left);
}

/** The update that counts an effect on from here, in a combatant's turns or else by the clock. */
export function countFromNow(spent: number, combatant?: Combatant.Implementation, skipsThisTurn = false): Data {
  const count: StoredCount = { ...NO_COMBAT, spent, time: game.time.worldTime };
  if (combatant) {
    const now = momentOf(combatant.parent);
    const firstRound = roundOfNextTurn(now, placeOf(combatant) - Number(skipsThisTurn));
    Object.assign(count, now, { firstRound, combat: combatant.parent.id, combatant: combatant.id });
  }
  return { flags: { [SYSTEM_ID]: { count } } };
}

/** The update that starts an effect's rounds, in whichever combat its holder is fighting. */
export function freshCount({ parent }: Effect): Data {
  const holder = parent instanceof Item ? parent.actor : parent;
  if (!holder) return {};
  const running = game.combats.filter(({ started }) => started).toSorted((a, b) => Number(b.active) - Number(a.active));
  return countFromNow(0, running.flatMap((combat) => combatantsOf(holder, combat))[0]);
}
