import type { CampaignLists, NpcLine } from "../../contract/npcs.ts";
import type { Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { keyFromData } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import { Armoury } from "./line-items.ts";
import { npcData, skillFacts } from "./npc-data.ts";

/** A warning names a weapon's class and reach by their codes. */
function inWords(warning: Warning): Warning {
  const { weaponClass, reach } = warning.details ?? {};
  if (!weaponClass || !reach) return warning;
  const words = {
    weaponClass: t(keyFromData(`skillTwenty.WeaponClass.${weaponClass}`)),
    reach: t(keyFromData(`skillTwenty.Reach.${reach}`)),
  };
  return { ...warning, details: { ...warning.details, ...words } };
}

export function readNpcLines(text: string, lists: CampaignLists): NpcLine[] {
  const list = skillFacts(lists.skills);
  const armoury = new Armoury(lists);
  const { items: listed } = armoury;
  return engine.parseStatBlocks(text, list, listed).map(({ line: number, block, error }) => {
    if (!block) return { number, error };
    const items = engine.itemsOf(block, listed);
    const brought = items.filter((item) => !block.items?.includes(item));
    const equipment = items.map((item) => armoury.dataFor(item));
    return {
      number,
      npc: { name: block.name, ...npcData(block, lists.skills, equipment) },
      readAs: [engine.formatStatBlock(block, list, listed), ...brought.map(({ name }) => name)].join(" · "),
      warnings: engine.statBlockWarnings(block, list, listed).map(inWords),
    };
  });
}
