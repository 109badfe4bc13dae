import type { ChangeRule } from "./changes.ts";
import { requireInteger, type Range } from "./problems.ts";

export type Health = "standing" | "outOfAction" | "dead";

export interface HitPoints {
  max: number;
  /** The damage taken is what is stored, so that it stays the same when the maximum changes. */
  damage: number;
}

export function currentHitPoints({ max, damage }: HitPoints): number {
  return max - damage;
}

/** A maximum below 1 would leave an unhurt character Out of Action. */
export function maximumHitPoints(total: number): number {
  return Math.max(1, total);
}

export function healthOf(hitPoints: HitPoints, diesAtZero: boolean): Health {
  const current = currentHitPoints(hitPoints);
  if (current > 0) return "standing";
  return diesAtZero || current <= -hitPoints.max ? "dead" : "outOfAction";
}

/** The damage taken after a blow or, for a negative amount, after healing, which stops at the maximum. */
export function damageAfter(damage: number, amount: number): number {
  return Math.max(0, damage + requireInteger("amount", amount));
}

/** A blow or, with a negative amount, healing, and what its target could stand at the time. */
export type Blow = { amount: number; max: number; diesAtZero: boolean; revives: boolean };

/** The dead do not heal, unless the GM brings them back. */
export function damageAfterBlow(damage: number, { amount, max, diesAtZero, revives }: Blow): number {
  const isLost = amount < 0 && !revives && healthOf({ max, damage }, diesAtZero) === "dead";
  return isLost ? damage : damageAfter(damage, amount);
}

export const blowRule: ChangeRule<[damage: number], Blow> = {
  name: "blow",
  run: ([damage], blow) => [damageAfterBlow(damage, blow)],
};

export const MOST_REST_DAYS = 10_000;
export const HEALING_RATES: Range = { min: 0, max: 100 };

export function healingOver(days: number, perDay: number): number {
  return (
    requireInteger("days", days, { min: 0, max: MOST_REST_DAYS }) * requireInteger("perDay", perDay, HEALING_RATES)
  );
}
