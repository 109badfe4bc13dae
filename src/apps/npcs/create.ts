import { campaignEquipment } from "../../models/campaign.ts";
import { actorModel } from "../../models/owner.ts";
import type { CampaignLists, NpcData, Ruleset } from "../../models/ruleset.ts";
import { loadSkillList } from "../../models/skill-list.ts";
import { createActors, draftActor, openSheet, sourceOf, type Data } from "../../platform/documents.ts";
import { inform } from "../../platform/notify.ts";
import { counted, numeral, term } from "../../platform/text.ts";

export async function campaignLists(ruleset: Ruleset): Promise<CampaignLists> {
  const [skills, weapons] = await Promise.all([loadSkillList(ruleset), campaignEquipment(ruleset, "weapons")]);
  return { skills: skills.map(({ parent }) => sourceOf(parent)), weapons: weapons.map(({ data }) => data) };
}

function actorData({ id }: Ruleset, { name, system, items }: NpcData): Data {
  const owned = items.map((item, index) => ({
    ...item,
    _id: foundry.utils.randomID(),
    folder: null,
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  return { name, type: `${id}Npc`, system, items: owned };
}

/** The figures that the NPC would have, for the GM to check before it is made. */
export function vitalsOf(ruleset: Ruleset, npc: NpcData): string {
  const model = actorModel(draftActor(actorData(ruleset, npc)));
  if (!model) return "";
  const bar = { label: term(ruleset.id, "Sheet.bar"), value: numeral(model.bar.max) };
  return [bar, ...model.vitals()].map(({ label, value }) => `${label} ${value}`).join(" · ");
}

/** One write for them all. A single NPC opens its sheet. */
export async function createNpcs(ruleset: Ruleset, npcs: readonly NpcData[]): Promise<Actor.Implementation[]> {
  const actors = await createActors(npcs.map((npc) => actorData(ruleset, npc)));
  const [only] = actors;
  if (only && actors.length === 1) openSheet(only);
  else inform(counted("Npc.created", actors.length));
  return actors;
}
