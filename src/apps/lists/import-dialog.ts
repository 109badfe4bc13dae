import { ask, type FormPreview } from "../../actions/forms/form-dialog.ts";
import { LIMITS, type Problem } from "../../engine/lists/index.ts";
import { textIn, type Control } from "../../models/controls.ts";
import { inform, Refusal, withSuggestion } from "../../platform/notify.ts";
import { t, term } from "../../platform/text.ts";
import type { CampaignList, ListImport } from "./campaign-list.ts";

/** More would bury the form, and after these the point has been made. */
const MOST_LINES = 50;

function problemText({ row, code, details }: Problem): string {
  const text = withSuggestion(t(`List.Problem.${code}`, details), details);
  return row === undefined ? text : t("List.row", { row, text });
}

function shortened(lines: string[]): string[] {
  const more = lines.length - MOST_LINES;
  return more > 0 ? [...lines.slice(0, MOST_LINES), t("List.more", { count: more })] : lines;
}

function summaryOf({ plan, errors }: ListImport): string {
  const refused = new Set(errors.flatMap(({ row }) => row ?? [])).size;
  return t("List.summary", {
    created: plan.create.length,
    updated: plan.update.length,
    unchanged: plan.unchanged.length,
    refused,
  });
}

function preview(list: CampaignList, text: string): FormPreview {
  if (!text.trim()) return { blocks: true };
  const read = list.read(text);
  const { create, update } = read.plan;
  const heading = (field: string) => list.columns.find((column) => column.field === field)?.name ?? field;
  const changes = [
    ...create.map(({ name }) => t("List.created", { name })),
    ...update.map(({ entry, differences }) =>
      t("List.updated", { name: entry.name, columns: differences.map(({ field }) => heading(field)).join(", ") }),
    ),
  ];
  const [errors, warnings] = [read.errors, read.warnings].map((problems) => shortened(problems.map(problemText)));
  return {
    template: "apps/list-import",
    context: { summary: summaryOf(read), errors, warnings, changes: shortened(changes) },
    blocks: !changes.length,
  };
}

/** Shows what a file, or else cells that the GM pastes, would change, and writes nothing until they agree. */
export async function askToImport(list: CampaignList, file?: File): Promise<void> {
  if (file && file.size > LIMITS.bytes)
    throw new Refusal("List.Problem.listTooLarge", { megabytes: LIMITS.bytes / 2 ** 20 });
  const hint = t("List.columns", { columns: list.columns.map(({ name }) => name).join(", ") });
  const cells: Control = { kind: "textarea", name: "text", label: t("List.cells"), hint, value: "" };
  const values = await ask({
    title: t("List.importTitle", { list: term(list.ruleset.id, `Sheet.${list.kind}`) }),
    ruleset: list.ruleset.id,
    intro: file?.name,
    width: 620,
    confirm: { label: t("List.import"), icon: "fa-file-import" },
    values: { text: await file?.text() },
    controls: () => (file ? [] : [cells]),
    preview: (entered) => preview(list, textIn(entered, "text")),
  });
  if (!values) return;
  // Someone may have changed the list while the preview was open.
  const current = await list.reloaded();
  const read = current.read(textIn(values, "text"));
  await current.import(read.plan);
  inform(summaryOf(read));
}
