export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Runs tasks in the order added, at most `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  readonly max: number;
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], T>(task: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}
