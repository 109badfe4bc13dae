import { reconcile } from "../history/reconcile.ts";
import { actorBehind, flagsOf } from "../platform/documents.ts";
import { onWrite } from "../platform/hooks.ts";
import { deltaOf } from "../platform/migration.ts";
import { attempt } from "../platform/notify.ts";
import { recordOldPendingSteps, recordPendingSteps } from "./pending-steps.ts";

// The tab that makes a write finishes it at once. If that tab closes, another does so a little later.

/** Longer than a slow round trip, so that two tabs seldom do the same work. */
const PATIENCE_MS = 2000;

const timers = new Map<string, ReturnType<typeof setTimeout>>();

function finishesForOthers(): boolean {
  return game.user.isActiveGM || !game.users.activeGM;
}

function onceQuiet(key: string, finish: () => Promise<void>): void {
  clearTimeout(timers.get(key));
  const run = () => timers.delete(key) && finishesForOthers() && attempt(finish);
  timers.set(
    key,
    setTimeout(() => void run(), PATIENCE_MS),
  );
}

function watchCard(id: string | null | undefined): void {
  if (id) onceQuiet(id, () => recordPendingSteps(game.messages.get(id)));
}

/** The ids of the cards whose steps an actor's update holds. Such a step's id begins with its card's. */
export function cardsNamedIn(changed: object): string[] {
  const steps = Object.keys(foundry.utils.getProperty(changed, "system.history") ?? {});
  return steps.map((id) => id.split("-")[0] ?? "").filter((id) => game.messages.has(id));
}

function watchActor(document: object, isOwnWrite: boolean, changed: object = {}): void {
  const actor = actorBehind(document);
  // Taking off an automatic status by hand must not put it straight back.
  if (!actor || (document instanceof ActiveEffect && flagsOf(document).automatic === true)) return;
  if (isOwnWrite) void attempt(() => reconcile(actor));
  else onceQuiet(actor.uuid, () => reconcile(actor));
  // The card may have been corrected while this step was on its way.
  for (const id of cardsNamedIn(changed)) watchCard(id);
}

/** For the start of a session, when any tab may have closed in the middle of something. */
export async function catchUp(): Promise<void> {
  if (!finishesForOthers()) return;
  await recordOldPendingSteps();
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => !!deltaOf(token).system?.history),
  );
  await Promise.all([...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])].map(reconcile));
}

export function finishInterruptedWrites(): void {
  onWrite(["Actor", "Item", "ActiveEffect"], watchActor);
  onWrite(["ChatMessage"], (message) => message instanceof ChatMessage && watchCard(message.id));
}
