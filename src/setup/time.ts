import { refreshCards } from "../cards/live-cards.ts";
import { catchUpWithTime } from "../effects/timed-effects.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { syncStatuses } from "../history/sync-statuses.ts";
import { redrawWindows } from "../platform/applications.ts";
import { isTimed } from "../platform/durations.ts";
import { onWrite } from "../platform/hooks.ts";
import { SkillwrightActorSheet } from "../sheets/actor-sheet.ts";
import { SkillwrightItemSheet } from "../sheets/item-sheet.ts";

function showsTime(window: object): boolean {
  if (window instanceof SkillwrightActorSheet) return [...window.document.allApplicableEffects()].some(isTimed);
  return window instanceof SkillwrightItemSheet && window.document.effects.some(isTimed);
}

/** Each client works out for itself what has run out, so no GM need be online. */
function passTime(): void {
  const changed = catchUpWithTime();
  redrawWindows((window) => showsTime(window) || (changed.length > 0 && window instanceof ToolWindow));
  if (!changed.length) return;
  for (const actor of changed) {
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    // A bonus to hit points may have been all that kept it standing.
    if (game.user.isActiveGM || !game.users.activeGM) void syncStatuses(actor);
  }
  void ui.combat.render();
  refreshCards();
}

export function followTime(): void {
  Hooks.once("ready", passTime);
  Hooks.on("updateWorldTime", passTime);
  onWrite(["Combat"], passTime);
  // A mob's initiative is one write and many hooks.
  onWrite(["Combatant"], foundry.utils.debounce(passTime, 0));
}
