import { binomial } from "../core/formula-odds.ts";
import { RuleError } from "../core/problems.ts";
import type { SettledGroup } from "./dice-groups.ts";

// Exact odds: dice are folded in one at a time, and only their readings are kept.

/** Readings, and how likely they are. Null stands for no dice. */
export interface Reading {
  values: readonly number[] | null;
  chance: number;
}

/** Past this many steps, the odds would keep the user waiting. */
export const MOST_STEPS = 1_000_000;
/** Explosions are followed until they are this unlikely, far below what any figure shows. */
const NEGLIGIBLE = 1e-14;

export function requireFewSteps(steps: number): void {
  if (steps > MOST_STEPS)
    throw new RuleError("oddsTooLarge", {}, "This check has too many results to work out its odds.");
}

/** Equal readings, gathered. */
class Tally {
  readonly #byValues = new Map<string | number, Reading>();

  add(values: Reading["values"], chance: number): void {
    if (chance < NEGLIGIBLE * 1e-4) return;
    const key = values?.length === 1 ? (values[0] ?? 0) : (values?.join() ?? "");
    const known = this.#byValues.get(key);
    if (known) known.chance += chance;
    else this.#byValues.set(key, { values, chance });
  }

  get all(): Reading[] {
    return [...this.#byValues.values()];
  }
}

/** Each way in which one starting die can end: how often it exploded, and its last face. */
function endings({ sides, explode }: SettledGroup) {
  const all: { explosions: number; face: number; chance: number }[] = [];
  for (let explosions = 0, reach = 1; reach > NEGLIGIBLE; explosions++, reach = explode ? reach / sides : 0) {
    for (let face = 1; face <= sides - Number(!!explode); face++) all.push({ explosions, face, chance: reach / sides });
  }
  return all;
}

function foldAll(group: SettledGroup): Reading[] {
  const die = new Tally();
  for (const { explosions, face, chance } of endings(group)) {
    const faces =
      group.explode === "extra"
        ? [...new Array<number>(explosions).fill(group.sides), face]
        : [explosions * group.sides + face];
    die.add(
      faces.reduce<Reading["values"]>((all, each) => group.join(all, group.read(each)), null),
      chance,
    );
  }
  const one = die.all;
  let folded: Reading[] = [{ values: null, chance: 1 }];
  for (let left = group.count, steps = 0; left > 0; left--) {
    // The readings never get fewer, so this is the least that the rest will take.
    requireFewSteps(steps + folded.length * one.length * left);
    steps += folded.length * one.length;
    const next = new Tally();
    for (const before of folded)
      for (const { values, chance } of one) next.add(group.join(before.values, values ?? []), before.chance * chance);
    folded = next.all;
  }
  return folded;
}

/** Goes through the faces from the best down, and asks how many of the dice that are left show each. */
function foldKept(group: SettledGroup, { count, highest }: { count: number; highest: boolean }): Reading[] {
  const faces = highest ? endings(group).toReversed() : endings(group);
  const done = new Tally();
  // By how many dice have been kept.
  let open: Reading[][] = [[{ values: null, chance: 1 }]];
  let [chanceLeft, steps] = [1, 0];
  for (const [place, { explosions, face, chance }] of faces.entries()) {
    const share = place === faces.length - 1 ? 1 : Math.min(1, chance / chanceLeft);
    const one = group.read(explosions * group.sides + face);
    const next = Array.from({ length: count }, () => new Tally());
    for (const [kept, readings] of open.entries()) {
      requireFewSteps((steps += (readings.length + group.count) * group.count));
      const showing = binomial(group.count - kept, share);
      for (const before of readings) {
        let { values } = before;
        for (const [more, likely] of showing.entries()) {
          if (more > 0 && kept + more <= count) values = group.join(values, one);
          (next[kept + more] ?? done).add(values, before.chance * likely);
        }
      }
    }
    open = next.map((tally) => tally.all);
    chanceLeft -= chance;
  }
  return done.all;
}

/** Every set of readings that a group can give. */
export function readingsOf(group: SettledGroup): Reading[] {
  const { keep, count } = group;
  if (!count || keep?.count === 0) return [{ values: null, chance: 1 }];
  return keep && keep.count < count ? foldKept(group, keep) : foldAll(group);
}
