import { reversed } from "../engine/core/changes.ts";
import { scaleDamage, type Scale } from "../engine/core/damage.ts";
import type { ActorModel } from "../models/actor.ts";
import { cardModel } from "../models/card.ts";
import type { AppliedHarm, HarmRow } from "../models/harm.ts";
import { actorModel } from "../models/owner.ts";
import { findActor } from "../platform/documents.ts";
import { announce, isAllowedBy } from "../platform/hooks.ts";
import { syncStatuses } from "./statuses.ts";
import { actorWrites, writeChanges } from "./write-changes.ts";

/** Names one row of one card. */
export interface HarmOrder {
  message: string;
  target: string;
}

/** Why an order could not be carried out, as a key under `Apply`. */
export type Obstacle = "cardGone" | "targetGone" | "nothingToApply" | "alreadyApplied" | "notApplied" | "cancelled";

export function appliedRecord(target: ActorModel | undefined, order: HarmOrder): AppliedHarm | undefined {
  return target?.applied.find(
    ({ card, row, actor }) => card === order.message && row === order.target && actor === target.parent.uuid,
  );
}

/** A row's id is its target's uuid, followed by `#` and a name where one target has several rows. */
export function actorOfRow(row: string): Actor.Implementation | null {
  return findActor(row.split("#")[0]);
}

function offeredRow({ message, target }: HarmOrder): HarmRow | undefined {
  const card = cardModel(game.messages.get(message));
  return card?.isSound ? card.harmRows().find(({ id }) => id === target) : undefined;
}

/** Records outlive their use once their card has been deleted. */
function recordsWorthKeeping(target: ActorModel): AppliedHarm[] {
  return target.applied.filter(({ card, actor }) => actor === target.parent.uuid && game.messages.has(card));
}

async function withTarget(
  order: HarmOrder,
  write: (target: ActorModel) => Promise<Obstacle | undefined>,
): Promise<Obstacle | undefined> {
  if (!game.messages.has(order.message)) return "cardGone";
  const actor = actorOfRow(order.target);
  if (!actor) return "targetGone";
  return actorWrites.run(actor.uuid, async () => {
    const target = actorModel(actor);
    const obstacle = target ? await write(target) : "targetGone";
    if (!obstacle) await syncStatuses(actor);
    return obstacle;
  });
}

/** Applies what the card says, scaled, or else an amount that the target's owner has typed. */
export function writeHarm(order: HarmOrder, how: Scale | number): Promise<Obstacle | undefined> {
  return withTarget(order, async (target) => {
    const row = offeredRow(order);
    if (!row) return "nothingToApply";
    if (appliedRecord(target, order)) return "alreadyApplied";

    const harm = { ...row.harm, amount: typeof how === "number" ? how : scaleDamage(row.harm.amount, how) };
    const message = game.messages.get(order.message);
    if (!isAllowedBy("preApplyDamage", target.parent, harm, message)) return "cancelled";
    const record: AppliedHarm = {
      card: order.message,
      row: order.target,
      actor: target.parent.uuid,
      amount: harm.amount,
      offered: row.harm.amount,
      scale: typeof how === "number" ? undefined : how,
      changes: target.suffer(harm),
      status: target.outlook(harm).status,
    };
    await writeChanges(target.parent, record.changes, { "system.applied": [...recordsWorthKeeping(target), record] });
    announce("applyDamage", target.parent, harm, message);
    return undefined;
  });
}

export function unwriteHarm(order: HarmOrder): Promise<Obstacle | undefined> {
  return withTarget(order, async (target) => {
    const record = appliedRecord(target, order);
    if (!record) return "notApplied";
    const others = recordsWorthKeeping(target).filter((other) => other !== record);
    // The target's owner can edit the record, and this may be the GM's client.
    const changes = record.changes.filter(({ path }) => path.startsWith("system."));
    await writeChanges(target.parent, reversed(changes), { "system.applied": others });
    return undefined;
  });
}
