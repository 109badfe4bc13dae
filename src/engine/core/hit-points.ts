import { requireInteger } from "./problems.ts";
import type { Range } from "./problems.ts";

export type Condition = "standing" | "outOfAction" | "dead";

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

export function conditionOf(hitPoints: HitPoints, diesAtZero: boolean): Condition {
  const current = currentHitPoints(hitPoints);
  if (current > 0) return "standing";
  return diesAtZero || current <= -hitPoints.max ? "dead" : "outOfAction";
}

/** The damage taken after a blow or, for a negative amount, after healing, which stops at the maximum. */
export function damageAfter(damage: number, amount: number): number {
  return Math.max(0, damage + requireInteger("amount", amount));
}

export const MOST_REST_DAYS = 10_000;
export const HEALING_RATES: Range = { min: 0, max: 100 };

export function healingOver(days: number, perDay: number): number {
  return (
    requireInteger("days", days, { min: 0, max: MOST_REST_DAYS }) * requireInteger("perDay", perDay, HEALING_RATES)
  );
}
