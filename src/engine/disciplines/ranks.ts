import { requireInteger } from "../core/problems.ts";

export const LEVELS = { min: 1, max: 100 } as const;

/** Each ability has two skills. A discipline that the character holds uses the primary one. */
export const TIERS = ["primary", "secondary"] as const;
export type Tier = (typeof TIERS)[number];

const PROGRESSION = {
  primary: { levelsPerRank: 1, levelsPerSparePoint: 3, headroom: 2 },
  secondary: { levelsPerRank: 2, levelsPerSparePoint: 4, headroom: 1 },
} as const;

/** The rank that every skill of the tier has before spare points. */
export function baseRank(tier: Tier, level: number): number {
  return Math.floor(requireInteger("level", level, LEVELS) / PROGRESSION[tier].levelsPerRank);
}

export function sparePoints(tier: Tier, level: number): number {
  return Math.floor(requireInteger("level", level, LEVELS) / PROGRESSION[tier].levelsPerSparePoint);
}

/** How many spare points one skill can hold. */
export function headroom(tier: Tier): number {
  return PROGRESSION[tier].headroom;
}

export function rankCap(tier: Tier, level: number): number {
  return baseRank(tier, level) + headroom(tier);
}
