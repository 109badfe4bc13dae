import type { Harm } from "../contract/harm.ts";
import type { Change, Json } from "../engine/core/changes.ts";
import { scaleDamage, type Scale } from "../engine/core/damage.ts";
import { setEffect } from "../history/changes.ts";
import { historyOf, rowStepId, type AppliedRow, type HistoryStep, type StepDraft } from "../history/history.ts";
import { record, undo, type PendingStep } from "../history/steps.ts";
import { findActor, flagsOf, requireId } from "../platform/documents.ts";
import { announce, isAllowedBy } from "../platform/hooks.ts";
import { derivedId } from "../platform/ids.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { harmCard, type HarmCard } from "./harm-card.ts";
import { harmableModel, type HarmableModel } from "./harmable.ts";
import { changesOfHarm } from "./pools.ts";

/** Names one row of one card. A row's id is its target's uuid, and `#` and a name where one target has several. */
export interface RowAddress {
  message: string;
  row: string;
}

/** Why a row could not be applied or undone, as a key under `Apply`. */
export type Obstacle =
  "cardGone" | "targetGone" | "nothingToApply" | "alreadyApplied" | "notApplied" | "dead" | "gmOnly" | "cancelled";

export type AppliedStep = HistoryStep & { row: AppliedRow };

function stepIdOf({ message, row }: RowAddress, actor: Actor.Implementation): string {
  return rowStepId(message, row, actor.uuid);
}

/** A linked character still answers for a row after the token that was hit has been deleted. */
export function actorOfRow(address: RowAddress): Actor.Implementation | null {
  const wasHit = (actor: Actor.Implementation) =>
    historyOf(actor).step(stepIdOf(address, actor))?.row?.id === address.row;
  return findActor(address.row.split("#")[0]) ?? game.actors.find(wasHit) ?? null;
}

export function appliedStep(address: RowAddress, actor = actorOfRow(address)): AppliedStep | undefined {
  const step = actor && historyOf(actor).step(stepIdOf(address, actor));
  return step?.row && !step.undone ? { ...step, row: step.row } : undefined;
}

/** The share of the card's harm, or an amount that was typed. Typed healing is for any wound, not only the card's kind. */
export function harmAs(harm: Harm, how: Scale | number): Harm {
  if (how === "full") return { ...harm };
  const amount = typeof how === "number" ? how : scaleDamage(harm.amount, how);
  return amount < 0 && harm.amount >= 0 ? { amount, parts: [] } : { ...harm, amount, fills: false };
}

export function isOutdated({ offered, track, hasEffect = false }: AppliedRow, harm: Harm | null | undefined): boolean {
  return (
    offered !== (harm?.amount ?? null) || hasEffect !== !!harm?.effect || (!!track && !!harm && track !== harm.track)
  );
}

function changesFor(victim: HarmableModel, harm: Harm, stepId: string): Change[] {
  if (!harm.effect) return changesOfHarm(victim, harm);
  const { source, data } = harm.effect;
  const id = derivedId(stepId);
  const older = victim.parent.effects.filter((effect) => flagsOf(effect).source === source && effect.id !== id);
  return [
    ...(harm.amount ? changesOfHarm(victim, harm) : []),
    ...older.map((effect) => ({ ...setEffect(requireId(effect)), itemData: effect.toObject() as Json })),
    setEffect(id, { ...data, flags: { [SYSTEM_ID]: { source } } }),
  ];
}

function rowOf(card: HarmCard, id: string, offered: Harm | undefined, dealt: Harm | undefined, how: Scale | number) {
  const [track, amount] = [offered?.track ?? "", dealt?.amount ?? 0];
  return {
    card: requireId(card.parent),
    id,
    offered: offered?.amount ?? null,
    track,
    amount,
    how,
    hasEffect: !!offered?.effect,
    revision: card.revision,
  };
}

/**
 * Applies rows of a card. `byGM` is false for whatever a player has asked the GM's client to do.
 * The card is read once for them all, so that many targets cost no more each than a few.
 */
export function harmWriter(message: string, byGM: boolean) {
  const card = harmCard(message);
  const rows = new Map((card?.isSound ? card.harmRows() : []).map((row) => [row.id, row.harm]));
  return async (id: string, how: Scale | number): Promise<Obstacle | undefined> => {
    const address = { message, row: id };
    const [victim, offered] = [harmableModel(actorOfRow(address)), rows.get(id)];
    if (!card) return "cardGone";
    if (!victim) return "targetGone";
    if (!offered) return "nothingToApply";
    if (appliedStep(address, victim.parent)) return "alreadyApplied";

    const harm = harmAs(offered, how);
    if (!isAllowedBy("preApplyDamage", victim.parent, harm, card.parent)) return "cancelled";
    const revives = harm.amount < 0 && victim.isDead;
    if (revives && !byGM) return "dead";
    const draft: StepDraft = {
      changes: changesFor(victim, { ...harm, revives }, stepIdOf(address, victim.parent)),
      gmOnly: byGM && (revives || typeof how === "number"),
      row: { ...rowOf(card, id, offered, harm, how), isCorrected: false },
    };
    await record(victim.parent, draft, stepIdOf(address, victim.parent));
    announce("applyDamage", victim.parent, harm, card.parent);
    return undefined;
  };
}

export async function undoHarm(address: RowAddress, byGM: boolean): Promise<Obstacle | undefined> {
  if (!game.messages.has(address.message)) return "cardGone";
  const actor = actorOfRow(address);
  const step = appliedStep(address, actor);
  if (!actor || !step) return actor ? "notApplied" : "targetGone";
  if (step.gmOnly && !byGM) return "gmOnly";
  await undo(actor, step.id);
  return undefined;
}

function corrected(card: HarmCard, victim: HarmableModel, { id, row, gmOnly }: AppliedStep, offered?: Harm): StepDraft {
  const harm = offered && harmAs(offered, row.how);
  const dealt = harm && isAllowedBy("preApplyDamage", victim.parent, harm, card.parent) ? harm : undefined;
  const now = rowOf(card, row.id, offered, dealt, row.how);
  const isCorrected =
    row.isCorrected ||
    now.hasEffect !== !!row.hasEffect ||
    now.amount !== row.amount ||
    (!!row.track && now.track !== row.track);
  return { changes: dealt ? changesFor(victim, dealt, id) : [], gmOnly, row: { ...now, isCorrected } };
}

/** The steps of these rows that were applied before the card was last corrected, as they should now be. */
export function correctedSteps(card: HarmCard, rowIds: readonly string[]): PendingStep[] {
  const rows = new Map(card.harmRows().map(({ id, harm }) => [id, harm]));
  return rowIds.flatMap((id) => {
    const address = { message: requireId(card.parent), row: id };
    const victim = harmableModel(actorOfRow(address));
    if (!victim) return [];
    const step = appliedStep(address, victim.parent);
    if (!step || step.row.revision === card.revision || !isOutdated(step.row, rows.get(id))) return [];
    return { actor: victim.parent, id: step.id, draft: corrected(card, victim, step, rows.get(id)), amends: true };
  });
}
