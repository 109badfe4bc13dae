const SEED = Number(process.env.DICE_SEED ?? 1);

/** A repeatable `Math.random`. Pages get its source as the global `seeded`, so it names nothing outside itself. */
export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/** A script that makes the dice that a test leaves to chance fall the same way in every run, for each user apart. */
export function seedScript(user: string) {
  const start = [...user].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), SEED);
  return `globalThis.seeded = ${seeded}; Math.random = seeded(${start});`;
}
