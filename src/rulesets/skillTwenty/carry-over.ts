import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { ItemModel } from "../../items/item.ts";
import { type Data, requireId } from "../../platform/documents.ts";
import type { SkillTwentyActor } from "./actors.ts";
import { SkillTwentyArmour, SkillTwentySkill, SkillTwentyWeapon } from "./items.ts";

function fieldsOf(item: ItemModel): Data | undefined {
  if (item instanceof SkillTwentySkill) return { attribute: item.ability };
  if (item instanceof SkillTwentyArmour) return { protection: 0, against: { ...item.defence } };
  if (!(item instanceof SkillTwentyWeapon)) return undefined;
  return {
    houseClass: item.weaponClass,
    damage: item.reach === "melee" || item.thrown ? `${item.damage} + @str` : item.damage,
  };
}

/** The fields that are called something else in the starter that has these rules as data. Items go by their ids. */
export function asGameActor(actor: SkillTwentyActor): { system: Data; items: Map<string, Data> } {
  const { advancement, hp, fallsDeadAtZero, build } = actor;
  const { hitPoints, skills, ...bonuses } = actor._source.bonuses;
  const raised = recordOf(engine.ABILITIES, (id) => advancement.raised[id] - advancement.lost[id]);
  const system = {
    attributes: engine.scoresOf(build.abilities),
    pools: { ...actor.pools, hp: hp.damage },
    bonuses: { ...bonuses, skills: { ...skills, hp: hitPoints } },
    advancement: { ...advancement, raised, spent: engine.experienceBudget(advancement).spent },
    diesAtZero: fallsDeadAtZero,
  };
  return {
    system,
    items: new Map(actor.itemsOf(ItemModel).map((item) => [requireId(item.parent), fieldsOf(item) ?? {}])),
  };
}
