import { requireTarget, type Likely, type Odds } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { requireObject } from "../core/problems.ts";
import { NEGLIGIBLE } from "../forecast/chances.ts";
import {
  EXPLOSION_LIMIT,
  faceNeeded,
  gradeOf,
  OLYMPIAN_MARGIN,
  poolOf,
  SIDES,
  threatOf,
  type Check,
  type CheckOutcome,
  type Grade,
} from "./check.ts";

/** The chance that exactly `count` of the pool's chains end in a success. */
function binomial(pool: number, count: number, hit: number): number {
  if (count > pool) return 0;
  let chance = (1 - hit) ** (pool - count);
  for (let index = 0; index < count; index++) chance *= (hit * (pool - index)) / (index + 1);
  return chance;
}

/**
 * The chance of each number of successes below `most`. Each starting die begins a chain that ends with the first face
 * that does not explode. Successes on those last faces are binomial, and successes on exploding faces are negative
 * binomial and independent of them, so the total is the convolution of the two.
 */
function successOdds(check: Check, most: number): number[] {
  const pool = poolOf(check);
  const needed = requireTarget("difficulty", faceNeeded(check));
  const threat = threatOf(check.rank ?? 0);
  const endingFaces = threat - 1;
  const endingHits = Math.max(0, threat - needed);
  const explodingHits = SIDES + 1 - Math.max(threat, needed);
  // A face that explodes and fails changes nothing, so it is left out of the count.
  const explodes = explodingHits / (explodingHits + endingFaces);
  const noExplosion = (1 - explodes) ** pool;

  const chances = new Array<number>(most).fill(0);
  for (let ending = 0; ending < most; ending++) {
    let chance = binomial(pool, ending, endingHits / endingFaces) * noExplosion;
    for (let exploding = 0; ending + exploding < most; exploding++) {
      chances[ending + exploding] = (chances[ending + exploding] ?? 0) + chance;
      chance *= (explodes * (pool + exploding)) / (exploding + 1);
    }
  }
  return chances;
}

/** Only the totals short of Olympian are needed, and those are few. */
export function odds(check: Check): Odds<Grade> {
  const belowOlympian = successOdds(check, requireObject("check", check).level + OLYMPIAN_MARGIN);
  const grades = { criticalFailure: 0, failure: 0, success: 0, criticalSuccess: 0, olympianSuccess: 0 };
  if (check.automaticFailure) return { grades: { ...grades, failure: 1 } };
  for (const [successes, chance] of belowOlympian.entries()) grades[gradeOf(successes, check.level)] += chance;
  return { grades: { ...grades, olympianSuccess: Math.max(0, 1 - sum(belowOlympian)) } };
}

export function results(check: Check): Likely<CheckOutcome>[] {
  if (check.automaticFailure) return [{ value: { successes: 0, grade: "failure" }, chance: 1 }];
  return successOdds(check, poolOf(check) + EXPLOSION_LIMIT).flatMap((chance, successes) =>
    chance > NEGLIGIBLE ? { value: { successes, grade: gradeOf(successes, check.level) }, chance } : [],
  );
}
