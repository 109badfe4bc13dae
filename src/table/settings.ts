import { HEALING_RATES } from "../engine/core/hit-points.ts";
import { ROUND_SECONDS } from "../engine/core/turn-order.ts";
import { choiceSetting, numberSetting, switchSetting } from "../platform/settings.ts";

/** The settings that hold for every ruleset. */
export const settings = {
  hideNpcNumbers: switchSetting("hideNpcNumbers"),
  playerDamage: choiceSetting("playerDamage", ["apply", "confirm"]),
  minimumDamage: switchSetting("minimumDamage"),
  roundSeconds: numberSetting("roundSeconds", ROUND_SECONDS, { min: 1, max: 3600 }),
  healingPerDay: numberSetting("healingPerDay", 1, HEALING_RATES),
};
