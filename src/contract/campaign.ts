import type { Someone } from "../platform/documents.ts";
import { Setting, switchSetting } from "../platform/settings.ts";
import { compareText, labelKey } from "../platform/text.ts";
import { selectedTokens } from "../platform/tokens.ts";
import { allRulesets, isCharacter, rulesetOfType, typesOf } from "./registry.ts";
import type { Ruleset } from "./ruleset.ts";

export const ALL_RULESETS = "all";

/** Decides what the create dialogs and the compendium list offer. It hides, and never deletes. */
export function rulesetSetting(): Setting<string> {
  const ids = allRulesets().map(({ id }) => id);
  const labels = Object.fromEntries(ids.map((id) => [id, labelKey(`${id}.name`)]));
  return new Setting("ruleset", ALL_RULESETS, { kind: "select", choices: [ALL_RULESETS, ...ids], labels });
}

/** Set once the GM has answered the question of the first launch. */
export const introduced = switchSetting("introduced");

export function offeredRulesets(): Ruleset[] {
  const chosen = allRulesets().filter(({ id }) => id === rulesetSetting().value);
  return chosen.length ? chosen : allRulesets();
}

/** Leaves out the types of rulesets that the world does not play. Shared types and those of modules stay. */
export function offeredTypes(types: readonly string[]): string[] {
  const offered = offeredRulesets();
  return types.filter((type) => {
    return rulesetOfType(type) ? offered.some((ruleset) => typesOf(ruleset).includes(type)) : type !== "base";
  });
}

/** The actors that a user most likely means: the selected tokens', or else their assigned character or those they own. */
export function playedActors(isEligible: (actor: Actor.Implementation) => boolean): Someone[] {
  const selected = selectedTokens().filter(({ actor }) => rulesetOfType(actor.type));
  const assigned = [game.user.character ?? []].flat();
  const owned = game.user.isGM ? [] : game.actors.filter((actor) => isCharacter(actor) && actor.isOwner);
  const byName = owned.toSorted((a, b) => compareText(a.name, b.name));
  return [selected, assigned.filter(isEligible), byName.filter(isEligible)].find(({ length }) => length) ?? [];
}
