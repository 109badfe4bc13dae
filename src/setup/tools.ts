import type { Tool } from "../apps/directory-tools.ts";
import { ListsWindow } from "../apps/lists/lists-window.ts";
import { askForNpcLines, rulesetWithLines } from "../apps/npcs/from-lines.ts";
import { askForQuickNpc } from "../apps/npcs/quick-form.ts";
import { PartyScreen } from "../apps/party-screen.ts";

/** The GM's buttons in the Actors tab. */
export const TOOLS: readonly Tool[] = [
  { id: "party", icon: "fa-people-group", open: () => PartyScreen.open() },
  { id: "npcLine", icon: "fa-keyboard", isOffered: () => !!rulesetWithLines(), open: askForNpcLines },
  { id: "quickNpc", icon: "fa-user-plus", open: askForQuickNpc },
  { id: "lists", icon: "fa-table-list", open: () => ListsWindow.open() },
];
