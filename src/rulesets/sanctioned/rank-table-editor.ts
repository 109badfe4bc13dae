import * as engine from "../../engine/sanctioned/index.ts";
import type { Control, FormValues } from "../../forms/controls.ts";
import { ask } from "../../forms/form-dialog.ts";
import type { KeyIn } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import { ID, rankTable, settings } from "./settings.ts";

function rowControls({ rank, counter }: engine.RankRow, bonus: number, disabled: boolean): Control[] {
  const cell = (column: KeyIn<"sanctioned.RankTable">, value: number, min: number, max: number): Control => {
    const label = t(`sanctioned.RankTable.${column}`, { bonus });
    return { kind: "number", name: `${column}${bonus}`, label, value, min, max, disabled };
  };
  return [cell("rank", rank, 1, engine.MAX_RANK), cell("counter", counter, 0, engine.MAX_COUNTER_BONUS)];
}

/** Null stands for the default table. */
function tableIn(values: FormValues): engine.RankTable | null {
  if (values.restore) return null;
  return engine.requireRankTable(
    engine.DEFAULT_RANK_TABLE.map((_, row) => ({
      rank: values[`rank${row + 1}`],
      counter: values[`counter${row + 1}`],
    })),
  );
}

export async function editRankTable(): Promise<void> {
  const values = await ask({
    title: t("sanctioned.Editor.rankTable.name"),
    rulesetId: ID,
    intro: t("sanctioned.RankTable.intro"),
    width: 540,
    confirm: { label: t("sanctioned.RankTable.save"), icon: "fa-floppy-disk" },
    controls: ({ restore }) => [
      ...(restore ? engine.DEFAULT_RANK_TABLE : rankTable()).flatMap((row, index) =>
        rowControls(row, index + 1, restore === true),
      ),
      { kind: "switch", name: "restore", label: t("sanctioned.RankTable.restore"), value: false },
    ],
    preview(entered) {
      tableIn(entered);
      return {};
    },
  });
  if (values) await settings.rankTable.set({ rows: tableIn(values) });
}
