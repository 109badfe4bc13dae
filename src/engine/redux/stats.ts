import type { Range } from "../core/problems.ts";

export const STATS = ["int", "dex", "tech", "cool", "attr", "luck", "move", "body", "emp"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_RANGE: Range = { min: 1, max: 10 };
export const AVERAGE_STAT = 5;
/** Stands in for the usual Stat of a combat skill that the campaign's list lacks. */
export const COMBAT_STAT: Stat = "dex";
