export { listColumns } from "../../engine/redux/index.ts";
export { quickNpc } from "./quick-npc.ts";
