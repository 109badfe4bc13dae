import { playedActors } from "../contract/campaign.ts";
import type { Source } from "../contract/harm.ts";
import { armourStops } from "../engine/core/damage.ts";
import { type Part, withoutZeros } from "../engine/core/parts.ts";
import { ArmourModel } from "../items/equipment.ts";
import { findActor, type Someone, uuidsOf } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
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
