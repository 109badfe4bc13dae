import { playedActors } from "../contract/campaign.ts";
import type { Source } from "../contract/harm.ts";
import { isCharacter } from "../contract/registry.ts";
import { armourStops } from "../engine/core/damage.ts";
import { withoutZeros, type Part } from "../engine/core/parts.ts";
import { ask } from "../forms/form-dialog.ts";
import { ArmourModel } from "../items/equipment.ts";
import { findActor, uuidsOf, type Someone } from "../platform/documents.ts";
import { sceneInPlay } from "../platform/map.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { targetedTokens } from "../platform/tokens.ts";
import { distinct, mentioned, mentionOf } from "../table/mentions.ts";
import type { Named } from "../table/secrets.ts";
import { harmableModel, type HarmableModel } from "./harmable.ts";
import { poolNamed } from "./pools.ts";

export interface DamageTarget extends Source, Named {
  /** What their armour took off when they were added, as positive numbers. */
  reduction?: Part[];
  /** They wore armour that does nothing against this damage. */
  hasIdleArmour?: boolean;
}

/** Armour counts as it would against a weapon. */
export function armourOf(actor: HarmableModel, kind: string): Pick<DamageTarget, "reduction" | "hasIdleArmour"> {
  if (poolNamed(actor, kind)) return {};
  const reduction = armourStops(kind) ? withoutZeros(actor.plainReduction(kind)) : [];
  if (reduction.length) return { reduction };
  return { hasIdleArmour: actor.itemsOf(ArmourModel).some(({ isInUse }) => isInUse) };
}

/** For when there are no tokens to target, as in a scene with no map. It offers the party and, to a GM, the map. */
export async function askWhom(onCard: readonly DamageTarget[]): Promise<string[]> {
  const party = game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner);
  const tokens = (game.user.isGM && sceneInPlay()?.tokens.filter(({ actor }) => !!harmableModel(actor))) || [];
  const choices = distinct([...party, ...tokens].map(mentioned))
    .filter(({ uuid }) => !onCard.some((target) => target.uuid === uuid))
    .map(({ givenAs, name }) => ({ value: givenAs, label: name }));
  if (!choices.length) throw new Refusal("Damage.nobodyNew");
  const values = await ask({
    title: t("Damage.add"),
    confirm: { label: t("Damage.add"), icon: "fa-crosshairs" },
    controls: () => [{ kind: "multi", name: "targets", label: t("Action.who"), value: [], choices }],
  });
  return choices.map(({ value }) => value).filter((uuid) => [values?.targets].flat().includes(uuid));
}

/** Those given, or else the user's targets or, with none, whoever they are playing. */
export function aimedAt(
  { healing, kind }: { healing: boolean; kind: string },
  given?: Someone | Iterable<Someone>,
): DamageTarget[] {
  const targeted = targetedTokens().filter(({ actor }) => harmableModel(actor));
  const meant = given ?? (targeted.length ? targeted : playedActors((actor) => !!harmableModel(actor)));
  return distinct(uuidsOf(meant).map(mentioned)).map((each) => {
    const model = harmableModel(findActor(each.uuid));
    if (!model) throw new Refusal("Call.nobody");
    return { ...mentionOf(each), ...(!healing && armourOf(model, kind)) };
  });
}
