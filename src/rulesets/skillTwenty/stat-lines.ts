import * as engine from "../../engine/skillTwenty/index.ts";
import type { CampaignLists, NpcLine } from "../../models/ruleset.ts";
import type { SkillTwentyNpc } from "./actors.ts";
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
          wielded.map(({ data }) => data),
        ),
      },
      readAs: [engine.formatStatBlock(block, list), ...wielded.map(({ name }) => name)].join(" · "),
      warnings: engine.statBlockWarnings(block, list),
    };
  });
}

/** A skill that the NPC holds and the campaign does not list is written under the NPC's own name for it. */
export function statLineOf(npc: SkillTwentyNpc): string {
  const { parent, tagline, tier, abilities, skillFacts: skills, listedFacts } = npc;
  const held = [...npc.heldSkills.values()].flatMap(({ fullKey, parent: { name } }) =>
    skills.filter((skill) => engine.fullKeyOf(skill) === fullKey).map((skill) => ({ ...skill, name })),
  );
  return engine.formatStatBlock(engine.statBlockOf({ name: parent.name, tagline, tier, abilities, skills }), [
    ...listedFacts,
    ...held,
  ]);
}
