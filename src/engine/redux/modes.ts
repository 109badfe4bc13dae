import { requireChoice, RuleError } from "../core/problems.ts";

export const MODES = ["defaulting", "routine", "careful", "inspired", "panicked"] as const;
export type Mode = (typeof MODES)[number];

// A check holds its modes as bits, so that rolling allocates nothing for them.
export const DEFAULTING = 1;
export const ROUTINE = 2;
export const CAREFUL = 4;
export const INSPIRED = 8;
export const PANICKED = 16;

const BITS = new Map<Mode, number>([
  ["defaulting", DEFAULTING],
  ["routine", ROUTINE],
  ["careful", CAREFUL],
  ["inspired", INSPIRED],
  ["panicked", PANICKED],
]);

const FORBIDDEN_WITH: Record<Mode, number> = {
  defaulting: ROUTINE | PANICKED,
  routine: DEFAULTING | INSPIRED | PANICKED,
  careful: PANICKED,
  inspired: ROUTINE,
  panicked: DEFAULTING | ROUTINE | CAREFUL,
};

function bitOf(mode: Mode): number {
  return BITS.get(mode) ?? bitOf(requireChoice("modes", mode, MODES));
}

export function canCombine(first: Mode, second: Mode): boolean {
  return (bitOf(second) & FORBIDDEN_WITH[first]) === 0;
}

/** The modes as bits. Throws for an unknown mode or a forbidden pair. */
export function modeBits(modes: readonly Mode[] | null | undefined): number {
  if (modes === undefined || modes === null) return 0;
  if (typeof modes !== "object" || !("length" in modes)) {
    const details = { field: "modes", value: String(modes), choices: MODES.join(", ") };
    throw new RuleError("notAChoice", details, `modes must be a list of ${details.choices}, but is ${details.value}.`);
  }
  let bits = 0;
  for (const mode of modes) {
    bits |= bitOf(mode);
    if (bits & FORBIDDEN_WITH[mode]) refusePair(modes, mode);
  }
  return bits;
}

function refusePair(modes: readonly Mode[], second: Mode): never {
  const first = modes.find((mode) => !canCombine(mode, second)) ?? second;
  throw new RuleError("forbiddenModes", { first, second }, `modes cannot hold both ${first} and ${second}.`);
}
