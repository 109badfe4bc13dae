import type { ChangeRule } from "./changes.ts";

/** Money that comes or goes in a trade. */
export const paymentRule: ChangeRule<[purse: number], number> = {
  name: "payment",
  mayOverdraw: true,
  run: ([purse], amount) => [purse + amount],
};

/** Goods that come or go in a trade. An item is held while there is some of it. */
export const deliveryRule: ChangeRule<[quantity: number | undefined, held: boolean], number> = {
  name: "delivery",
  mayOverdraw: true,
  run([quantity = 0, held], amount) {
    // What was deleted by hand has gone, whatever its quantity was.
    const after = (held ? quantity : Math.min(0, quantity)) + amount;
    return [after, after > 0];
  },
};

/** Fills a weapon to its maximum, as far as the carried rounds go. */
export const reloadRule: ChangeRule<[loaded: number, carried: number], number> = {
  name: "reload",
  run([loaded, carried], max) {
    const moved = Math.max(0, Math.min(max - loaded, carried));
    return [loaded + moved, carried - moved];
  },
};

/** Each of a stack has its own uses. */
export function usesLeft({ max, spent }: { max: number; spent: number }, quantity = 1): number {
  return Math.max(0, max * quantity - spent);
}
