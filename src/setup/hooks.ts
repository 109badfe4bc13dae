import { dropOnHotbar } from "../actions/hotbar.ts";
import { rollDialogLinks } from "../actions/roll-dialog.ts";
import { syncStatuses } from "../actions/statuses.ts";
import { contestFromDialog } from "../apps/calls/contest.ts";
import { requestRoll } from "../apps/calls/request.ts";
import { annotateTracker } from "../apps/combat-tracker.ts";
import { hideOtherPacks } from "../apps/compendium-list.ts";
import { addDirectoryTools } from "../apps/directory-tools.ts";
import { textLinks } from "../apps/links/text-links.ts";
import { ToolWindow } from "../apps/tool-window.ts";
import { refreshCards } from "../chat/live-cards.ts";
import { welcomeLatecomer } from "../chat/welcome-card.ts";
import { regradeLateAnswer } from "../chat/request-card.ts";
import { introduced } from "../models/campaign.ts";
import { flagsOf } from "../platform/documents.ts";
import { registerEnricher } from "../platform/enrichers.ts";
import { claimKeys } from "../platform/focus.ts";
import { onWrite } from "../platform/hooks.ts";
import { attempt } from "../platform/notify.ts";
import { followTime } from "./time.ts";
import { chooseRuleset, TOOLS } from "./tools.ts";

function actorBehind(document: object): Actor.Implementation | undefined {
  if (document instanceof Actor) return document as Actor.Implementation;
  return "parent" in document && document.parent instanceof Object ? actorBehind(document.parent) : undefined;
}

export function setUpHooks(): void {
  registerEnricher(textLinks(requestRoll));
  rollDialogLinks.push(contestFromDialog);
  onWrite(["Actor", "Item", "ActiveEffect"], (document, isOwnWrite) => {
    const actor = actorBehind(document);
    // Taking off an automatic status by hand must not put it straight back.
    const isStatus = document instanceof ActiveEffect && flagsOf(document).automatic === true;
    const exists = !!actor && (actor.isToken || game.actors.has(actor.id ?? ""));
    if (exists && isOwnWrite && !isStatus) void syncStatuses(actor);
  });
  onWrite(["Actor", "Item", "ActiveEffect", "Token", "Scene", "ChatMessage", "User"], refreshCards);
  onWrite(["Actor", "Item", "ActiveEffect"], (document) => ToolWindow.follow(actorBehind(document)));
  followTime();
  Hooks.on("createChatMessage", (message) => void attempt(() => regradeLateAnswer(message)));
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || dropOnHotbar({ ...data }, slot));
  Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryTools(element, TOOLS));
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.once("ready", () => {
    addEventListener("focusin", claimKeys);
    if (game.user.isActiveGM && !introduced.value) void attempt(chooseRuleset);
    void welcomeLatecomer();
  });
  Hooks.on("renderCombatTracker", (tracker, element) => annotateTracker(tracker.viewed, element));
}
