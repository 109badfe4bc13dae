import { editRankTable } from "./rank-table-editor.ts";

export { listColumns } from "../../engine/sanctioned/index.ts";
export { quickNpc } from "./quick-npc.ts";

export const editors = [{ key: "rankTable", icon: "fa-table-list", open: editRankTable }];
