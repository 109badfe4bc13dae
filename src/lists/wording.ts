import { quoteOf } from "../engine/core/quoting.ts";
import { isRange, writeRange } from "../engine/lists/figures.ts";
import { t } from "../platform/text.ts";

/** More would bury the form. */
const MOST_LINES = 500;

export function shortened<Line>(lines: Line[], most = MOST_LINES): (Line | string)[] {
  const more = lines.length - most;
  return more > 0 ? [...lines.slice(0, most), t("List.more", { count: more })] : lines;
}

/** A stored value in a few words. */
export function valueText(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "List.yes" : "List.no");
  if (isRange(value)) return writeRange(value) || t("List.blank");
  const parts = typeof value === "object" && value ? Object.values(value) : [value];
  return quoteOf(parts.filter((part) => part !== "" && part !== undefined).join(", ")) || t("List.blank");
}
