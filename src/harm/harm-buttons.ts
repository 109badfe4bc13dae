import { SCALES } from "../engine/core/damage.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { choicesOf, type FormValues, numberIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { requireId } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { Refusal, warn } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { actorOfRow, harmAs } from "./applied-rows.ts";
import { actOnRows, actOrRefuse, type HarmAction } from "./apply.ts";
import type { HarmCard } from "./harm-card.ts";
import { outlookText } from "./harm-view.ts";
import { harmableModel } from "./harmable.ts";

function rowAt(element: Element): string {
  return element.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";
}

async function askForAmount(card: HarmCard, id: string): Promise<void> {
  const message = requireId(card.parent);
  const row = card.harmRows().find((each) => each.id === id);
  const victim = harmableModel(actorOfRow({ message, row: id }));
  if (!row || !victim) throw new Refusal(row ? "Apply.targetGone" : "Apply.nothingToApply");
  const amountIn = (values: FormValues) => numberIn(values, "amount", 0) * (values.as === "healing" ? -1 : 1);
  const choices = choicesOf(["damage", "healing"], (kind) => t(`Harm.as.${kind}`));
  const kind = row.harm.amount < 0 ? "healing" : "damage";
  const values = await ask({
    title: t("Harm.editTitle", { name: row.name }),
    rulesetId: victim.ruleset.id,
    confirm: { label: t("Harm.apply"), icon: "fa-heart-crack" },
    controls: () => [
      { kind: "number", name: "amount", label: t("Harm.amount"), value: Math.abs(row.harm.amount), min: 0, max: 999 },
      { kind: "select", name: "as", label: t("Harm.as.label"), value: kind, choices },
    ],
    preview: (entered) => ({
      lines: [outlookText(harmableModel(victim.parent) ?? victim, harmAs(row.harm, amountIn(entered)))],
    }),
  });
  if (values) await actOrRefuse(message, [id], amountIn(values));
}

/** Presses one kind of button in every row that shows it, and names those for whom it could not be done. */
async function actOnAll(card: HarmCard, button: HTMLElement, kind: "apply" | "undo"): Promise<void> {
  const buttons = button.closest(".sw-card")?.querySelectorAll(`[data-row] [data-card-action=${kind}]`) ?? [];
  const rows = new Set(Array.from(buttons, rowAt));
  const names = new Map(card.harmRows().map(({ id, name }) => [id, name]));
  const byReason = new Map<string, string[]>();
  for (const { row, refusal } of await actOnRows(requireId(card.parent), [...rows], kind === "undo" ? kind : "full")) {
    byReason.set(refusal.message, [...(byReason.get(refusal.message) ?? []), names.get(row) ?? ""]);
  }
  for (const [reason, failed] of byReason) warn(t("Harm.notDone", { names: failed.join(", "), reason }));
}

export function harmHandlers(card: HarmCard): Handlers {
  const act = (button: HTMLElement, action: HarmAction) => actOrRefuse(requireId(card.parent), [rowAt(button)], action);
  return {
    apply: (button) => act(button, requireChoice("scale", button.dataset.scale, SCALES)),
    undo: (button) => act(button, "undo"),
    editAmount: (button) => askForAmount(card, rowAt(button)),
    applyAll: (button) => actOnAll(card, button, "apply"),
    undoAll: (button) => actOnAll(card, button, "undo"),
  };
}
