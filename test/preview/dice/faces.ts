import { CONFIG } from "../../../preview/client/core/config.ts";
import { diceConfig } from "../../../preview/client/dice/config.ts";
import { Roll, terms } from "../../../preview/client/dice/index.ts";

CONFIG.Dice = diceConfig();

export { CONFIG, Roll, terms };

/** Rolls a formula whose dice, all with `sides` sides, show exactly these faces. */
export async function rollWith(formula, sides, faces, RollClass = Roll, options = {}) {
  const due = [...faces];
  CONFIG.Dice.randomUniform = () => {
    if (!due.length) throw new Error("More dice were rolled than expected.");
    return 1 - (due.shift() - 0.5) / sides;
  };
  const roll = await new RollClass(formula, {}, options).evaluate({ allowInteractive: false });
  if (due.length) throw new Error("Fewer dice were rolled than expected.");
  return roll;
}
