import type { Likely, Mechanic, Outcome } from "../core/mechanic.ts";
import { NEGLIGIBLE, refuseAsTooLarge, Tally } from "./chances.ts";

const MOST_WAYS = 500_000;

/** Every result that a check can have, with its chance. */
export function resultsOf<Check, Result extends Outcome>(
  mechanic: Omit<Mechanic<Check, Result>, "roll">,
  check: Check,
): Likely<Result>[] {
  if (mechanic.results) return mechanic.results(check);
  const { count, sides } = mechanic.startingDice(check);
  const results = new Tally<Result>();
  let ways = 0;

  function follow(faces: number[], chance: number): void {
    if (++ways > MOST_WAYS) refuseAsTooLarge();
    if (faces.length >= count && !mechanic.extraDiceDue(check, faces)) {
      const result = mechanic.resolve(check, faces);
      results.add(result, chance, JSON.stringify(result));
    } else if (chance > NEGLIGIBLE) {
      for (let face = 1; face <= sides; face++) follow([...faces, face], chance / sides);
    }
  }

  follow([], 1);
  return results.all;
}
