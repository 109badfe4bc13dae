import { reversed } from "../engine/core/changes.ts";
import type { ActorModel } from "../models/actor.ts";
import type { Activity, LedgerDraft, LedgerEntry } from "../models/ledger.ts";
import { actorModel } from "../models/owner.ts";
import { loadSkillList } from "../models/skill-list.ts";
import { warningTexts } from "../models/wording.ts";
import { Refusal } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";
import { ask } from "./forms/form-dialog.ts";
import { actorWrites, writeChanges } from "./write-changes.ts";

export function ledgerText(ruleset: string, { code, details }: LedgerDraft): string {
  return term(ruleset, `Ledger.${code}`, details);
}

/** Makes the changes and writes them down. The id lets a card that did this to several actors reverse them all. */
export function enterInLedger(
  actor: Actor.Implementation,
  draft: LedgerDraft,
  id = foundry.utils.randomID(),
): Promise<void> {
  return actorWrites.run(actor.uuid, async () => {
    const { code, details, changes } = draft;
    const entry: LedgerEntry = { id, code, details, changes, time: Date.now(), reversed: false };
    await writeChanges(actor, changes, { "system.ledger": [...(actorModel(actor)?.ledger ?? []), entry] });
  });
}

/** Does nothing to an entry that has been reversed already. */
export function reverseInLedger(actor: Actor.Implementation, id: string): Promise<void> {
  return actorWrites.run(actor.uuid, async () => {
    const ledger = actorModel(actor)?.ledger ?? [];
    const entry = ledger.find((candidate) => candidate.id === id);
    if (!entry || entry.reversed) return;
    const marked = ledger.map((other) => (other === entry ? { ...entry, reversed: true } : other));
    await writeChanges(actor, reversed(entry.changes), { "system.ledger": marked });
  });
}

export function activitiesFor(actor: ActorModel): Activity[] {
  return actor.ruleset.activities.filter(
    (activity) => (game.user.isGM || !activity.gmOnly) && (activity.isOffered?.(actor) ?? true),
  );
}

/** Asks for the activity's figures, showing what would come of them, and then carries it out. */
export async function doActivity(actor: ActorModel, activity: Activity, given = {}): Promise<void> {
  const { id } = actor.ruleset;
  await loadSkillList(actor.ruleset);
  const current = () => actorModel(actor.parent) ?? actor;
  const label = term(id, `Activity.${activity.id}`);
  const planFor = (values: Record<string, unknown>) => {
    const plan = activity.plan(current(), values);
    if (!plan) throw new Refusal("Ledger.nothing", { name: actor.parent.name });
    return plan;
  };
  const values = await ask({
    title: t("Dialog.title", { check: label, actor: actor.parent.name }),
    ruleset: id,
    confirm: { label, icon: activity.icon },
    values: given,
    controls: (chosen) => activity.controls(current(), chosen),
    preview(chosen) {
      const plan = planFor(chosen);
      return { lines: plan.preview ?? [ledgerText(id, plan)], warnings: warningTexts(id, plan.warnings) };
    },
  });
  if (values) await enterInLedger(actor.parent, planFor(values));
}
