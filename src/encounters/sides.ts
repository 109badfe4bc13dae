import { actorModel } from "../characters/owner.ts";
import { partyAmong, worldPeople } from "../characters/people.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { isCharacter } from "../contract/registry.ts";
import { clamp } from "../engine/core/numbers.ts";
import type { Range } from "../engine/core/problems.ts";
import { findDocument, loadActor, uuidOf } from "../platform/documents.ts";
import { byCombatantName, tokenName } from "../platform/mob-names.ts";
import { MOST_ON_A_SIDE, type Group } from "./forecaster.ts";

/** An actor, a token or a pack's entry, and how many of it. */
export interface SideEntry {
  uuid: string;
  count: number;
}

export const GROUP_SIZES: Range = { min: 1, max: MOST_ON_A_SIDE };

/** Undefined once it has been deleted, and for anything that does not roll. */
export async function groupOf({ uuid, count }: SideEntry): Promise<(Group & SideEntry) | undefined> {
  const model = actorModel(await loadActor(uuid));
  const token = findDocument(uuid);
  return model && { uuid, count, model, name: token instanceof TokenDocument ? tokenName(token) : model.parent.name };
}

export async function groupsOf(entries: readonly SideEntry[]): Promise<(Group & SideEntry)[]> {
  return (await Promise.all(entries.map(groupOf))).flatMap((group) => group ?? []);
}

export function isOnPlayersSide({ actor, token }: Pick<Combatant.Implementation, "actor" | "token">): boolean {
  if (token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return true;
  return (
    !!actor && (actor.hasPlayerOwner || (isCharacter(actor) && token?.disposition !== CONST.TOKEN_DISPOSITIONS.HOSTILE))
  );
}

/** Those in a combat who have not been defeated, by name: the players' side, and everyone else. */
export function sidesOfCombat(combat: Combat.Implementation): [SideEntry[], SideEntry[]] {
  const fighting = combat.turns
    .filter(({ actor, isDefeated }) => actorModel(actor) && !isDefeated)
    .sort(byCombatantName);
  const side = (isPlayers: boolean) =>
    fighting
      .filter((combatant) => isOnPlayersSide(combatant) === isPlayers)
      .map(({ token, actor }) => ({ uuid: uuidOf(token ?? actor), count: 1 }));
  return [side(true), side(false)];
}

/** The party, in the ruleset of these opponents if there are any. */
export function partyFacing(opponents: readonly Group[]): SideEntry[] {
  const rulesets = opponents[0] ? [opponents[0].model.ruleset] : offeredRulesets();
  const party = partyAmong(worldPeople().filter(({ model }) => rulesets.includes(model.ruleset)));
  return party.filter(({ model }) => model.ruleset === party[0]?.model.ruleset).map(({ uuid }) => ({ uuid, count: 1 }));
}

/** Counts up those who are there already. A token is one person, and is listed once. */
export function withEntries(side: readonly SideEntry[], added: readonly SideEntry[]): SideEntry[] {
  const counts = new Map<string, number>();
  for (const { uuid, count } of [...side, ...added])
    counts.set(uuid, findDocument(uuid) instanceof TokenDocument ? count : count + (counts.get(uuid) ?? 0));
  return Array.from(counts, ([uuid, count]) => ({ uuid, count: clamp(count, GROUP_SIZES) }));
}
