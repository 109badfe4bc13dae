import { harmText } from "../harm/harm-view.ts";
import { t } from "../platform/text.ts";
import type { CheckView } from "./check-view.ts";

function joined(separator: string, pieces: readonly (string | null | undefined)[]): string {
  return pieces.filter(Boolean).join(separator);
}

/** A check as it would be pasted into a forum post or an email. */
export function checkText(view: CheckView): string {
  const dice = view.dice.map(({ face, marks }) => (marks ? `${face} (${marks})` : String(face))).join(", ");
  const result = joined(" ", [view.score, view.against]);
  return joined("\n", [
    `${view.speaker}: ${view.label}`,
    joined(", ", [view.verdict.label, result, ...view.remarks.map(({ text }) => text)]),
    joined("; ", [dice && t("Card.diceText", { dice }), ...view.chips.map(({ label, value }) => `${label} ${value}`)]),
    ...view.notes,
    ...view.warnings,
    view.damage && t("Card.damageText", { total: view.damage.total, formula: view.damage.formula }),
    ...view.targets.map(({ name, verdict, against, modifiers, harm, isUnharmed }) =>
      joined(", ", [
        `${name}: ${verdict.label} ${against}`,
        !view.isSingle ? modifiers : "",
        isUnharmed ? t("Card.unharmed") : harmText(harm),
      ]),
    ),
    ...view.furtherHarm.map(({ name, harm }) => `${name}: ${harmText(harm)}`),
    view.changed,
  ]);
}
