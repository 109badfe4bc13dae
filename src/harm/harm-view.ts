import type { CardModel } from "../cards/card.ts";
import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import type { Harm, HarmRow } from "../contract/attack.ts";
import { breakdownOf } from "../contract/names.ts";
import { historyOf } from "../history/history.ts";
import { mayUndo } from "../history/steps.ts";
import { outlooksOf } from "../ledger/wording.ts";
import type { PluralKey } from "../platform/language.ts";
import { counted, numeral, t, term } from "../platform/text.ts";
import { canSeeHealthOf, canSeeNumbersOf } from "../table/secrets.ts";
import { statusName } from "../table/statuses.ts";
import { actorOfRow, appliedStep, type AppliedStep, isOutdated } from "./applied-rows.ts";
import { mayApply } from "./apply.ts";

/** A regrade can take a row's harm away after it was applied, and the row must then say so. */
type Row = Omit<HarmRow, "harm"> & { harm: Harm | null };

function damageText(amount: number, unit: PluralKey | undefined): string {
  return unit ? counted(unit, amount) : t("Harm.damage", { amount });
}

function foresee(target: ActorModel, harm: Harm) {
  const changes = target.harmChanges({ ...harm, revives: game.user.isGM });
  return outlooksOf(target, historyOf(target.parent).foresee(changes), harm);
}

export function outlookText(target: ActorModel, harm: Harm): string {
  const [before, { value, max, status }] = foresee(target, harm);
  const details = { before: numeral(before.value), after: numeral(value), max };
  const figures = term(target.ruleset.id, "Harm.outlook", details);
  return status ? `${figures}, ${statusName(status)}` : figures;
}

/** What it did as the history now has it, which an undo of an earlier step may have changed. */
function appliedText(target: ActorModel, { id, row }: AppliedStep, harm: Harm | null, showsNumbers: boolean): string {
  const isHealing = row.amount < 0;
  const dealt = isHealing && harm && harm.amount >= 0 ? undefined : (harm ?? undefined);
  const [before, { taken, status }] = outlooksOf(target, historyOf(target.parent).madeBy(id), dealt);
  const amount = isHealing
    ? t("Harm.healed", { amount: before.taken - taken })
    : damageText(harm?.fills ? taken - before.taken : row.amount, harm?.unit);
  const done = showsNumbers ? t("Harm.appliedAmount", { amount }) : t("Harm.applied");
  return status ? `${done}, ${statusName(status)}` : done;
}

function dealtText(target: ActorModel | undefined, harm: Harm): string {
  const { amount, unit, fills } = harm;
  if (amount < 0) return t("Harm.healing", { amount: -amount });
  const [before, after] = fills && target ? foresee(target, harm) : [];
  if (before && after) return damageText(after.taken - before.taken, unit);
  return amount === 0 && !unit ? t("Harm.absorbed") : damageText(amount, unit);
}

function noteOn({ row }: AppliedStep, harm: Harm | null): string {
  if (isOutdated(row, harm)) return t("Harm.outdated");
  if (row.offered === null) return t("Harm.takenBack");
  return row.isCorrected ? t("Harm.corrected") : "";
}

/** One row's harm, what it would do or has done, and what this user may do about it. */
export function harmView(card: CardModel, { id, name, harm }: Row, ruleset: string) {
  const message = card.parent;
  const order = { message: message.id ?? "", target: id };
  const target = actorModel(actorOfRow(order));
  const step = target && appliedStep(order, target.parent);
  if (!harm && !step) return null;

  const showsNumbers = canSeeNumbersOf({ npc: !target || (!target.isCharacter && !target.parent.hasPlayerOwner) });
  const mayAct = target ? mayApply(message, target.parent) : message.isAuthor || game.user.isGM;
  const isPending = !!harm && !step;
  const stands = !!step && step.row.offered !== null;
  const showsOutlook = isPending && !!target && showsNumbers && canSeeHealthOf(target.parent);
  return {
    id,
    name,
    dealt: harm && showsNumbers && !(harm.fills && step) ? dealtText(target, harm) : "",
    working: harm && showsNumbers && harm.parts.length > 1 && !harm.fills ? breakdownOf(ruleset, harm.parts) : "",
    outlook: showsOutlook && (harm.amount !== 0 || harm.fills) ? outlookText(target, harm) : "",
    applied: stands ? appliedText(target, step, harm, showsNumbers) : "",
    note: step ? noteOn(step, harm) : "",
    isGone: !target,
    mayApply: mayAct && isPending,
    mayEdit: isPending && !!target?.parent.isOwner,
    mayUndo: mayAct && stands && mayUndo(step),
    awaitsGM: !mayAct && isPending && message.isAuthor,
  };
}

export type HarmView = NonNullable<ReturnType<typeof harmView>>;

export function harmText(view: HarmView | null): string {
  return view ? [view.dealt, view.applied || view.outlook, view.note].filter(Boolean).join(", ") : "";
}
