import { STARTING } from "../../engine/redux/index.ts";
import { numberSetting, switchSetting } from "../../platform/settings.ts";

export const ID = "redux";

export const settings = {
  classic: switchSetting("reduxClassic"),
  deterioration: switchSetting("reduxDeterioration"),
  statPoints: numberSetting("reduxStatPoints", STARTING.statPoints, { min: 9, max: 90 }),
  studyYears: numberSetting("reduxStudyYears", STARTING.studyYears, { min: 0, max: 100 }),
};
