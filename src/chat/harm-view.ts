import { applyAmount, applyOrUndo, mayApply } from "../actions/apply.ts";
import { ask } from "../actions/forms/form-dialog.ts";
import { actorOfRow, appliedRecord, type HarmOrder } from "../actions/harm.ts";
import { SCALES } from "../engine/core/damage.ts";
import { requireChoice } from "../engine/core/problems.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardHandlers, CardModel } from "../models/card.ts";
import { choicesOf, numberIn } from "../models/controls.ts";
import type { AppliedHarm, Harm, HarmRow } from "../models/harm.ts";
import { actorModel } from "../models/owner.ts";
import { canSeeNumbersOf } from "../models/secrets.ts";
import { statusName } from "../models/statuses.ts";
import { breakdownOf } from "../models/wording.ts";
import { requireId } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { counted, numeral, t, term } from "../platform/text.ts";

/** A regrade can take a row's harm away after it was applied, and it must still be possible to undo it. */
type Row = Omit<HarmRow, "harm"> & { harm: Harm | null };

function amountText(amount: number, unit: string | undefined): string {
  if (amount < 0) return t("Harm.healing", { amount: -amount });
  return unit ? counted(unit, amount) : t("Harm.damage", { amount });
}

function outlookText(target: ActorModel, harm: Harm): string {
  const { value, max, status } = target.outlook(harm);
  const before = target.outlook({ ...harm, amount: 0 }).value;
  const figures = term(target.ruleset.id, "Harm.outlook", { before: numeral(before), after: numeral(value), max });
  return status ? `${figures}, ${statusName(status)}` : figures;
}

function appliedText({ amount, status }: AppliedHarm, unit: string | undefined, showsNumbers: boolean): string {
  const done = showsNumbers ? t("Harm.appliedAmount", { amount: amountText(amount, unit) }) : t("Harm.applied");
  return status ? `${done}, ${statusName(status)}` : done;
}

function dealtText({ amount, unit }: Harm): string {
  return amount === 0 && !unit ? t("Harm.absorbed") : amountText(amount, unit);
}

/** One row's harm, what it would do or has done, and what this user may do about it. */
export function harmView(card: CardModel, { id, name, harm }: Row, ruleset: string) {
  const message = card.parent;
  const target = actorModel(actorOfRow(id));
  const record = appliedRecord(target, { message: message.id ?? "", target: id });
  if (!harm && !record) return null;

  const showsNumbers = canSeeNumbersOf({ npc: !target || (!target.isCharacter && !target.parent.hasPlayerOwner) });
  const mayAct = target ? mayApply(message, target.parent) : message.isAuthor || game.user.isGM;
  const isPending = !!harm && !record;
  return {
    id,
    name,
    dealt: harm && showsNumbers ? dealtText(harm) : "",
    working: harm && showsNumbers && harm.parts.length > 1 ? breakdownOf(ruleset, harm.parts) : "",
    outlook: isPending && target && showsNumbers && harm.amount !== 0 ? outlookText(target, harm) : "",
    applied: record ? appliedText(record, harm?.unit, showsNumbers) : "",
    isOutdated: !!record && (!harm || harm.amount !== (record.offered ?? harm.amount)),
    isGone: !target,
    mayApply: mayAct && isPending,
    mayEdit: isPending && !!target?.parent.isOwner,
    mayUndo: mayAct && !!record,
    awaitsGM: !mayAct && isPending && message.isAuthor,
  };
}

export function harmText(view: ReturnType<typeof harmView>): string {
  return view ? [view.dealt, view.applied || view.outlook].filter(Boolean).join(", ") : "";
}

async function askForAmount(card: CardModel, order: HarmOrder): Promise<void> {
  const row = card.harmRows().find(({ id }) => id === order.target);
  const target = actorModel(actorOfRow(order.target));
  if (!row || !target) throw new Refusal(row ? "Apply.targetGone" : "Apply.nothingToApply");
  const amountIn = (values: Record<string, unknown>) =>
    numberIn(values, "amount", 0) * (values.as === "healing" ? -1 : 1);
  const choices = choicesOf(["damage", "healing"], (kind) => t(`Harm.as.${kind}`));
  const values = await ask({
    title: t("Harm.editTitle", { name: row.name }),
    ruleset: target.ruleset.id,
    confirm: { label: t("Harm.apply"), icon: "fa-heart-crack" },
    controls: () => [
      { kind: "number", name: "amount", label: t("Harm.amount"), value: Math.abs(row.harm.amount), min: 0, max: 999 },
      {
        kind: "select",
        name: "as",
        label: t("Harm.as.label"),
        value: row.harm.amount < 0 ? "healing" : "damage",
        choices,
      },
    ],
    preview: (entered) => ({ lines: [outlookText(target, { ...row.harm, amount: amountIn(entered) })] }),
  });
  if (values) await applyAmount(order, amountIn(values));
}

export function harmHandlers(card: CardModel): CardHandlers {
  const orderOf = (button: HTMLElement): HarmOrder => ({
    message: requireId(card.parent),
    target: button.closest<HTMLElement>("[data-row]")?.dataset.row ?? "",
  });
  return {
    apply: (button) => applyOrUndo(orderOf(button), requireChoice("scale", button.dataset.scale, SCALES)),
    undo: (button) => applyOrUndo(orderOf(button), "undo"),
    editAmount: (button) => askForAmount(card, orderOf(button)),
  };
}
