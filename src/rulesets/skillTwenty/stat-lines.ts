import * as engine from "../../engine/skillTwenty/index.ts";
import type { SkillTwentyNpc } from "./actors.ts";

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
