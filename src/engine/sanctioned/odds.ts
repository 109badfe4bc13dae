import { requireTarget } from "../core/mechanic.ts";
import type { Odds } from "../core/mechanic.ts";
import { faceNeeded, gradeOf, OLYMPIAN_MARGIN, poolOf, SIDES, threatOf } from "./check.ts";
import type { Check, Grade } from "./check.ts";

/** The chance that exactly `count` of the pool's chains end in a success. */
function binomial(pool: number, count: number, hit: number): number {
  if (count > pool) return 0;
  let chance = (1 - hit) ** (pool - count);
  for (let index = 0; index < count; index++) chance *= (hit * (pool - index)) / (index + 1);
  return chance;
}

/**
 * Each starting die begins a chain that ends with the first face that does not explode. Successes on those last faces
 * are binomial, and successes on exploding faces are negative binomial and independent of them, so the total is the
 * convolution of the two. Only the totals short of Olympian are needed, and those are few.
 */
export function odds(check: Check): Odds<Grade> {
  const pool = poolOf(check);
  const needed = requireTarget("difficulty", faceNeeded(check));
  const grades = { criticalFailure: 0, failure: 0, success: 0, criticalSuccess: 0, olympianSuccess: 0 };
  if (check.automaticFailure) return { grades: { ...grades, failure: 1 } };

  const threat = threatOf(check.rank ?? 0);
  const endingFaces = threat - 1;
  const endingHits = Math.max(0, threat - needed);
  const explodingHits = SIDES + 1 - Math.max(threat, needed);
  // A face that explodes and fails changes nothing, so it is left out of the count.
  const explodes = explodingHits / (explodingHits + endingFaces);
  const noExplosion = (1 - explodes) ** pool;
  const olympian = check.level + OLYMPIAN_MARGIN;

  let belowOlympian = 0;
  for (let ending = 0; ending < olympian; ending++) {
    let chance = binomial(pool, ending, endingHits / endingFaces) * noExplosion;
    for (let exploding = 0; ending + exploding < olympian; exploding++) {
      grades[gradeOf(ending + exploding, check.level)] += chance;
      belowOlympian += chance;
      chance *= (explodes * (pool + exploding)) / (exploding + 1);
    }
  }
  grades.olympianSuccess = Math.max(0, 1 - belowOlympian);
  return { grades };
}
