export const CONTEST_MODES = ["passive", "rolled"] as const;
/** Whether the one acted against sets a passive value, or rolls too. */
export type ContestMode = (typeof CONTEST_MODES)[number];

export interface Effort {
  score: number;
  /** It fails whatever was rolled, as an untrained try at a trained-only skill does. */
  isHopeless?: boolean;
}

/** Which of two who both rolled has won. Null is a tie, which leaves things as they were. */
export function contestWinner(first: Effort, second: Effort): 0 | 1 | null {
  const worth = ({ score, isHopeless }: Effort) => (isHopeless ? -Infinity : score);
  if (worth(first) === worth(second)) return null;
  return worth(first) > worth(second) ? 0 : 1;
}

/** A group succeeds when at least half of it does. Undefined while the results not yet known could tip it. */
export function groupSucceeds(results: readonly (boolean | undefined)[]): boolean | undefined {
  const twice = (wanted: boolean) => 2 * results.filter((result) => result === wanted).length;
  if (results.length && twice(true) >= results.length) return true;
  return twice(false) > results.length ? false : undefined;
}

/** Each skill that spots something, and the skills that it sees through. */
const SEES_THROUGH: Record<string, string[]> = {
  senseMotive: ["bluff"],
  readPeople: ["deceive"],
  spot: ["hide", "disguise", "sleightOfHand", "pickPocket"],
  listen: ["moveSilently"],
  observe: ["sneak", "shadow", "disguise", "pickPocket"],
};

/** The keys of the skills that a contest offers first against this one, where the rules name none. */
export function usualOpponents(key: string): string[] {
  return Object.entries(SEES_THROUGH).flatMap(([watcher, tricks]) =>
    watcher === key ? tricks : tricks.includes(key) ? [watcher] : [],
  );
}
