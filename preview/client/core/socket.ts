import type { Manifest } from "../../shared/manifest.ts";
import { request } from "./connection.ts";
import { fail } from "./failures.ts";
import { game } from "./globals.ts";

type Listener = (...args: unknown[]) => unknown;

/** The packages' channels. What is emitted reaches every other tab, with the sender's id as a last argument. */
export class GameSocket {
  readonly #listeners = new Map<string, Listener[]>();

  on(channel: string, listener: Listener): void {
    this.#listeners.set(channel, [...(this.#listeners.get(channel) ?? []), listener]);
  }

  off(channel: string, listener?: Listener): void {
    this.#listeners.set(channel, this.#listeners.get(channel)?.filter((other) => listener && other !== listener) ?? []);
  }

  emit(channel: string, ...args: unknown[]): void {
    const isOpen = (type: string, { id, socket }: Manifest) => socket === true && channel === `${type}.${id}`;
    if (!isOpen("system", game.system) && !game.modules.some((module) => isOpen("module", module))) {
      fail(
        "error",
        `Nothing emitted on "${channel}" arrives: a package has "system.<id>" or "module.<id>", if its manifest sets socket.`,
      );
    }
    void request("emit", { channel, args });
  }

  deliver(channel: string, args: unknown[]): void {
    for (const listener of this.#listeners.get(channel) ?? []) listener(...args);
  }
}
