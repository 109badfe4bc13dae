export { listColumns } from "../../engine/skillTwenty/index.ts";
export { quickNpc } from "./npc-data.ts";
export { readNpcLines } from "./npc-lines.ts";
