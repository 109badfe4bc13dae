// All that only a GM uses. Import it through loadGmTools alone, or every player will download it.
export { saveMigratedData } from "../actions/migrate-world.ts";
export { requestRoll } from "../apps/calls/request.ts";
export { ListsWindow } from "../apps/lists/lists-window.ts";
export { askForNpcLines, createNpcsFromLines } from "../apps/npcs/from-lines.ts";
export { askForQuickNpc } from "../apps/npcs/quick-form.ts";
export { PartyScreen } from "../apps/party-screen.ts";
export { askForSettings } from "../apps/settings-menu.ts";
