import type { QuickNpc } from "../../contract/npcs.ts";
import * as engine from "../../engine/redux/index.ts";
import { type Data, type ItemData, withSystem } from "../../platform/documents.ts";

export function quickNpc({ toughness, skills, weapon, listedSkills }: QuickNpc): { system: Data; items: ItemData[] } {
  const keys = [...skills.map(({ system }) => system?.key), ...(weapon ? [weapon.system?.skill] : [])];
  const { levels, ...system } = engine.quickNpc(toughness, keys.map(String));
  const trained = Object.entries(levels).flatMap(([key, level]) => {
    const entry = [...skills, ...listedSkills].find((skill) => skill.system?.key === key);
    const complexity = Number(entry?.system?.complexity ?? engine.COMPLEXITIES.standard);
    return entry ? withSystem(entry, { ip: engine.ipForLevel(complexity, level) }) : [];
  });
  return { system, items: [...trained, ...(weapon ? [withSystem(weapon, { equipped: true })] : [])] };
}
