import { dropOnHotbar } from "../actions/hotbar.ts";
import { refreshCards } from "../cards/live-cards.ts";
import { rollDialogLinks } from "../checks/roll-dialog.ts";
import { annotateTracker } from "../combat/tracker.ts";
import { introduced } from "../contract/campaign.ts";
import { EncounterScreen } from "../encounters/encounter-screen.ts";
import { ForecastWindow } from "../encounters/forecast-window.ts";
import { refreshLiveForms } from "../forms/form-dialog.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { holderModel } from "../items/holder.ts";
import { textLinks } from "../links/text-links.ts";
import { redrawWindows } from "../platform/applications.ts";
import { actorBehind } from "../platform/documents.ts";
import { registerEnricher } from "../platform/enrichers.ts";
import { onWrite } from "../platform/hooks.ts";
import { attempt } from "../platform/notify.ts";
import { watchWindows } from "../platform/windows.ts";
import { contestFromDialog } from "../requests/contest.ts";
import { regradeLateAnswer } from "../requests/request-card.ts";
import { SkillwrightActorSheet } from "../sheets/actor-sheet.ts";
import { StoreModel } from "../trade/stores.ts";
import { followImports } from "../welcome/open-adventure.ts";
import { welcomeLatecomer } from "../welcome/welcome-card.ts";
import { hideOtherPacks } from "./compendium-list.ts";
import { addDirectoryTools } from "./directory-tools.ts";
import { followTime } from "./time.ts";
import { chooseRuleset, TOOLS } from "./tools.ts";

function followCombat(): void {
  ToolWindow.follow(undefined, (window) => window instanceof EncounterScreen || window instanceof ForecastWindow);
}

export function setUpHooks(): void {
  watchWindows();
  registerEnricher(textLinks());
  rollDialogLinks.push(contestFromDialog);
  onWrite(["Actor", "Item", "ActiveEffect", "Token", "Scene", "ChatMessage", "User"], (document, _isOwn, changed) => {
    refreshCards(document, changed);
    refreshLiveForms();
  });
  onWrite(["Actor", "Item", "ActiveEffect"], (document) => ToolWindow.follow(actorBehind(document)));
  onWrite(["Combat", "Combatant"], () => followCombat());
  onWrite(
    ["Token"],
    (_token, _isOwn, changed = { name: "" }) => ("name" in changed || "hidden" in changed) && followCombat(),
  );
  followTime();
  followImports();

  // A character's Gear tab lists the stashes and shops.
  onWrite(["Actor"], (actor, _isOwn, changed = { name: "" }) => {
    const isStore = actor instanceof Actor && holderModel(actor) instanceof StoreModel;
    if (isStore && ("ownership" in changed || "name" in changed))
      redrawWindows((window) => window instanceof SkillwrightActorSheet);
  });
  Hooks.on("createChatMessage", (message) => void attempt(() => regradeLateAnswer(message)));
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || dropOnHotbar({ ...data }, slot));
  Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryTools(element, TOOLS));
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !introduced.value) void attempt(chooseRuleset);
    void welcomeLatecomer();
  });
  Hooks.on("renderCombatTracker", (tracker, element) => annotateTracker(tracker.viewed, element));
  Hooks.on("canvasReady", followCombat);
}
