import { CheckRoll, formulaOf } from "../../contract/check-roll.ts";
import { type Check, type CheckOutcome, mechanic } from "../../engine/sanctioned/index.ts";
import { Refusal } from "../../platform/notify.ts";

const POOL = /^(\d*)d20(?:cs>(=?)(\d+))?$/i;

/** A pool of exploding d20s. Its total is the successes, once it has a difficulty to count them against. */
export class D20PoolRoll extends CheckRoll<Check, CheckOutcome> {
  static fromCheck(check: Check): D20PoolRoll {
    const options: D20PoolRoll["options"] = { check };
    return new D20PoolRoll(formulaOf(mechanic.startingDice(check), 0), {}, options);
  }

  protected get mechanic(): typeof mechanic {
    return mechanic;
  }

  /** `6d20cs>=8` is six dice against difficulty 8, at level 1. */
  protected impliedCheck(): Check {
    const match = POOL.exec(this.bareFormula);
    if (!match) throw new Refusal("sanctioned.notAPool", { formula: this.formula });
    const [, dice, orEqual, face] = match;
    const difficulty = face ? Number(face) + (orEqual ? 0 : 1) : null;
    return { rankBonus: dice ? Number(dice) : 1, attributeBonus: 0, level: 1, difficulty };
  }

  protected override finalTotal(): number {
    return this.outcome.successes ?? super.finalTotal();
  }
}
