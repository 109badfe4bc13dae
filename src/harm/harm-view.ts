import type { Harm, HarmRow } from "../contract/harm.ts";
import { breakdownOf } from "../contract/names.ts";
import { requireInteger } from "../engine/core/problems.ts";
import { historyOf } from "../history/history.ts";
import { mayUndo } from "../history/steps.ts";
import type { PluralKey } from "../platform/language.ts";
import { counted, numeral, t, term } from "../platform/text.ts";
import { canSeeHealthOf, canSeeNumbersOf } from "../table/secrets.ts";
import { statusName } from "../table/statuses.ts";
import { actorOfRow, appliedStep, type AppliedStep, isOutdated } from "./applied-rows.ts";
import { mayApply } from "./apply.ts";
import type { HarmCard } from "./harm-card.ts";
import { harmableModel, type HarmableModel, outlooksOf } from "./harmable.ts";
import { changesOfHarm } from "./pools.ts";

/** A regrade can take a row's harm away after it was applied, and the row must then say so. */
type Row = Omit<HarmRow, "harm"> & { harm: Harm | null };

function damageText(amount: number, unit: PluralKey | undefined): string {
  return unit ? counted(unit, amount) : t("Harm.damage", { amount });
}

function foresee(victim: HarmableModel, harm: Harm) {
  const changes = changesOfHarm(victim, { ...harm, revives: game.user.isGM });
  return outlooksOf(victim, historyOf(victim.parent).foresee(changes), harm);
}

export function outlookText(victim: HarmableModel, harm: Harm): string {
  const [before, { value, max, status }] = foresee(victim, harm);
  const details = { before: numeral(before.value), after: numeral(value), max };
  const figures = term(victim.ruleset.id, "Harm.outlook", details);
  return status ? `${figures}, ${statusName(status)}` : figures;
}

/** What it did as the history now has it, which an undo of an earlier step may have changed. */
function appliedText(
  victim: HarmableModel,
  { id, row }: AppliedStep,
  harm: Harm | null,
  showsNumbers: boolean,
): string {
  const isHealing = row.amount < 0;
  const dealt = isHealing && harm && harm.amount >= 0 ? undefined : (harm ?? undefined);
  const [before, { taken, status }] = outlooksOf(victim, historyOf(victim.parent).madeBy(id), dealt);
  const amount = isHealing
    ? t("Harm.healed", { amount: before.taken - taken })
    : damageText(harm?.fills ? taken - before.taken : row.amount, harm?.unit);
  const done = showsNumbers && (row.amount || !row.hasEffect) ? t("Harm.appliedAmount", { amount }) : t("Harm.applied");
  return status ? `${done}, ${statusName(status)}` : done;
}

function dealtText(victim: HarmableModel | undefined, harm: Harm): string {
  const { amount, unit, fills } = harm;
  if (amount < 0) return t("Harm.healing", { amount: -amount });
  const [before, after] = fills && victim ? foresee(victim, harm) : [];
  if (before && after) return damageText(after.taken - before.taken, unit);
  return amount === 0 && !unit ? t("Harm.absorbed") : damageText(amount, unit);
}

function noteOn({ row }: AppliedStep, harm: Harm | null): string {
  if (isOutdated(row, harm)) return t("Harm.outdated");
  if (row.offered === null) return t("Harm.takenBack");
  return row.isCorrected ? t("Harm.corrected") : "";
}

/** One row's harm, what it would do or has done, and what this user may do about it. */
export function harmView(card: HarmCard, { id, name, harm }: Row) {
  const message = card.parent;
  const address = { message: message.id ?? "", row: id };
  const victim = harmableModel(actorOfRow(address));
  const step = victim && appliedStep(address, victim.parent);
  if (!harm && !step) return null;
  if (harm) requireInteger("amount", harm.amount);

  const showsNumbers = canSeeNumbersOf({ npc: !victim || victim.isRunByGM });
  const mayAct = victim ? mayApply(message, victim.parent) : message.isAuthor || game.user.isGM;
  const isEffectAlone = !!harm?.effect && !harm.amount && !harm.parts.length;
  const isPending = !!harm && !step;
  const stands = !!step && step.row.offered !== null;
  const showsOutlook = isPending && !!victim && showsNumbers && canSeeHealthOf(victim.parent);
  return {
    id,
    name,
    effect: harm?.effect?.text ?? "",
    dealt: harm && showsNumbers && !isEffectAlone && !(harm.fills && step) ? dealtText(victim, harm) : "",
    working:
      harm && showsNumbers && harm.parts.length > 1 && !harm.fills
        ? breakdownOf(victim?.ruleset.id ?? card.rulesetId ?? "", harm.parts)
        : "",
    outlook: showsOutlook && (harm.amount !== 0 || harm.fills) ? outlookText(victim, harm) : "",
    applied: stands ? appliedText(victim, step, harm, showsNumbers) : "",
    note: step ? noteOn(step, harm) : "",
    isGone: !victim,
    mayApply: mayAct && isPending && (harm.amount !== 0 || !!harm.fills || !!harm.effect || !showsNumbers),
    mayScale: !isEffectAlone,
    mayEdit: isPending && !isEffectAlone && !!victim?.parent.isOwner,
    mayUndo: mayAct && stands && mayUndo(step),
    awaitsGM: !mayAct && isPending && message.isAuthor,
  };
}

export type HarmView = NonNullable<ReturnType<typeof harmView>>;

export function harmText(view: HarmView | null): string {
  return view ? [view.dealt, view.effect, view.applied || view.outlook, view.note].filter(Boolean).join(", ") : "";
}
