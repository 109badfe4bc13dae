import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import type { Activity, ActivityPlan } from "../contract/activity.ts";
import { activityName, warningTexts } from "../contract/names.ts";
import { isSame } from "../engine/core/changes.ts";
import type { Warning } from "../engine/core/problems.ts";
import { type FormValues, numberIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { poolChange } from "../harm/pools.ts";
import { set } from "../history/changes.ts";
import { historyOf, type HistoryStep, type StepDraft } from "../history/history.ts";
import { record } from "../history/steps.ts";
import { ItemModel } from "../items/item.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { ledgerText } from "./wording.ts";

/** An activity as it would go for one actor. */
export interface Proposal {
  step: StepDraft;
  /** Its line in the ledger. */
  text: string;
  preview: string[];
  warnings: string[];
}

/** The steps that the ledger shows, oldest first. */
export function ledgerOf(actor: ActorModel): HistoryStep[] {
  return historyOf(actor.parent).steps.filter(({ code }) => code);
}

export function entryText(actor: ActorModel, step: HistoryStep): string {
  return ledgerText(actor.ruleset, step, { actor, differences: historyOf(actor.parent).madeBy(step.id) });
}

export function activitiesFor(actor: ActorModel): Activity[] {
  return actor.ruleset.activities.filter(
    (activity) => (game.user.isGM || !activity.gmOnly) && (activity.isOffered?.(actor) ?? true),
  );
}

/** A gain that a field cannot hold in full. */
function limitWarnings(actor: ActorModel, { changes }: ActivityPlan): Warning[] {
  return changes.flatMap((change) => {
    const [made] = change.kind === "add" && change.amount > 0 ? historyOf(actor.parent).foresee([change]) : [];
    const isCut = made && change.kind === "add" && Number(made.after) + 1e-6 < Number(made.before) + change.amount;
    return isCut ? { code: "stopsAtLimit", details: { limit: Number(made.after) } } : [];
  });
}

function poolsAfterRest(actor: ActorModel, days: number) {
  const maxima = Object.fromEntries(Object.entries(actor.gauges).map(([key, { max }]) => [`${key}Max`, max]));
  return actor.poolSpecs.map(({ key, name, rest }) => {
    const amount = Math.max(0, days * actor.poolFigure(rest, maxima));
    const back = Math.min(amount, actor.pools[key] ?? 0);
    return { change: poolChange(actor, key, -amount), line: back ? [t("Pool.comesBack", { name, amount: back })] : [] };
  });
}

/** Null when the activity would change nothing for this actor, and has nothing to warn of. */
export function propose(actor: ActorModel, activity: Activity, values: FormValues): Proposal | null {
  const plan = activity.plan(actor, values);
  if (!plan) return null;
  const { code, details } = plan;
  const restored = activity.isRest
    ? actor.itemsOf(ItemModel).filter(({ charges }) => charges.recovers && charges.max)
    : [];
  const refilled = activity.isRest ? poolsAfterRest(actor, numberIn(values, "days", 1)) : [];
  const changes = [
    ...plan.changes,
    ...refilled.map(({ change }) => change),
    ...restored.map((item) => set(item, "charges.spent", 0)),
  ];
  const differences = historyOf(actor.parent).foresee(changes);
  const warnings = warningTexts(actor.ruleset.id, [...(plan.warnings ?? []), ...limitWarnings(actor, plan)]);
  if (!warnings.length && differences.every(({ before, after }) => isSame(before, after))) return null;
  const step = { code, details, changes, activity: activity.id, gmOnly: activity.gmOnly };
  const names = restored.flatMap(({ label, charges }) => (charges.spent ? label : [])).join(", ");
  const usesText = names ? [t("Rest.usesBack", { names })] : [];
  const text = ledgerText(actor.ruleset, step, { actor, differences });
  return {
    step,
    text,
    preview: [...(plan.preview ?? [text]), ...refilled.flatMap(({ line }) => line), ...usesText],
    warnings,
  };
}

/** Asks for the activity's figures, showing what would come of them, and then carries it out. */
export async function doActivity(actor: ActorModel, activity: Activity, given = {}): Promise<void> {
  const { id } = actor.ruleset;
  await loadSkillList(actor.ruleset);
  const current = () => actorModel(actor.parent) ?? actor;
  const label = activityName(id, activity.id);
  const proposalFor = (values: FormValues) => {
    const proposal = propose(current(), activity, values);
    if (!proposal) throw new Refusal("Ledger.nothing", { name: actor.parent.name });
    return proposal;
  };
  const values = await ask({
    title: t("Dialog.title", { check: label, actor: actor.parent.name }),
    rulesetId: id,
    confirm: { label, icon: activity.icon },
    values: given,
    controls: (chosen) => activity.controls(current(), chosen),
    preview(chosen) {
      const { preview, warnings } = proposalFor(chosen);
      return { lines: preview, warnings };
    },
  });
  if (values) await record(actor.parent, proposalFor(values).step);
}
