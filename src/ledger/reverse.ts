import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { fieldsOf, HELD } from "../engine/core/changes.ts";
import { sum } from "../engine/core/numbers.ts";
import { ask } from "../forms/form-dialog.ts";
import { History, historyOf, type HistoryStep } from "../history/history.ts";
import { mayUndo, undo } from "../history/steps.ts";
import { itemModel } from "../items/item.ts";
import { actorSourceOf, draftActor } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { entryText } from "./activities.ts";

/** Reversing an award can leave what it paid for unpaid. */
interface Reversal {
  actor: ActorModel;
  id: string;
  /** The later steps that spent it, newest first. */
  dependents: HistoryStep[];
  /** How much would still be overspent without them. */
  shortfall: number;
}

/** How far each budget would be overspent without these steps. */
function debtsWithout(actor: Actor.Implementation, ids: readonly string[]): Map<string, number> {
  const { values } = new History(actor, [Object.fromEntries(ids.map((id) => [id, { undone: true }]))]);
  const data = actorSourceOf(actor);
  const isGone = (id: string | null) =>
    values.some((field) => field.item === id && field.path === HELD && !field.value);
  for (const { path, item, value } of values) {
    const holder = item ? data.items.find(({ _id }) => _id === item) : data;
    if (holder && path.startsWith("system.")) foundry.utils.setProperty(holder, path, value);
  }
  const system = { ...data.system, history: {} };
  const draft = actorModel(draftActor({ ...data, system, items: data.items.filter(({ _id }) => !isGone(_id)) }));
  return new Map(
    Object.entries(draft?.budgets ?? {}).map(([key, { spent, total }]) => [key, Math.max(0, spent - total)]),
  );
}

function reversalOf(actor: ActorModel, id: string): Reversal {
  const { steps } = historyOf(actor.parent);
  const before = debtsWithout(actor.parent, []);
  const newDebts = (taken: readonly HistoryStep[]) =>
    Array.from(debtsWithout(actor.parent, [id, ...taken.map((step) => step.id)]), ([key, debt]) =>
      Math.max(0, debt - (before.get(key) ?? 0)),
    );
  const later = steps.slice(steps.findIndex((step) => step.id === id) + 1).toReversed();
  const candidates = later.filter((step) => !step.undone && !step.row && mayUndo(step));
  const dependents: HistoryStep[] = [];
  // Taking back a purchase pays one debt and may open another, which a further pass settles.
  for (let debts = newDebts([]), isProgressing = true; ;) {
    if (!sum(debts) || !isProgressing) return { actor, id, dependents, shortfall: sum(debts) };
    isProgressing = false;
    for (const step of candidates.filter((each) => !dependents.includes(each))) {
      const after = sum(debts) ? newDebts([...dependents, step]) : debts;
      if (!after.some((debt, index) => debt < (debts[index] ?? 0))) continue;
      dependents.push(step);
      [debts, isProgressing] = [after, true];
    }
  }
}

function stepText(actor: ActorModel, step: HistoryStep): string {
  if (step.code) return entryText(actor, step);
  const [field] = step.changes.flatMap(fieldsOf);
  return t("History.edit", { name: itemModel(actor.parent.items.get(field?.item ?? ""))?.label ?? actor.parent.name });
}

function linesOf({ actor, dependents }: Reversal): string[] {
  const counts = new Map<string, number>();
  for (const text of dependents.map((step) => stepText(actor, step))) counts.set(text, (counts.get(text) ?? 0) + 1);
  return Array.from(counts, ([text, count]) => (count > 1 ? t("History.repeated", { text, count }) : text));
}

/** Reverses a ledger entry of each actor. Where it has been spent, the user is shown what would go with it. */
export async function reverseEntries(entries: readonly { actor: ActorModel; id: string }[]): Promise<void> {
  const standing = entries.flatMap(({ actor, id }) => {
    const step = historyOf(actor.parent).step(id);
    if (step && !mayUndo(step)) throw new Refusal("History.gmOnly");
    return step && !step.undone ? reversalOf(actor, id) : [];
  });
  const spent = standing.filter(({ dependents, shortfall }) => dependents.length || shortfall);
  const named = ({ actor }: Reversal, text: string) =>
    entries.length > 1 ? t("Party.line", { name: actor.parent.name, text }) : text;
  const lines = spent.flatMap((reversal) => linesOf(reversal).map((line) => named(reversal, line)));
  const warnings = spent.flatMap((each) =>
    each.shortfall ? named(each, t("History.shortfall", { over: each.shortfall })) : [],
  );
  const isConfirmed =
    !spent.length ||
    (await ask({
      title: t("History.spentTitle"),
      rulesetId: spent[0]?.actor.ruleset.id,
      intro: t(lines.length ? "History.spent" : "History.spentByHand"),
      confirm: { label: t(lines.length ? "History.reverseAll" : "History.reverseAnyway"), icon: "fa-rotate-left" },
      controls: () => [],
      preview: () => ({ lines, warnings }),
    }));
  if (!isConfirmed) return;
  await Promise.all(
    standing.map(({ actor, id, dependents }) => undo(actor.parent, id, ...dependents.map((step) => step.id))),
  );
}
