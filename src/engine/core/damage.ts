/** What a hit deals once armour has taken its share. `minimum` is 0, or 1 where every hit must hurt. */
export function damageDealt(rolled: number, reduction: number, minimum: number): number {
  return Math.max(minimum, rolled - reduction);
}

/** The kinds of damage that reach the body without passing through what it wears. */
const PAST_ARMOUR =
  /^(direct|poison|venom|disease|psychic|mental|fall(ing)?|drowning|suffocation|hunger|thirst|bleed(ing)?)$/;

/** Takes the word for the kind of damage in a link, which may be blank. */
export function armourStops(kind: string): boolean {
  return !PAST_ARMOUR.test(kind);
}

export const SCALES = ["full", "half", "double"] as const;
export type Scale = (typeof SCALES)[number];

export function scaleDamage(amount: number, scale: Scale): number {
  // Healing is negative, and half of it rounds down too. Adding 0 turns -0 into 0.
  if (scale === "half") return Math.trunc(amount / 2) + 0;
  return scale === "double" ? amount * 2 : amount;
}
