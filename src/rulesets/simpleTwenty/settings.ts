import { switchSetting } from "../../platform/settings.ts";

export const ID = "simpleTwenty";

export const settings = { strengthOnDamage: switchSetting("simpleTwentyStrengthOnDamage") };
