import type { ChangeRule } from "../core/changes.ts";
import { requireChoice } from "../core/problems.ts";
import { deterioration, ipAfter, tidy } from "./skills.ts";
import { ipGained } from "./study.ts";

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

/** A claim as its character keeps it. A settled one is kept too, so that its card cannot be claimed twice. */
export type StoredClaim = {
  card: string;
  skill: string;
  stakes: Stakes;
  shared: boolean;
  /** It is `void` while its roll stands regraded to a failure. */
  state: "claimed" | "approved" | "declined" | "paid" | "void";
};

export function isOpen({ state }: StoredClaim): boolean {
  return state === "claimed" || state === "approved";
}

/** Puts the claim in place of the card's earlier one, and forgets the settled claims of cards that have gone. */
export const claimRule: ChangeRule<[StoredClaim[]], { claim: StoredClaim; failed: boolean; gone: string[] }> = {
  name: "claim",
  run([claims], { claim, failed, gone }) {
    if (claims.some(({ card, state }) => card === claim.card && state === "paid")) return [claims];
    const others = claims.filter((other) => other.card !== claim.card && (isOpen(other) || !gone.includes(other.card)));
    return [[...others, failed ? { ...claim, state: "void" } : claim]];
  },
};

type Tallies = [ip: number, ipInPlay: number, ipThisYear: number];

/** Turns those of one skill's claims that still stand approved into IP. */
export const payRule: ChangeRule<[StoredClaim[], ...Tallies], { cards: string[]; stat: number }> = {
  name: "payClaims",
  run([claims, ...tallies], { cards, stat }) {
    const due = claims.filter(({ card, state }) => state === "approved" && cards.includes(card));
    const gained = ipGained(experienceRating(due), stat);
    const settled = claims.map((claim) => (due.includes(claim) ? { ...claim, state: "paid" } : claim));
    return [settled, ...tallies.map((tally) => tidy(tally + gained))];
  },
};

export const endYearRule: ChangeRule<Tallies, null> = {
  name: "endYear",
  run([ip, ipInPlay, ipThisYear]) {
    const lost = deterioration(ip, ipThisYear);
    return [ipAfter(ip, -lost), tidy(ipInPlay - lost), 0];
  },
};
