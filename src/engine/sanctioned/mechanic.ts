import type { Mechanic } from "../core/mechanic.ts";
import { GRADES, isSuccess, type Check, type CheckOutcome, type Grade } from "./check.ts";
import { odds, results } from "./odds.ts";
import { extraDiceDue, markDice, resolve, roll, startingDice } from "./pool.ts";

/** A pool of exploding d20s that counts successes. */
export const mechanic: Mechanic<Check, CheckOutcome, Grade> = {
  grades: GRADES,
  startingDice,
  extraDiceDue,
  markDice,
  resolve,
  roll,
  odds,
  results,
  isSuccess,
};
