import { requireInteger, RuleError } from "../core/problems.ts";

export const MAX_RANK = 200;
export const MAX_RANK_BONUS = 11;
export const MAX_COUNTER_BONUS = 100;

export interface RankRow {
  /** The rank at which the row begins. */
  rank: number;
  counter: number;
}

/** The first row gives rank bonus 1, the second 2, and so on. */
export type RankTable = readonly RankRow[];

export const DEFAULT_RANK_TABLE: RankTable = [1, 3, 6, 12, 21, 35, 54, 78, 110, 150, 200].map((rank, index) => ({
  rank,
  counter: Math.max(0, index + 1 - 3),
}));

export function rankBonusOf(rank: number, table: RankTable = DEFAULT_RANK_TABLE): number {
  return table.findLastIndex((row) => row.rank <= rank) + 1;
}

export function counterBonusOf(rank: number, table: RankTable = DEFAULT_RANK_TABLE): number {
  return table.findLast((row) => row.rank <= rank)?.counter ?? 0;
}

/** The rank at which the next bonus comes, if there is one. */
export function nextBonusRank(rank: number, table: RankTable = DEFAULT_RANK_TABLE): number | undefined {
  return table.find((row) => row.rank > rank)?.rank;
}

/** Returns the rows as a table, or throws the reason why they are not one. */
export function requireRankTable(rows: readonly Partial<Record<keyof RankRow, unknown>>[]): RankTable {
  if (rows.length !== MAX_RANK_BONUS) {
    const details = { expected: MAX_RANK_BONUS, actual: rows.length };
    throw new RuleError("rankTableLength", details, `The rank table needs ${MAX_RANK_BONUS} rows, not ${rows.length}.`);
  }
  let previous: RankRow = { rank: 0, counter: 0 };
  return rows.map((row, index) => {
    const bonus = index + 1;
    const rank = requireInteger(`rank (+${bonus})`, row.rank, { min: 1, max: MAX_RANK });
    const counter = requireInteger(`counter (+${bonus})`, row.counter, { min: 0, max: MAX_COUNTER_BONUS });
    if (rank <= previous.rank) {
      const message = `The rank table must rise: bonus ${bonus} comes at rank ${rank}, not above ${previous.rank}.`;
      throw new RuleError("rankTableNotRising", { bonus, rank, previous: previous.rank }, message);
    }
    if (counter < previous.counter) {
      const message = `The counter bonus must not fall: bonus ${bonus} has ${counter}, below ${previous.counter}.`;
      throw new RuleError("counterFalls", { bonus, counter, previous: previous.counter }, message);
    }
    previous = { rank, counter };
    return previous;
  });
}
