import { STARTING, STAT_POINT_RANGE } from "../../engine/redux/index.ts";
import { numberSetting, switchSetting } from "../../platform/settings.ts";

export const ID = "redux";

export const settings = {
  classic: switchSetting("reduxClassic"),
  deterioration: switchSetting("reduxDeterioration"),
  statPoints: numberSetting("reduxStatPoints", STARTING.statPoints, STAT_POINT_RANGE),
  studyYears: numberSetting("reduxStudyYears", STARTING.studyYears, { min: 0, max: 100 }),
};
