import { isFigure } from "../engine/lists/figures.ts";
import { type Difference, fieldOf, type KeyClash, type NewRow, type Problem } from "../engine/lists/index.ts";
import type { FormValues } from "../forms/controls.ts";
import type { FormPreview } from "../forms/form-dialog.ts";
import { keyFromData } from "../platform/language.ts";
import { withSuggestion } from "../platform/notify.ts";
import { counted, t } from "../platform/text.ts";
import type { CampaignList, ListEntry } from "./campaign-list.ts";
import { type ListImport, renameChoice } from "./list-import.ts";
import { shortened, valueText } from "./wording.ts";
import { isSecret } from "./world-items.ts";

const MOST_ERRORS = 50;
const MOST_NAMED = 12;

/** Something that the import has decided, with the button that decides it the other way. */
interface Decision {
  text: string;
  button?: { label: string; values: string };
}

function button(label: string, values: FormValues): Decision["button"] {
  return { label, values: JSON.stringify(values) };
}

function problemText({ row, code, details }: Problem): string {
  const text = withSuggestion(t(keyFromData(`List.Problem.${code}`), details), details);
  return row === undefined ? text : t("List.row", { row, text });
}

export function summaryOf({ plan, errors }: ListImport): string {
  const refused = new Set(errors.flatMap(({ row }) => row ?? [])).size;
  return t("List.summary", {
    created: plan.create.length,
    updated: plan.update.length,
    unchanged: plan.unchanged.length,
    refused,
  });
}

function cellText({ skills }: CampaignList, field: string, value: unknown): string {
  return valueText((field === "skill" ? skills.find(({ key }) => key === value)?.name : undefined) ?? value);
}

/** Every figure that a new entry gets and its row did not give. `unsure` are those that matter and are mere defaults. */
function supplied(list: CampaignList, row: NewRow, blank: object): { figures: string[]; unsure: string[] } {
  const figures = list.columns
    .filter((column) => !isFigure(column))
    .flatMap(({ name, field, guess }) => {
      const given = fieldOf(row, field);
      const value = given ?? fieldOf({ name, system: blank }, field);
      const isEmpty = value === "" || (Array.isArray(value) && !value.length);
      if (isEmpty || (given !== undefined && !row.guessed.includes(field))) return [];
      return { text: `${name} ${cellText(list, field, value)}`, isUnsure: !!guess && given === undefined };
    });
  return {
    figures: figures.map(({ text }) => text),
    unsure: figures.filter(({ isUnsure }) => isUnsure).map(({ text }) => text),
  };
}

function changeText(list: CampaignList, entry: ListEntry, differences: Difference[]): string {
  const heading = (field: string) => list.columns.find((column) => column.field === field)?.name ?? field;
  const changed = t("List.updated", {
    name: entry.name,
    columns: differences.map(({ field }) => heading(field)).join(", "),
  });
  const values = differences.map(
    ({ field, from, to }) => `${cellText(list, field, from)} → ${cellText(list, field, to)}`,
  );
  const text = `${changed}: ${values.join("; ")}`;
  return entry.item && isSecret(entry.item) ? t("List.staysSecret", { text }) : text;
}

function clashDecision({ row, holder, mayRename, ownKey }: KeyClash): Decision {
  const words = { key: row.system.key, name: row.name, holder, ownKey: ownKey ?? "" };
  const text = t("List.row", { row: row.row, text: t(ownKey ? "List.keyTaken" : "List.renames", words) });
  if (!mayRename) return { text };
  const label = t(ownKey ? "List.renameInstead" : "List.keepBoth", words);
  return { text, button: button(label, { [renameChoice(row)]: !!ownKey }) };
}

function absentDecision({ absent, leaving, errors }: ListImport): Decision | undefined {
  if (!absent.length) return undefined;
  const names = absent.map(({ name }) => name);
  const named = shortened(names, leaving.length ? undefined : MOST_NAMED).join(", ");
  const text = `${counted(leaving.length ? "List.leaving" : "List.absent", names.length)} ${named}`;
  if (errors.length) return { text };
  return { text, button: button(t(leaving.length ? "List.keepAbsent" : "List.takeOff"), { takeOff: !leaving.length }) };
}

export function importPreview(read: ListImport): FormPreview {
  const { list, plan, returning } = read;
  const blank = list.newEntry(t("Sheet.new")).system ?? {};
  const created = plan.create.map((row) => ({ ...row, ...supplied(list, row, blank) }));
  const doubts = created
    .filter(({ unsure }) => unsure.length)
    .map(({ row, name, unsure }) =>
      t("List.row", { row, text: t("List.unsure", { name, figures: unsure.join(", ") }) }),
    );
  const changes = [
    ...created.map(({ name, figures }) =>
      t(figures.length ? "List.createdWith" : "List.created", { name, figures: figures.join(", ") }),
    ),
    ...plan.update.map(({ entry, differences }) => changeText(list, entry, differences)),
    ...returning.map(({ name }) => t("List.returning", { name })),
  ];
  return {
    template: "apps/list-import",
    context: {
      summary: summaryOf(read),
      errors: shortened(read.errors.map(problemText), MOST_ERRORS),
      clashes: plan.clashes.map(clashDecision),
      warnings: shortened([...doubts, ...read.warnings.map(problemText)]),
      changes: shortened(changes),
      absent: absentDecision(read),
    },
    blocks: read.changesNothing,
  };
}
