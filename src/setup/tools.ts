import { startContest } from "../apps/calls/contest.ts";
import type { RequestRoll } from "../apps/calls/request.ts";
import type { Tool } from "../apps/directory-tools.ts";
import { rulesetWithLines } from "../models/campaign.ts";
import { fetched } from "../platform/chunks.ts";

export const loadGmTools = () => fetched(import("./gm-tools.ts"));

export const chooseRuleset = async () => (await fetched(import("../apps/first-launch.ts"))).FirstLaunch.open();
export const openParty = async () => (await loadGmTools()).PartyScreen.open();
export const openLists = async () => (await loadGmTools()).ListsWindow.open();
export const quickNpc = async () => (await loadGmTools()).askForQuickNpc();
export const createNpcsFromLines = async (text: string) => (await loadGmTools()).createNpcsFromLines(text);
export const requestRoll: RequestRoll = async (...given) => (await loadGmTools()).requestRoll(...given);
const askForNpcLines = async () => (await loadGmTools()).askForNpcLines();

/** The GM's buttons in the Actors tab. */
export const TOOLS: readonly Tool[] = [
  { id: "party", icon: "fa-people-group", open: openParty },
  { id: "request", icon: "fa-bullhorn", open: requestRoll },
  { id: "contest", icon: "fa-people-arrows", open: startContest },
  { id: "npcLine", icon: "fa-keyboard", isOffered: () => !!rulesetWithLines(), open: askForNpcLines },
  { id: "quickNpc", icon: "fa-user-plus", open: quickNpc },
  { id: "lists", icon: "fa-table-list", open: openLists },
];
