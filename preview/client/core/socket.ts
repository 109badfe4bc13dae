import { request } from "./connection.ts";
import { fail } from "./failures.ts";
import { game } from "./globals.ts";

type Listener = (...args: unknown[]) => unknown;

/** The system's channel. What is emitted reaches every other tab, with the sender's id as a last argument. */
export class GameSocket {
  readonly #listeners = new Map<string, Listener[]>();

  on(channel: string, listener: Listener): void {
    this.#listeners.set(channel, [...(this.#listeners.get(channel) ?? []), listener]);
  }

  off(channel: string, listener?: Listener): void {
    this.#listeners.set(channel, this.#listeners.get(channel)?.filter((other) => listener && other !== listener) ?? []);
  }

  emit(channel: string, ...args: unknown[]): void {
    if (channel !== `system.${game.system.id}` || !game.system.socket) {
      fail(
        "error",
        `Nothing emitted on "${channel}" arrives: a system has "system.<id>", if its manifest sets socket.`,
      );
    }
    void request("emit", { channel, args });
  }

  deliver(channel: string, args: unknown[]): void {
    for (const listener of this.#listeners.get(channel) ?? []) listener(...args);
  }
}
