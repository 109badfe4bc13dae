import { DEFAULT_SETTINGS, type StartingPoints } from "../../engine/skillTwenty/index.ts";
import { numberSetting, switchSetting } from "../../platform/settings.ts";

export const ID = "skillTwenty";

export const settings = {
  abilityPoints: numberSetting("skillTwentyAbilityPoints", DEFAULT_SETTINGS.abilityPoints, { min: 0, max: 100 }),
  skillPoints: numberSetting("skillTwentySkillPoints", DEFAULT_SETTINGS.skillPoints, { min: 0, max: 600 }),
  naturalTwentyHits: switchSetting("skillTwentyNaturalTwentyHits", DEFAULT_SETTINGS.naturalTwentyHits),
  npcsRollInitiative: switchSetting("skillTwentyNpcsRollInitiative"),
};

export function startingPoints(): StartingPoints {
  return { abilityPoints: settings.abilityPoints.value, skillPoints: settings.skillPoints.value };
}
