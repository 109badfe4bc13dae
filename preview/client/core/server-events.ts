import type { Events } from "../../shared/protocol.ts";
import { showTargets } from "../canvas/token.ts";
import { CompendiumCollection } from "../collections/compendium.ts";
import { receive } from "../documents/receive.ts";
import { CONFIG } from "./config.ts";
import { listen, request } from "./connection.ts";
import { early, game } from "./globals.ts";
import { Hooks } from "./hooks.ts";

/** The writes that this tab has seen, by anyone, as "update Actor". */
export const writeLog: string[] = [];

function written(event: Events["written"]): unknown {
  writeLog.push(`${event.action} ${event.name}`);
  const documents = receive(event);
  if (event.name === "Token" || event.name === "Scene") early.canvas.tokens?.prune();
  return documents;
}

function pack({ id, summary }: Events["pack"]): void {
  const known = game.packs.get(id);
  if (!summary) game.packs.delete(id);
  else if (known) known.locked = summary.locked;
  else game.packs.set(id, new CompendiumCollection(summary));
  void early.ui.compendium?.render();
}

function presence({ userId, active }: Events["presence"]): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  if (!active) showTargets(user, []);
  Hooks.callAll("userConnected", user, active);
}

/** The handler is not told who asked. */
async function query({ queryId, name, data, timeout }: Events["query"]): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered.`);
    await request("answer", { queryId, result: await handler(data, { timeout }) });
  } catch (error) {
    await request("answer", { queryId, error: error instanceof Error ? error.message : String(error) });
  }
}

function targeted({ userId, tokenIds }: Events["targeted"]): void {
  const user = game.users.get(userId);
  if (user) showTargets(user, tokenIds);
}

export function followServer(): void {
  const emitted = ({ channel, args }: Events["emitted"]) => game.socket.deliver(channel, args);
  listen({ written, pack, presence, query, targeted, emitted, reload: () => location.reload() });
}
