import type { Mechanic } from "../core/mechanic.ts";
import { GRADES, isSuccess } from "./check.ts";
import type { Check, CheckOutcome, Grade } from "./check.ts";
import { odds } from "./odds.ts";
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
  isSuccess,
};
