import { dropOnHotbar } from "../actions/hotbar.ts";
import { rollDialogLinks } from "../actions/roll-dialog.ts";
import { contestFromDialog } from "../apps/calls/contest.ts";
import { requestRoll } from "../apps/calls/request.ts";
import { annotateTracker } from "../apps/combat-tracker.ts";
import { hideOtherPacks } from "../apps/compendium-list.ts";
import { addDirectoryTools } from "../apps/directory-tools.ts";
import { textLinks } from "../apps/links/text-links.ts";
import { ToolWindow } from "../apps/tool-window.ts";
import { refreshCards } from "../chat/live-cards.ts";
import { regradeLateAnswer } from "../chat/request-card.ts";
import { welcomeLatecomer } from "../chat/welcome-card.ts";
import { introduced } from "../models/campaign.ts";
import { actorBehind } from "../platform/documents.ts";
import { registerEnricher } from "../platform/enrichers.ts";
import { onWrite } from "../platform/hooks.ts";
import { attempt } from "../platform/notify.ts";
import { watchWindows } from "../platform/windows.ts";
import { followTime } from "./time.ts";
import { chooseRuleset, TOOLS } from "./tools.ts";

export function setUpHooks(): void {
  watchWindows();
  registerEnricher(textLinks(requestRoll));
  rollDialogLinks.push(contestFromDialog);
  onWrite(["Actor", "Item", "ActiveEffect", "Token", "Scene", "ChatMessage", "User"], (document, _isOwn, changed) =>
    refreshCards(document, changed),
  );
  onWrite(["Actor", "Item", "ActiveEffect"], (document) => ToolWindow.follow(actorBehind(document)));
  followTime();
  Hooks.on("createChatMessage", (message) => void attempt(() => regradeLateAnswer(message)));
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || dropOnHotbar({ ...data }, slot));
  Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryTools(element, TOOLS));
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !introduced.value) void attempt(chooseRuleset);
    void welcomeLatecomer();
  });
  Hooks.on("renderCombatTracker", (tracker, element) => annotateTracker(tracker.viewed, element));
}
