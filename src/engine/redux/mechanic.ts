import type { Mechanic } from "../core/mechanic.ts";
import type { Check } from "./check.ts";
import { extraDiceDue, markDice, resolve, roll, startingDice } from "./dice.ts";
import type { Outcome } from "./dice.ts";
import { GRADES, isSuccess } from "./grades.ts";
import type { Grade } from "./grades.ts";
import { odds } from "./odds.ts";

export const mechanic: Mechanic<Check, Outcome, Grade> = {
  grades: GRADES,
  startingDice,
  extraDiceDue,
  markDice,
  resolve,
  roll,
  odds,
  isSuccess,
};
