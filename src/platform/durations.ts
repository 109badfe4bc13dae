import { storedValue, type Data } from "./documents.ts";
import type { Effect } from "./effects.ts";
import { isV14 } from "./system.ts";

export type Units = "rounds" | "seconds";

/** The `duration` of a new effect. On V14 an expiry event must also come, and only a combat has them. */
export function durationData(value: number, units: Units): Data {
  return isV14() ? { value, units, expiry: units === "rounds" ? "turnStart" : null } : { [units]: value };
}

function prepared({ duration }: Effect) {
  return duration as unknown as { remaining?: number | null; label: string };
}

function storedNumber(effect: Effect, path: string): number {
  const value = storedValue(effect, path);
  return typeof value === "number" ? value : NaN;
}

/** NaN unless the effect is measured in these units. */
function lengthIn(effect: Effect, units: Units): number {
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
