import { CheckRoll, formulaOf } from "../../contract/check-roll.ts";
import { sum } from "../../engine/core/numbers.ts";
import { totalOf } from "../../engine/core/parts.ts";
import { type Check, mechanic, type Outcome, partsOf, planOf, SIDES } from "../../engine/redux/index.ts";
import { Refusal } from "../../platform/notify.ts";

/** One die, the better of two, or the worst of several. */
const CHECK_DICE = /^(1d10|2d10kh1?|[1-9]\d*d10kl1?)$/i;

/** Extra dice are added to the total, which is right only where the first was added too. */
const MORE_THAN_ADDING = /[*/%(]|-\d*d\d/i;

/** A d10, or the one kept of several, that explodes on a 10. */
export class ExplodingD10Roll extends CheckRoll<Check, Outcome> {
  static fromCheck(check: Check): ExplodingD10Roll {
    const { dice, keepsHighest } = planOf(check);
    const keep = keepsHighest ? "kh" : "kl";
    const formula = formulaOf({ count: dice, sides: SIDES }, totalOf(partsOf(check)), dice > 1 ? keep : "");
    const options: ExplodingD10Roll["options"] = { check };
    return new ExplodingD10Roll(formula, {}, options);
  }

  protected get mechanic(): typeof mechanic {
    return mechanic;
  }

  /** `2d10kh + 5` is a skill of 5 with a bonus die, and `3d10kl + 5` the same with two penalty dice. */
  protected impliedCheck(): Check {
    const dice = this.dice.map(({ expression }) => expression).join();
    const isCheck = CHECK_DICE.test(dice) && !MORE_THAN_ADDING.test(this.bareFormula);
    if (!isCheck) throw new Refusal("redux.notACheck", { formula: this.formula });
    const check = { skill: (this.total ?? 0) - sum(this.dice.flatMap(({ values }) => values)), stat: 0 };
    return /kh/i.test(dice) ? { ...check, modes: ["inspired"] } : { ...check, penaltyDice: parseInt(dice) - 1 };
  }
}
