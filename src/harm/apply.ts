import { type Scale, SCALES } from "../engine/core/damage.ts";
import { keyFromData } from "../platform/language.ts";
import { Refusal } from "../platform/notify.ts";
import { answerQueries, askGM, type RelayAnswer } from "../platform/relay.ts";
import { settings } from "../table/settings.ts";
import { actorOfRow, harmWriter, type RowAddress, undoHarm } from "./applied-rows.ts";

const QUERY = "applyDamage";
const ACTIONS = [...SCALES, "undo"] as const;

/** A number is an amount that was typed. */
export type HarmAction = Scale | "undo" | number;

/** A row that could not be done. */
export interface Refused {
  row: string;
  refusal: Refusal;
}

/** The GM's client is not told who asks, so when the GM confirms hits it acts only on the players' own actors. */
function isOpenToRelay(actor: Actor.Implementation): boolean {
  return settings.playerDamage.value === "apply" || actor.hasPlayerOwner;
}

/** Whether this user may apply and undo a row: they own its target, or it is their own hit and the world allows it. */
export function mayApply(message: ChatMessage.Implementation, actor: Actor.Implementation): boolean {
  return actor.isOwner || (message.isAuthor && settings.playerDamage.value === "apply");
}

async function answer(data: unknown): Promise<RelayAnswer> {
  const { message, row, action: asked } = Object.assign<Record<string, unknown>, unknown>({}, data);
  const action = ACTIONS.find((known) => known === asked);
  if (typeof message !== "string" || typeof row !== "string" || !action) return { refusal: "badOrder" };
  const actor = actorOfRow({ message, row });
  if (actor && !isOpenToRelay(actor)) return { refusal: "needsConfirming" };
  const done = action === "undo" ? undoHarm({ message, row }, false) : harmWriter(message, false)(row, action);
  return { refusal: await done };
}

export function registerRelay(): void {
  answerQueries(QUERY, answer);
}

/** An owner writes for themselves. Anyone else asks the GM's client. Gives the reason if it cannot be done. */
async function carryOut(address: RowAddress, action: HarmAction, apply: ReturnType<typeof harmWriter>) {
  const message = game.messages.get(address.message);
  const actor = actorOfRow(address);
  if (!message) return "cardGone";
  if (!actor) return "targetGone";
  if (actor.isOwner) return action === "undo" ? undoHarm(address, game.user.isGM) : apply(address.row, action);
  if (typeof action === "number") return "needsOwner";
  if (!mayApply(message, actor)) return "needsConfirming";
  const gm = game.users.activeGM;
  return gm ? (await askGM(gm, QUERY, { ...address, action })).refusal : "noGM";
}

/** Applies or undoes rows of a card, all at once. One that cannot be done does not stop the others. */
export async function actOnRows(message: string, rows: readonly string[], action: HarmAction): Promise<Refused[]> {
  const apply = harmWriter(message, game.user.isGM);
  const results = rows.map(async (row): Promise<Refused[]> => {
    try {
      const reason = await carryOut({ message, row }, action, apply);
      return reason && reason !== "cancelled" ? [{ row, refusal: new Refusal(keyFromData(`Apply.${reason}`)) }] : [];
    } catch (error) {
      if (error instanceof Refusal) return [{ row, refusal: error }];
      throw error;
    }
  });
  return (await Promise.all(results)).flat();
}

/** Does all that can be done, and then throws the first refusal. */
export async function actOrRefuse(message: string, rows: readonly string[], action: HarmAction): Promise<void> {
  const [first] = await actOnRows(message, rows, action);
  if (first) throw first.refusal;
}
