import { mechanic, type Check, type CheckOutcome } from "../engine/sanctioned/index.ts";
import { CheckRoll, formulaOf } from "./check-roll.ts";

const COUNT_SUCCESSES = /^cs>=(\d+)$/i;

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
    const [term] = this.dice;
    const difficulty = term?.modifiers.map((modifier) => COUNT_SUCCESSES.exec(modifier)?.[1]).find(Boolean);
    return {
      rankBonus: term?.number ?? 0,
      attributeBonus: 0,
      level: 1,
      difficulty: difficulty ? Number(difficulty) : null,
    };
  }

  protected override finalTotal(): number {
    return this.outcome.successes ?? super.finalTotal();
  }
}
