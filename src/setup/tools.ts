import { CompendiumBrowser, type BrowserOptions } from "../browser/browser.ts";
import { ConditionsWindow } from "../conditions/conditions-window.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { openEncounter } from "../encounters/encounter-screen.ts";
import { ListsWindow } from "../lists/lists-window.ts";
import { askForNpcLines } from "../npcs/from-lines.ts";
import { askForQuickNpc } from "../npcs/quick-form.ts";
import { PartyScreen } from "../party/party-screen.ts";
import { PartyView } from "../party/party-view.ts";
import { startContest } from "../requests/contest.ts";
import { requestRoll } from "../requests/request.ts";
import { startTask } from "../tasks/start-task.ts";
import { offerLoot } from "../trade/loot-card.ts";
import { FirstLaunch } from "../welcome/first-launch.ts";
import { Workshop } from "../workshop/workshop.ts";
import type { Tool } from "./directory-tools.ts";

export const chooseRuleset = () => FirstLaunch.open();
export const openParty = () => (game.user.isGM ? PartyScreen.open() : PartyView.open());
export const openBrowser = (options?: BrowserOptions) => CompendiumBrowser.show(options);
export const openConditions = () => ConditionsWindow.open();
export const openWorkshop = () => Workshop.open();
export const openLists = () => ListsWindow.open();

/** The buttons in the Actors tab. */
export const TOOLS: readonly Tool[] = [
  { id: "party", icon: "fa-people-group", open: openParty, isForPlayers: true },
  { id: "browser", icon: "fa-book-open", open: openBrowser, isForPlayers: true },
  { id: "encounter", icon: "fa-chess-knight", open: openEncounter },
  { id: "request", icon: "fa-bullhorn", open: requestRoll },
  { id: "contest", icon: "fa-people-arrows", open: startContest },
  { id: "task", icon: "fa-hourglass-half", open: startTask },
  { id: "npcLine", icon: "fa-keyboard", open: askForNpcLines },
  {
    id: "quickNpc",
    icon: "fa-user-plus",
    isOffered: () => offeredRulesets().some(({ quickNpc }) => quickNpc),
    open: askForQuickNpc,
  },
  { id: "lists", icon: "fa-table-list", open: openLists },
  { id: "workshop", icon: "fa-screwdriver-wrench", open: openWorkshop },
  { id: "loot", icon: "fa-sack-dollar", open: offerLoot },
];
