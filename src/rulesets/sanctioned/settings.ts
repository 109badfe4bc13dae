import { RuleError } from "../../engine/core/problems.ts";
import { DEFAULT_RANK_TABLE, type RankTable, requireRankTable } from "../../engine/sanctioned/index.ts";
import { dataSetting, numberSetting } from "../../platform/settings.ts";

export const ID = "sanctioned";

export const settings = {
  opposedBase: numberSetting("sanctionedOpposedBase", 0, { min: 0, max: 20 }),
  levelsPerDifficulty: numberSetting("sanctionedLevelsPerDifficulty", 0, { min: 0, max: 200 }),
  rankTable: dataSetting<{ rows: RankTable | null }>("sanctionedRankTable", { rows: null }),
};

/** A macro can store anything in a setting, and a broken table must not stop every actor from loading. */
export function rankTable(): RankTable {
  const { rows } = settings.rankTable.value;
  try {
    return rows ? requireRankTable(rows) : DEFAULT_RANK_TABLE;
  } catch (error) {
    if (error instanceof RuleError) return DEFAULT_RANK_TABLE;
    throw error;
  }
}
