import type { Edit } from "../../characters/actor.ts";
import { listedSkills } from "../../characters/skill-list.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import type { ItemModel } from "../../items/item.ts";
import { offeredItems } from "../../items/offered-items.ts";
import { copyOf, type Data, withSystem } from "../../platform/documents.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import { SimpleTwentySkill } from "./items.ts";
import { SimpleTwentyBackground, SimpleTwentyFeat } from "./traits.ts";

function copyFrom(offered: readonly ItemModel[], key: string | undefined, system: Data = {}) {
  const original = offered.find((item) => item.key === key);
  return original ? [withSystem(copyOf(original.parent), system)] : [];
}

export async function finishCreation(actor: SimpleTwentyActor): Promise<Edit> {
  const { ruleset, dealt } = actor;
  const backgrounds = await offeredItems(ruleset, SimpleTwentyBackground);
  const feats = await offeredItems(ruleset, SimpleTwentyFeat);
  const [heldSkills, heldFeats] = [actor.itemsOf(SimpleTwentySkill), actor.itemsOf(SimpleTwentyFeat)];
  const listed = listedSkills(ruleset).filter((skill) => skill instanceof SimpleTwentySkill);
  const skills = [...heldSkills, ...listed.filter(({ fullKey }) => !actor.heldSkills.has(fullKey))];
  const done = engine.finishCreation(
    { ...dealt, skills: skills.map(({ facts }) => facts) },
    { backgrounds: backgrounds.map(({ facts }) => facts), feats: feats.map(({ facts }) => facts) },
  );

  const newSkills = done.skills.slice(heldSkills.length).filter(({ points }) => points > 0);
  return {
    actor: { system: { abilities: recordOf(engine.ABILITIES, (id) => ({ score: done.scores[id] })) } },
    items: [
      ...heldSkills.map(({ parent }, index) => ({ _id: parent.id, "system.points": done.skills[index]?.points })),
      ...heldFeats.map(({ parent }, index) => ({ _id: parent.id, "system.chosen": done.feats[index]?.chosen })),
    ],
    newItems: [
      ...(dealt.background ? [] : copyFrom(backgrounds, done.background?.key)),
      ...newSkills.flatMap(({ key, points, subskill }) => copyFrom(skills, key, { points, subskill })),
      ...done.feats.slice(heldFeats.length).flatMap(({ key, chosen }) => copyFrom(feats, key, { chosen })),
    ],
  };
}
