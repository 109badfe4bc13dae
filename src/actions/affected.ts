import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { partyAmong, personOf, requireRuleset, worldPeople } from "../characters/people.ts";
import { type CheckSetup, setUpCheck } from "../checks/check-setup.ts";
import { withTargetNumber } from "../contract/check-rules.ts";
import { AS_ANSWER } from "../contract/check.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Control } from "../forms/controls.ts";
import { armourOf, type DamageTarget } from "../harm/damage-targets.ts";
import { harmableModel } from "../harm/harmable.ts";
import type { Action } from "../items/action-fields.ts";
import { isKnownToken } from "../map/areas.ts";
import { findActor } from "../platform/documents.ts";
import { sceneInPlay } from "../platform/map.ts";
import { Refusal } from "../platform/notify.ts";
import { compareText, t } from "../platform/text.ts";
import { distinct, mentioned, mentionOf } from "../table/mentions.ts";

/** Someone whom an action reaches, with their armour and their save as they were at the time. */
export interface Affected extends DamageTarget {
  npc: boolean;
  save?: { check: object; faces: number[]; parts: Part[] };
}

/** Undefined for a thing, which makes no save. */
export function saveSetup(user: ActorModel, uuid: string, { key, target }: Action["save"]): CheckSetup | undefined {
  const saver = actorModel(findActor(uuid));
  if (!saver || !key) return undefined;
  requireRuleset(personOf(uuid), user.ruleset);
  return setUpCheck(saver, (options) => saver.planCheck(key, options), { ...AS_ANSWER, target });
}

/** Each actor once, under the uuid by which it was given. */
export function affectedAmong(uuids: readonly string[], { harm }: Action): Affected[] {
  const found = uuids.map((uuid) => {
    const model = harmableModel(findActor(uuid));
    if (!model) throw new Refusal("Roll.targetGone");
    return { ...mentioned(uuid), model };
  });
  return distinct(found).map(({ model, ...each }) => ({
    ...mentionOf(each),
    uuid: each.givenAs,
    npc: model.isRunByGM,
    ...(harm.kind === "damage" && armourOf(model, harm.type)),
  }));
}

/** The dice are the defenders', so the user is never asked to enter them by hand. */
export async function rollSaves(user: ActorModel, all: Affected[], save: Action["save"]) {
  const { rules } = user.ruleset;
  const rolls: Roll[] = [];
  const affected: Affected[] = [];
  for (const each of all) {
    const setup = saveSetup(user, each.uuid, save);
    const check = setup && withTargetNumber(rules, setup.check, setup.target);
    const roll = check && (await rules.Roll.fromCheck(check).evaluate({ allowInteractive: false }));
    affected.push(roll ? { ...each, save: { check, faces: roll.faces, parts: setup.parts } } : each);
    // The dice of a hidden token would show in 3D.
    if (roll && !each.hiddenToken) rolls.push(roll);
  }
  return { affected, rolls };
}

/** The user, those already chosen, the tokens in view and the party. */
export function affectedControl(user: ActorModel, chosen: readonly string[]): Control {
  const tokens =
    sceneInPlay()?.tokens.filter(
      (token) => isKnownToken(token) && harmableModel(token.actor)?.ruleset === user.ruleset,
    ) ?? [];
  const party = partyAmong(
    worldPeople().filter(
      ({ model }) => model.ruleset === user.ruleset && (model.parent.visible || model.parent.hasPlayerOwner),
    ),
  );
  const known = [...chosen.filter(findActor), user.parent, ...party.map(({ uuid }) => uuid), ...tokens];
  const people = distinct(known.map(mentioned)).sort((a, b) => compareText(a.name, b.name));
  const choices = people.map(({ givenAs, name }) => ({ value: givenAs, label: name }));
  return { kind: "multi", name: "targets", label: t("Action.who"), value: chosen, choices };
}
