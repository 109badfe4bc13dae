import { setTimeout as sleep } from "node:timers/promises";

/** One direction of a slow network. Nothing overtakes, even when the delay changes, and nothing is dropped. */
export class Lane {
  delay = 0;
  #last: Promise<void> | undefined;

  carry(deliver: () => void): void {
    if (!this.delay && !this.#last) {
      deliver();
      return;
    }
    const arrival: Promise<void> = Promise.all([this.#last, sleep(this.delay)]).then(() => {
      if (this.#last === arrival) this.#last = undefined;
      deliver();
    });
    this.#last = arrival;
  }

  /** Resolves when all that is now on its way has arrived. */
  async drained(): Promise<void> {
    await this.#last;
  }
}
