export const ROUND_SECONDS = 6;

/** All that decides a combatant's place in the round. */
export interface Standing {
  id: string;
  surprise: boolean;
  initiative: number | null;
  /** A second initiative check, which settles a tie. */
  rollOff: number;
  /** A random number in [0, 1), which settles a tied roll-off. */
  lot: number;
}

const UNROLLED = Number.MIN_SAFE_INTEGER;

export function compareStandings(a: Standing, b: Standing): number {
  return (
    Number(b.surprise) - Number(a.surprise) ||
    (b.initiative ?? UNROLLED) - (a.initiative ?? UNROLLED) ||
    b.rollOff - a.rollOff ||
    b.lot - a.lot ||
    (a.id < b.id ? -1 : Number(a.id > b.id))
  );
}

function rivalsOf(standing: Standing, all: readonly Standing[]): Standing[] {
  const { id, surprise, initiative } = standing;
  if (initiative === null) return [];
  return all.filter((other) => other.id !== id && other.surprise === surprise && other.initiative === initiative);
}

/** What settled this combatant's tie, if it has one. */
export function tieBreaker(standing: Standing, all: readonly Standing[]): "rollOff" | "lot" | undefined {
  const rivals = rivalsOf(standing, all);
  if (!rivals.length) return undefined;
  return rivals.some(({ rollOff }) => rollOff === standing.rollOff) ? "lot" : "rollOff";
}

/** Delaying ends surprise, so nobody can wait to act among those who still have it. */
export function canDelayUntilAfter(delayer: Standing, other: Standing): boolean {
  return other.id !== delayer.id && other.initiative !== null && !other.surprise;
}

/** The standing that puts the delayer directly after the other for the rest of the combat. */
export function delayedUntilAfter(delayer: Standing, other: Standing, all: readonly Standing[]): Standing {
  const lotsBehind = rivalsOf(other, all)
    .filter(({ id, rollOff, lot }) => id !== delayer.id && rollOff === other.rollOff && lot < other.lot)
    .map(({ lot }) => lot);
  return { ...other, id: delayer.id, surprise: false, lot: (other.lot + Math.max(other.lot - 1, ...lotsBehind)) / 2 };
}
