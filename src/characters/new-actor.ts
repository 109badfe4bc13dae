import { copyOf, sourceOf, storedValue, type Data } from "../platform/documents.ts";
import type { ActorModel } from "./actor.ts";
import { portraitFor } from "./portrait.ts";
import { loadSkillList } from "./skill-list.ts";

function tokenDefaults({ isCharacter, barPath }: ActorModel): Data {
  const { TOKEN_DISPOSITIONS, TOKEN_DISPLAY_MODES } = CONST;
  return {
    actorLink: isCharacter,
    disposition: isCharacter ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
    displayBars: TOKEN_DISPLAY_MODES.OWNER,
    displayName: isCharacter ? TOKEN_DISPLAY_MODES.HOVER : TOKEN_DISPLAY_MODES.OWNER_HOVER,
    "bar1.attribute": barPath,
    "sight.enabled": isCharacter,
  };
}

/** The portrait and the token that a new actor gets, by path, as far as it was given none. */
export function firstLook(model: ActorModel, given: Data): Data {
  const img = model.isCharacter || given.img ? undefined : portraitFor(model.parent.name);
  const token = Object.entries({ ...tokenDefaults(model), ...(img && { "texture.src": img }) })
    .map(([path, value]) => [`prototypeToken.${path}`, value] as const)
    .filter(([path]) => !foundry.utils.hasProperty(given, path));
  return { ...Object.fromEntries(token), ...(img && { img }) };
}

/** What a new actor gets beyond the data it was created with. Imports and duplicates are complete already. */
export async function newActorData(model: ActorModel, given: Data): Promise<Data> {
  const actor = model.parent;
  if (storedValue(actor, "_stats.compendiumSource") ?? storedValue(actor, "_stats.duplicateSource")) return {};

  const data = firstLook(model, given);
  if (!model.isCharacter || !model.ruleset.charactersHoldAllSkills) return data;

  const missing = (await loadSkillList(model.ruleset)).filter((skill) => !model.heldSkills.has(skill.fullKey));
  const skills = missing.map((skill, index) => ({
    ...copyOf(skill.parent),
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  return { ...data, items: [...actor.items.map(sourceOf), ...skills] };
}
