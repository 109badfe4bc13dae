import { storedValue, type Data } from "./documents.ts";
import type { Effect } from "./effects.ts";
import { isV14 } from "./system.ts";

const SECONDS_IN = { minutes: 60, hours: 3600, days: 86_400 };
export const UNITS = ["rounds", "minutes", "hours", "days"] as const;

/** The `duration` of a new effect. On V14 an expiry event must also come, and only a combat has them. */
export function durationData(value: number, units: (typeof UNITS)[number]): Data {
  if (isV14()) return { value, units, expiry: units === "rounds" ? "turnStart" : null };
  return units === "rounds" ? { rounds: value } : { seconds: value * SECONDS_IN[units] };
}

function prepared({ duration }: Effect) {
  return duration as unknown as { remaining?: number | null; label: string };
}

function storedNumber(effect: Effect, path: string): number {
  const value = storedValue(effect, path);
  return typeof value === "number" ? value : NaN;
}

/** NaN unless the effect is measured in these units. */
function lengthIn(effect: Effect, units: "rounds" | "seconds"): number {
  if (!isV14()) return storedNumber(effect, `duration.${units}`) || NaN;
  return storedValue(effect, "duration.units") === units ? storedNumber(effect, "duration.value") : NaN;
}

/** V14 has marked it as expired, and suppresses it. */
export function isExpired(effect: Effect): boolean {
  return storedValue(effect, "duration.expired") === true;
}

export function hasRunOut(effect: Effect): boolean {
  const elapsed = game.time.worldTime - storedNumber(effect, isV14() ? "start.time" : "duration.startTime");
  // Rounds are counted only within one combat, so the clock ends those that outlast it.
  if (elapsed > lengthIn(effect, "rounds") * CONFIG.time.roundTime) return true;
  if (isV14()) return isExpired(effect);
  return elapsed >= lengthIn(effect, "seconds") || (prepared(effect).remaining ?? Infinity) <= 0;
}

/** In Foundry's words. Blank for an effect with no end. */
export function timeLeft(effect: Effect): string {
  const { remaining, label } = prepared(effect);
  return Number.isFinite(remaining) ? label : "";
}

/** The update that starts an effect's time afresh. */
export function restarted(): Data {
  const Class = CONFIG.ActiveEffect.documentClass;
  if (!isV14()) return { ...Class.getInitialDuration() };
  return { start: (Class as unknown as { getEffectStart(): Data }).getEffectStart(), "duration.expired": false };
}
