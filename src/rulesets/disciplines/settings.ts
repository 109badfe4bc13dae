import { D20_DICE } from "../../engine/core/d20.ts";
import { choiceSetting, numberSetting, switchSetting } from "../../platform/settings.ts";

export const ID = "disciplines";

export const settings = {
  dice: choiceSetting("disciplinesDice", D20_DICE),
  stateBonus: numberSetting("disciplinesStateBonus", 0, { min: 0, max: 50 }),
  defendersRoll: switchSetting("disciplinesDefendersRoll"),
  missesTire: switchSetting("disciplinesMissesTire"),
  oneRollCasting: switchSetting("disciplinesOneRollCasting"),
};
