export { listColumns } from "../../engine/disciplines/index.ts";
export { quickNpc } from "./quick-npc.ts";
