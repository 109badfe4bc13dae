import { syncStatuses } from "../actions/statuses.ts";
import { refreshCards } from "../chat/live-cards.ts";
import type { Ruleset } from "../models/ruleset.ts";
import { settings } from "../models/settings.ts";
import { forgetSkillList, skillListSetting } from "../models/skill-list.ts";
import { redrawWindows } from "../platform/applications.ts";
import { ActorSheet } from "../sheets/actor-sheet.ts";

/** Derived data reads the settings, so a change has to be worked through every actor. */
function applySettings(): void {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  for (const actor of [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])]) {
    actor.reset();
    if (game.user.isActiveGM) void syncStatuses(actor);
  }
  redrawWindows((window) => window instanceof ActorSheet);
  refreshCards();
}

export function setUpSettings(rulesets: readonly Ruleset[]): void {
  for (const setting of Object.values(settings)) setting.register({ listed: true, onChange: applySettings });
  for (const ruleset of rulesets) {
    for (const setting of ruleset.settings) setting.register({ listed: true, onChange: applySettings });
    const onChange = () => {
      forgetSkillList(ruleset);
      applySettings();
    };
    skillListSetting(ruleset).register({ listed: false, onChange });
  }
}
