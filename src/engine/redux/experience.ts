import { requireChoice } from "../core/problems.ts";

export const STAKES = ["trivial", "minor", "major", "critical"] as const;
export type Stakes = (typeof STAKES)[number];

export const STAKES_RATINGS: Record<Stakes, number> = { trivial: 0, minor: 3, major: 6, critical: 9 };
const MAX_RATING = 10;

/** One successful use of a skill in a crisis. */
export interface Claim {
  stakes: Stakes;
  /** The same stakes also earned experience for another skill or another character. */
  shared?: boolean;
}

export function claimRating({ stakes, shared }: Claim): number {
  return Math.max(0, STAKES_RATINGS[requireChoice("stakes", stakes, STAKES)] - (shared ? 1 : 0));
}

/** The Study Rating that one skill earns from all its claims in a scenario. */
export function experienceRating(claims: readonly Claim[]): number {
  const highest = Math.max(0, ...claims.map(claimRating));
  return Math.min(MAX_RATING, highest + (claims.length > 1 ? 1 : 0));
}
