import { d20, type D20Check, type D20Outcome } from "../engine/core/d20.ts";
import { sum } from "../engine/core/numbers.ts";
import { CheckRoll, formulaOf } from "./check-roll.ts";

export class D20Roll extends CheckRoll<D20Check, D20Outcome> {
  static fromCheck(check: D20Check): D20Roll {
    const options: D20Roll["options"] = { check };
    return new D20Roll(formulaOf(d20.startingDice(check), check.modifier + (check.take ?? 0)), {}, options);
  }

  protected get mechanic(): typeof d20 {
    return d20;
  }

  protected impliedCheck(): D20Check {
    return { modifier: (this.total ?? 0) - sum(this.faces), dice: this.dice[0]?.faces === 10 ? "2d10" : "d20" };
  }
}
