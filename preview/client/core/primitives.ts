import { equals } from "../utils/index.ts";

function define(owner: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  }
}

/** Foundry adds these to the language's own objects (typings: `common/primitives`). */
export function extendPrimitives(): void {
  define(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  define(Number, {
    isNumeric: (value: unknown) =>
      value !== null && value !== "" && !Array.isArray(value) && Number.isFinite(Number(value)),
  });
  define(Array.prototype, {
    equals(this: unknown[], other: unknown) {
      return equals(this, other);
    },
  });
  define(Set.prototype, {
    first(this: Set<unknown>) {
      return this.values().next().value;
    },
    some(this: Set<unknown>, test: (value: unknown) => unknown) {
      return [...this].some(test);
    },
    find(this: Set<unknown>, test: (value: unknown) => unknown) {
      return [...this].find(test);
    },
    filter(this: Set<unknown>, test: (value: unknown) => unknown) {
      return new Set([...this].filter(test));
    },
    map(this: Set<unknown>, transform: (value: unknown) => unknown) {
      return new Set([...this].map(transform));
    },
  });
  define(String.prototype, {
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
}
