export { listColumns } from "../../engine/simpleTwenty/index.ts";
export { quickNpc } from "./quick-npc.ts";
