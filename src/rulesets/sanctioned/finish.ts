import type { Edit } from "../../characters/actor.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { offeredItems } from "../../items/offered-items.ts";
import { copyOf } from "../../platform/documents.ts";
import type { SanctionedCharacter } from "./actors.ts";
import { SanctionedProfession } from "./items.ts";
import { SanctionedSkill } from "./skill.ts";

export async function finishCreation(actor: SanctionedCharacter): Promise<Edit> {
  const { build } = actor;
  const offered = await offeredItems(actor.ruleset, SanctionedProfession);
  const suggested = build.profession ? undefined : engine.suggestProfession(build.attributes, offered);
  const profession = build.profession ?? suggested;
  const { attributes, skills } = engine.finishCreation({ ...build, profession }, actor.totalContext.table);
  const items = actor.itemsOf(SanctionedSkill).flatMap((held, index) => {
    const ranks = skills[index]?.ranks;
    return ranks === held.ranks ? [] : [{ _id: held.parent.id, system: { ranks } }];
  });
  return { actor: { system: { attributes } }, items, newItems: suggested ? [copyOf(suggested.parent)] : [] };
}
