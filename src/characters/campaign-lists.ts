import { campaignEquipment, type ListKind } from "../contract/campaign.ts";
import type { CampaignLists, Ruleset } from "../contract/ruleset.ts";
import { sourceOf } from "../platform/documents.ts";
import { loadSkillList } from "./skill-list.ts";

export async function campaignLists(ruleset: Ruleset): Promise<CampaignLists> {
  const dataOf = async (kind: Exclude<ListKind, "skills">) =>
    (await campaignEquipment(ruleset, kind)).map(({ data }) => data);
  const [skills, weapons, armour] = await Promise.all([loadSkillList(ruleset), dataOf("weapons"), dataOf("armour")]);
  return { skills: skills.map(({ parent }) => sourceOf(parent)), weapons, armour };
}
