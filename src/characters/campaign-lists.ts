import type { CampaignLists } from "../contract/npcs.ts";
import type { ListKind, Ruleset } from "../contract/ruleset.ts";
import { campaignEquipment } from "../items/equipment-list.ts";
import { sourceOf } from "../platform/documents.ts";
import { loadSkillList } from "./skill-list.ts";

export async function campaignLists(ruleset: Ruleset): Promise<CampaignLists> {
  const dataOf = async (kind: Exclude<ListKind, "skills">) =>
    (await campaignEquipment(ruleset, kind)).map(({ data }) => data);
  const [skills, weapons, armour] = await Promise.all([loadSkillList(ruleset), dataOf("weapons"), dataOf("armour")]);
  return { skills: skills.map(({ parent }) => sourceOf(parent)), weapons, armour };
}
