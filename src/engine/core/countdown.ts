import { ROUND_SECONDS } from "./turn-order.ts";

/** Where a combat stands. `turn` is an index into the order. */
export interface Moment {
  round: number;
  turn: number;
}

/** How far an effect of some rounds had got when it was last counted. It counts on that many of its holder's turns. */
export interface Count {
  /** The holder's turns that it had used up by then. */
  spent: number;
  /** The world's clock. */
  time: number;
}

export interface CountInCombat extends Count, Moment {
  /** The round of the first turn that is not in `spent`. */
  firstRound: number;
}

export interface Progress {
  /** The holder's turns that are over. */
  ended: number;
  /** Those, and the one under way. */
  begun: number;
  hasRunOut: boolean;
}

/** `place` is the holder's index in the order. One whose turn is under way has not had it yet. */
export function roundOfNextTurn(now: Moment, place: number): number {
  return now.round + Number(place < now.turn);
}

/** Outside a combat everyone has one turn in each round of the clock. */
export function progressByClock(rounds: number, count: Count, time: number, roundSeconds = ROUND_SECONDS): Progress {
  const ended = count.spent + Math.max(0, Math.floor((time - count.time) / roundSeconds));
  return { ended, begun: ended, hasRunOut: ended >= rounds };
}

/**
 * After its holder's last turn an effect lasts to the point in the order where it was given, so that one round of
 * defence meets every enemy once. It never reaches a further turn of the holder's.
 */
export function progressInCombat(rounds: number, count: CountInCombat, now: Moment, place: number): Progress {
  const turnsBy = (includesThisRound: boolean) =>
    count.spent + Math.max(0, now.round - count.firstRound + Number(includesThisRound));
  const [ended, begun] = [turnsBy(place < now.turn), turnsBy(place <= now.turn)];
  const lastRound = count.round + rounds - count.spent;
  const hasComeRound = now.round > lastRound || (now.round === lastRound && now.turn >= count.turn);
  return { ended, begun, hasRunOut: begun > rounds || (ended >= rounds && hasComeRound) };
}
