import type { CampaignLists } from "../../contract/npcs.ts";
import { rulesetById } from "../../contract/registry.ts";
import { keyFromName } from "../../engine/core/keys.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { EquipmentModel } from "../../items/equipment.ts";
import { itemModel } from "../../items/item.ts";
import { draftItem, type ItemData, withSystem } from "../../platform/documents.ts";
import { SkillTwentyArmour, SkillTwentyWeapon } from "./items.ts";
import { ID } from "./settings.ts";

function typeOf(kind: engine.LineItem["kind"]): string {
  return kind === "gear" ? kind : rulesetById(ID).items[kind === "weapon" ? "weapons" : kind].type;
}

export function lineItemOf(item: EquipmentModel): engine.LineItem {
  const carried = { name: item.label, quantity: item.quantity, equipped: item.equipped };
  if (item instanceof SkillTwentyArmour) return { kind: "armour", ...carried, defence: { ...item.defence } };
  if (!(item instanceof SkillTwentyWeapon)) return { kind: "gear", ...carried };
  const { skill, subskill, damage, weaponClass, reach, thrown, lethal } = item;
  return { kind: "weapon", ...carried, skill, subskill, damage, weaponClass, reach, thrown, lethal };
}

/** The campaign's weapons and armour, as a line that names one would give it. */
export class Armoury {
  readonly #sources = new Map<engine.LineItem, ItemData>();

  constructor({ weapons, armour }: CampaignLists) {
    for (const data of [...weapons, ...armour]) {
      const model = itemModel(draftItem(data));
      if (model instanceof EquipmentModel)
        this.#sources.set({ ...lineItemOf(model), quantity: 1, equipped: true }, data);
    }
  }

  get items(): engine.LineItem[] {
    return [...this.#sources.keys()];
  }

  /** Built on the campaign's item of that name, for its picture, its description and its effects. */
  dataFor({ kind, name, ...system }: engine.LineItem): ItemData {
    const listed = engine.findItem(this.items, name, kind);
    const base = (listed && this.#sources.get(listed)) ?? { type: typeOf(kind), system: { key: keyFromName(name) } };
    return withSystem({ ...base, name }, system);
  }
}
