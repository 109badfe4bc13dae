import * as engine from "../../engine/skillTwenty/index.ts";
import type { CampaignLists, NpcLine } from "../../models/ruleset.ts";
import { withSystem } from "../../platform/documents.ts";
import { npcData, skillFacts } from "./npc-data.ts";

export function readNpcLines(text: string, { skills, weapons }: CampaignLists): NpcLine[] {
  const list = skillFacts(skills);
  const armoury = weapons.map((data) => ({
    data,
    name: data.name,
    skill: String(data.system?.skill),
    subskill: String(data.system?.subskill),
  }));
  return engine.parseStatBlocks(text, list).map(({ line: number, block, error }) => {
    if (!block) return { number, error };
    const wielded = engine.matchWeapons(block, armoury);
    return {
      number,
      npc: {
        name: block.name,
        ...npcData(
          block,
          skills,
          wielded.map(({ data, subskill }) => withSystem(data, { subskill })),
        ),
      },
      readAs: [engine.formatStatBlock(block, list), ...wielded.map(({ name }) => name)].join(" · "),
      warnings: engine.statBlockWarnings(block, list),
    };
  });
}
