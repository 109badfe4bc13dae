import { syncStatuses } from "../actions/statuses.ts";
import { annotateTracker } from "../apps/combat-tracker.ts";
import { refreshCards } from "../chat/live-cards.ts";
import { flagsOf } from "../platform/documents.ts";
import { onWrite } from "../platform/hooks.ts";

function actorBehind(document: object): Actor.Implementation | undefined {
  if (document instanceof Actor) return document as Actor.Implementation;
  return "parent" in document && document.parent instanceof Object ? actorBehind(document.parent) : undefined;
}

export function setUpHooks(): void {
  onWrite(["Actor", "Item", "ActiveEffect"], (document, isOwnWrite) => {
    const actor = actorBehind(document);
    // Taking off an automatic status by hand must not put it straight back.
    const isStatus = document instanceof ActiveEffect && flagsOf(document).automatic === true;
    const exists = !!actor && (actor.isToken || game.actors.has(actor.id ?? ""));
    if (exists && isOwnWrite && !isStatus) void syncStatuses(actor);
  });
  onWrite(["Actor", "Item", "ActiveEffect", "Token", "Scene", "ChatMessage"], refreshCards);
  Hooks.on("renderCombatTracker", (tracker, element) => annotateTracker(tracker.viewed, element));
}
