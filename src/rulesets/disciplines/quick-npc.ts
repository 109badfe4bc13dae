import type { QuickNpc } from "../../contract/npcs.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { type Data, type ItemData, withSystem } from "../../platform/documents.ts";
import { disciplineData } from "./actors.ts";

/** The NPC is trained in the weapon it is given, beside the disciplines that were picked. */
export function quickNpc({ toughness, skills, weapon, listedSkills }: QuickNpc): { system: Data; items: ItemData[] } {
  const picked = skills.map(({ system }) => String(system?.key)).filter(engine.isDisciplineKey);
  const attack = weapon ? [engine.disciplineKey(weapon.system?.ability === "dex" ? "dex" : "str", "offense")] : [];
  const { disciplines, ...system } = engine.quickNpc(toughness, [...attack, ...picked]);
  const held = disciplines.map((key) =>
    disciplineData(
      key,
      listedSkills.find((entry) => entry.system?.key === key),
    ),
  );
  return { system, items: [...held, ...(weapon ? [withSystem(weapon, { equipped: true })] : [])] };
}
