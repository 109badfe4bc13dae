import { rulesetOfType } from "../contract/registry.ts";
import type { ItemModel } from "../items/item.ts";
import { Refusal } from "../platform/notify.ts";
import type { ActorModel } from "./actor.ts";

/** The data model of a character or an NPC. It goes by the type, so that skills need not import the actor's class. */
export function actorModel(actor: { type: string; system: unknown } | null | undefined): ActorModel | undefined {
  const { character, npc } = rulesetOfType(actor?.type ?? "")?.actors ?? {};
  return actor && [character?.type, npc?.type].includes(actor.type) ? (actor.system as ActorModel) : undefined;
}

export function ownerOf(item: ItemModel): ActorModel {
  const owner = actorModel(item.parent.actor);
  if (!owner || owner.ruleset !== (item.ruleset ?? owner.ruleset))
    throw new Refusal("Roll.noOwner", { item: item.label });
  return owner;
}
