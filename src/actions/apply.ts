import { SCALES, type Scale } from "../engine/core/damage.ts";
import { settings } from "../models/settings.ts";
import { Refusal } from "../platform/notify.ts";
import { answerQueries, askGM, type RelayAnswer } from "../platform/relay.ts";
import { actorOfRow, unwriteHarm, writeHarm, type HarmOrder, type Obstacle } from "./harm.ts";

const QUERY = "applyDamage";
const ACTIONS = [...SCALES, "undo"] as const;
type Action = Scale | "undo";

function carryOut(order: HarmOrder, action: Action): Promise<Obstacle | undefined> {
  return action === "undo" ? unwriteHarm(order) : writeHarm(order, action);
}

/** The GM's client is not told who asks, so when the GM confirms hits it acts only on the players' own actors. */
function isOpenToRelay(target: Actor.Implementation): boolean {
  return settings.playerDamage.value === "apply" || target.hasPlayerOwner;
}

/** Whether this user may apply and undo a row: they own its target, or it is their own hit and the world allows it. */
export function mayApply(message: ChatMessage.Implementation, target: Actor.Implementation): boolean {
  return target.isOwner || (message.isAuthor && settings.playerDamage.value === "apply");
}

async function answer(data: unknown): Promise<RelayAnswer> {
  const { message, target, action: asked } = Object.assign<Record<string, unknown>, unknown>({}, data);
  const action = ACTIONS.find((known) => known === asked);
  if (typeof message !== "string" || typeof target !== "string" || !action) return { refusal: "badOrder" };
  const actor = actorOfRow(target);
  if (actor && !isOpenToRelay(actor)) return { refusal: "needsConfirming" };
  return { refusal: await carryOut({ message, target }, action) };
}

export function registerRelay(): void {
  answerQueries(QUERY, answer);
}

function refuse(reason: string | undefined): void {
  if (reason && reason !== "cancelled") throw new Refusal(`Apply.${reason}`);
}

/** Queued on the active GM where there is one, so that two users can never both apply the same row. */
export async function applyOrUndo(order: HarmOrder, action: Action): Promise<void> {
  const message = game.messages.get(order.message);
  const actor = actorOfRow(order.target);
  if (!message) throw new Refusal("Apply.cardGone");
  if (!actor) throw new Refusal("Apply.targetGone");
  if (!mayApply(message, actor)) throw new Refusal("Apply.needsConfirming");

  const gm = game.users.activeGM;
  if (gm && !gm.isSelf && isOpenToRelay(actor)) refuse((await askGM(gm, QUERY, { ...order, action })).refusal);
  else refuse(actor.isOwner ? await carryOut(order, action) : "noGM");
}

/** A negative amount heals. */
export async function applyAmount(order: HarmOrder, amount: number): Promise<void> {
  const actor = actorOfRow(order.target);
  refuse(actor && !actor.isOwner ? "needsOwner" : await writeHarm(order, amount));
}
