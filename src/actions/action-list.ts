import type { ActorModel } from "../characters/actor.ts";
import { personOf } from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { SkillModel } from "../characters/skill.ts";
import { rollCheck, rollItem, type Posted } from "../checks/roll.ts";
import type { CheckOptions } from "../contract/check.ts";
import { usesLeft } from "../engine/core/goods.ts";
import { requireText } from "../engine/core/problems.ts";
import { readOptions } from "../forms/options.ts";
import { WeaponModel } from "../items/equipment.ts";
import { ItemModel } from "../items/item.ts";
import { requireId, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { iconPath } from "../platform/system.ts";
import { actionName, leadsWithAction, useItem } from "./use-item.ts";

/** Something that an actor can do. These names stay. */
export interface ListedAction {
  /** For `runAction`. */
  id: string;
  group: "attack" | "action" | "skill" | "check";
  name: string;
  img: string;
  isFavourite: boolean;
  /** A weapon in hand, a skill that the actor holds, or an action that has not run out. */
  isReady: boolean;
}

type Runnable = ListedAction & { run(options: CheckOptions): Posted };

function requireActor(someone: Someone): ActorModel {
  return personOf(someone).model;
}

function itemActions(item: ItemModel): Runnable[] {
  const { label, parent, favourite, actions, stackSize, charges } = item;
  const shared = { img: parent.img ?? "", isFavourite: favourite };
  const uses = actions.map((action, place): Runnable => ({
    ...shared,
    id: `item.${requireId(parent)}.${place}`,
    group: "action",
    name: actions.length > 1 ? `${label}: ${actionName(item, action)}` : label,
    isReady: stackSize > 0 && (action.cost.kind !== "uses" || usesLeft(charges, stackSize) > 0),
    run: (options) => useItem(item, { ...options, action: place }),
  }));
  if (!item.plan || leadsWithAction(item) || item instanceof SkillModel) return uses;
  const group = item instanceof WeaponModel ? "attack" : "action";
  const own = { id: `item.${requireId(parent)}`, name: label, isReady: item.isInUse };
  return [{ ...shared, ...own, group, run: (options) => rollItem(item, options) }, ...uses];
}

async function runnables(someone: Someone): Promise<Runnable[]> {
  const listed = await loadSkillList(requireActor(someone).ruleset);
  const actor = requireActor(someone);
  const check = (key: string) => ({
    id: `check.${key}`,
    run: (options: CheckOptions) => rollCheck(actor, key, options),
  });
  const reserved = actor.ruleset.reservedKeys.map((key): Runnable => {
    const { label, attack, img } = actor.planCheck(key, { targets: [] });
    const group = attack ? "attack" : "check";
    return {
      ...check(key),
      group,
      name: say(label),
      img: img ?? iconPath("rolling-dices"),
      isFavourite: false,
      isReady: true,
    };
  });
  const skills = [...actor.heldSkills.values(), ...listed.filter(({ fullKey }) => !actor.heldSkills.has(fullKey))];
  return [
    ...actor.itemsOf(ItemModel).flatMap(itemActions),
    ...reserved,
    ...skills.map(({ fullKey, label, parent, favourite }): Runnable => ({
      ...check(fullKey),
      group: "skill",
      name: label,
      img: parent.img ?? "",
      isFavourite: favourite,
      isReady: !!parent.actor,
    })),
  ];
}

/** For a module that shows buttons: all that an actor can do. */
export async function actionsOf(someone: Someone): Promise<ListedAction[]> {
  return (await runnables(someone)).map(({ id, group, name, img, isFavourite, isReady }) => ({
    id,
    group,
    name,
    img,
    isFavourite,
    isReady,
  }));
}

/** Does one of them. Resolves to its card, or to null if cancelled. */
export async function runAction(someone: Someone, id: string, options?: CheckOptions): Posted {
  const action = (await runnables(someone)).find((each) => each.id === requireText("id", id));
  if (!action) throw new Refusal("Roll.unknownCheck", { actor: personOf(someone).name, key: id });
  return action.run(readOptions(options));
}
