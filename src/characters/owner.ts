import { rulesetOfType } from "../contract/ruleset.ts";
import type { ItemModel } from "../items/item.ts";
import { Refusal } from "../platform/notify.ts";
import type { ActorModel } from "./actor.ts";

/** The data model of one of our actors. It goes by the type, so that items need not import the actor's class. */
export function actorModel(actor: { type: string; system: unknown } | null | undefined): ActorModel | undefined {
  return actor && rulesetOfType(actor.type) ? (actor.system as ActorModel) : undefined;
}

export function ownerOf(item: ItemModel): ActorModel {
  const owner = actorModel(item.parent.actor);
  if (!owner || owner.ruleset !== item.ruleset) throw new Refusal("Roll.noOwner", { item: item.label });
  return owner;
}
