import type { QuickNpc } from "../../contract/npcs.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { itemModel } from "../../items/item.ts";
import { type Data, draftItem, type ItemData, withSystem } from "../../platform/documents.ts";
import { SanctionedSkill } from "./skill.ts";

export function quickNpc({ toughness, skills, weapon, listedSkills }: QuickNpc): { system: Data; items: ItemData[] } {
  const forWeapon = listedSkills.filter(({ system }) => weapon && system?.key === weapon.system?.skill);
  const chosen = [...skills, ...forWeapon]
    .map((data) => itemModel(draftItem(data)))
    .filter((model) => model instanceof SanctionedSkill);
  const { ranks, ...system } = engine.quickNpc(toughness, chosen);
  const ranked = Object.entries(ranks).flatMap(([key, held]) => {
    const entry = [...skills, ...listedSkills].find(({ system }) => system?.key === key);
    return entry ? [withSystem(entry, { ranks: held })] : [];
  });
  return {
    system,
    items: [...ranked, ...(weapon ? [withSystem(weapon, { equipped: true })] : [])],
  };
}
