import { storedValue, type Data } from "./documents.ts";
import type { Effect } from "./effects.ts";
import { isReady, isV14 } from "./system.ts";

const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };
export const UNITS = ["rounds", "minutes", "hours", "days"] as const;

/** The `duration` of a new effect. On V14 an expiry event must also come, and only a combat has them. */
export function durationData(value: number, units: (typeof UNITS)[number]): Data {
  if (isV14()) return { value, units, expiry: units === "rounds" ? "turnStart" : null };
  return units === "rounds" ? { rounds: value } : { seconds: value * SECONDS_IN[units] };
}

function prepared({ duration }: Effect) {
  return duration as unknown as { remaining?: number | null; label: string };
}

function storedDuration(effect: Effect): Data {
  return storedValue(effect, "duration") as Data;
}

/**
 * How many rounds it lasts, with an edit if one is given, or 0 if it is not measured in rounds alone.
 * One that waits for another of V14's expiry events is left to Foundry.
 */
export function roundsOf(effect: Effect, edit?: unknown): number {
  const { rounds, turns, seconds, value, units, expiry }: Data = { ...storedDuration(effect), ...(edit ?? {}) };
  if (!isV14()) return turns || seconds ? 0 : Number(rounds ?? 0);
  return units === "rounds" && (expiry ?? "turnStart") === "turnStart" ? Number(value ?? 0) : 0;
}

/** NaN unless the clock ends it. V14's form adds `turnStart` unasked, which outside a combat never comes. */
function secondsOf(effect: Effect): number {
  const { seconds, value, units, expiry } = storedDuration(effect);
  if (!isV14()) return Number(seconds) || NaN;
  const unit = Object.entries(SECONDS_IN).find(([name]) => name === units)?.[1] ?? NaN;
  return (expiry ?? "turnStart") === "turnStart" ? Number(value ?? NaN) * unit : NaN;
}

export function isTimed(effect: Effect): boolean {
  const { value, seconds, rounds, turns } = storedDuration(effect);
  return (isV14() ? [value] : [seconds, rounds, turns]).some(Boolean);
}

export function startTimeOf(effect: Effect): number | undefined {
  const time = storedValue(effect, isV14() ? "start.time" : "duration.startTime");
  return typeof time === "number" ? time : undefined;
}

/** V14 has marked it as expired, and suppresses it. */
export function isExpired(effect: Effect): boolean {
  return storedDuration(effect).expired === true;
}

/** By the duration as Foundry reckons it. V13 would let the effect run on, and V14 waits for a GM to mark it. */
export function hasRunOutByFoundry(effect: Effect): boolean {
  if (!isTimed(effect)) return isExpired(effect);
  if (isExpired(effect) || game.time.worldTime - (startTimeOf(effect) ?? NaN) >= secondsOf(effect)) return true;
  return !isV14() && isReady() && (prepared(effect).remaining ?? Infinity) <= 0;
}

/** The time left in Foundry's words. Blank for an effect with no end. */
export function labelOf(effect: Effect): string {
  // V13 works it out when it is read, and V14 when it is asked to.
  if (isV14() && isTimed(effect)) effect.updateDuration();
  const { remaining, label } = prepared(effect);
  return Number.isFinite(remaining) ? label : "";
}

/** The update that starts an effect's time afresh. */
export function restarted(): Data {
  const Class = CONFIG.ActiveEffect.documentClass;
  if (!isV14()) return { ...Class.getInitialDuration() };
  return { start: (Class as unknown as { getEffectStart(): Data }).getEffectStart(), "duration.expired": false };
}

/** An actor may be prepared before the world has its combats. */
export function findCombat(id: string): Combat.Implementation | undefined {
  return (game as { combats?: typeof game.combats }).combats?.get(id);
}
