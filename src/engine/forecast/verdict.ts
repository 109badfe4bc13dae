import type { FightFigures } from "./fights.ts";

/** House rule: the least chance of winning that still makes a fight easy, fair or hard. */
export const LEAST_WINS = { easy: 0.95, fair: 0.75, hard: 0.45 } as const;

export type FightVerdict = keyof typeof LEAST_WINS | "deadly" | "stalemate";

/** As the first side sees it. */
export function fightVerdict({ wins: [wins], draws }: Pick<FightFigures, "wins" | "draws">): FightVerdict {
  if (draws >= 0.5) return "stalemate";
  return (["easy", "fair", "hard"] as const).find((verdict) => wins >= LEAST_WINS[verdict]) ?? "deadly";
}

/** How far a share of so many fights may be from the true chance, 19 times in 20, by Agresti and Coull's interval. */
export function marginOfError(share: number, fights: number): number {
  const middle = (share * fights + 2) / (fights + 4);
  return 1.96 * Math.sqrt((middle * (1 - middle)) / (fights + 4));
}

/** The highest count up to `most` that passes a test which only gets harder, or 0. Small counts are tried first. */
export async function highestPassing(most: number, passes: (count: number) => Promise<boolean>): Promise<number> {
  let [passed, failed] = [0, most + 1];
  while (failed - passed > 1) {
    const count = Math.min(passed * 2 + 1, Math.floor((passed + failed) / 2));
    if (await passes(count)) passed = count;
    else failed = count;
  }
  return passed;
}
