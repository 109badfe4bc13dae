import { startContest } from "../apps/calls/contest.ts";
import { requestRoll } from "../apps/calls/request.ts";
import type { Tool } from "../apps/directory-tools.ts";
import { FirstLaunch } from "../apps/first-launch.ts";
import { ListsWindow } from "../apps/lists/lists-window.ts";
import { askForNpcLines } from "../apps/npcs/from-lines.ts";
import { askForQuickNpc } from "../apps/npcs/quick-form.ts";
import { PartyScreen } from "../apps/party-screen.ts";
import { rulesetWithLines } from "../models/campaign.ts";

export const chooseRuleset = () => FirstLaunch.open();
export const openParty = () => PartyScreen.open();
export const openLists = () => ListsWindow.open();

/** The GM's buttons in the Actors tab. */
export const TOOLS: readonly Tool[] = [
  { id: "party", icon: "fa-people-group", open: openParty },
  { id: "request", icon: "fa-bullhorn", open: requestRoll },
  { id: "contest", icon: "fa-people-arrows", open: startContest },
  { id: "npcLine", icon: "fa-keyboard", isOffered: () => !!rulesetWithLines(), open: askForNpcLines },
  { id: "quickNpc", icon: "fa-user-plus", open: askForQuickNpc },
  { id: "lists", icon: "fa-table-list", open: openLists },
];
