import { campaignLists } from "../../characters/campaign-lists.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { EquipmentModel, WeaponModel } from "../../items/equipment.ts";
import { storedValue } from "../../platform/documents.ts";
import { keysOf } from "../../platform/language.ts";
import { copyText, warn } from "../../platform/notify.ts";
import { t } from "../../platform/text.ts";
import type { SkillTwentyNpc } from "./actors.ts";
import { Armoury, lineItemOf } from "./line-items.ts";

/** A skill that the NPC holds and the campaign does not list is written under the NPC's own name for it. */
function statLineOf(npc: SkillTwentyNpc, { items: armoury }: Armoury): string {
  const { parent, tagline, tier, skillFacts: skills, listedFacts, build } = npc;
  const held = [...npc.heldSkills.values()].flatMap(({ fullKey, parent: { name } }) =>
    skills.filter((skill) => engine.fullKeyOf(skill) === fullKey).map((skill) => ({ ...skill, name })),
  );
  const items = npc.itemsOf(EquipmentModel).map(lineItemOf);
  const told = { name: parent.name, tagline, tier, abilities: build.abilities, skills, items };
  return engine.formatStatBlock(engine.statBlockOf(told, armoury), [...listedFacts, ...held], armoury);
}

/** What the NPC has that a line has no words for. */
function leftOut(npc: SkillTwentyNpc): string[] {
  const { parent } = npc;
  const bonuses = foundry.utils.flattenObject(Object.assign({}, storedValue(parent, "system.bonuses")));
  const has = {
    notes: npc.notes || (game.user.isGM && npc.gmNotes),
    effects: parent.appliedEffects.length,
    bonuses:
      Object.values(bonuses).some((bonus) => typeof bonus === "number" && bonus !== 0) ||
      [...npc.heldSkills.values()].some(({ bonus }) => bonus),
    ammunition: npc.itemsOf(WeaponModel).some(({ ammunition }) => ammunition.counted),
  };
  return keysOf(has).flatMap((key) => (has[key] ? t(`skillTwenty.LeftOut.${key}`) : []));
}

export async function copyStatLine(npc: SkillTwentyNpc): Promise<void> {
  await copyText(statLineOf(npc, new Armoury(await campaignLists(npc.ruleset))));
  const things = leftOut(npc);
  if (things.length) warn(t("skillTwenty.lineLeavesOut", { things: things.join(", ") }));
}
