import { LIMITS } from "../engine/lists/index.ts";
import { type Control, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { inform, Refusal } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";
import type { CampaignList } from "./campaign-list.ts";
import { importPreview, summaryOf } from "./import-preview.ts";
import { ListImport } from "./list-import.ts";

/** Shows what a file, or else cells that the GM pastes, would change, and writes nothing until they agree. */
export async function askToImport(list: CampaignList, file?: File): Promise<void> {
  if (file && file.size > LIMITS.bytes)
    throw new Refusal("List.Problem.listTooLarge", { megabytes: LIMITS.bytes / 2 ** 20 });
  const hint = t("List.columns", { columns: list.columns.map(({ name }) => name).join(", ") });
  const cells: Control = { kind: "textarea", name: "text", label: t("List.cells"), hint, value: "" };
  const values = await ask({
    title: t("List.importTitle", { list: term(list.ruleset.id, `Sheet.${list.kind}`) }),
    rulesetId: list.ruleset.id,
    intro: file?.name,
    width: 620,
    confirm: { label: t("List.import"), icon: "fa-file-import" },
    values: { text: await file?.text() },
    controls: () => (file ? [] : [cells]),
    preview(entered) {
      const text = textIn(entered, "text");
      return text.trim() ? importPreview(new ListImport(list, text, entered)) : { blocks: true };
    },
  });
  if (!values) return;
  // Only what the preview showed is written, so that another GM's edit since then is not taken back.
  const read = new ListImport(list, textIn(values, "text"), values);
  await read.write();
  inform(summaryOf(read));
}
