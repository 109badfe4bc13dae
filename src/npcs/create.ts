import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import type { NpcData } from "../contract/npcs.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { createActors, draftActor, openSheet, type Data } from "../platform/documents.ts";
import { inform } from "../platform/notify.ts";
import { counted, numeral, term } from "../platform/text.ts";

function actorData(
  { actors }: Ruleset,
  { name, img, system, items, effects = [], flags, prototypeToken }: NpcData,
): Data {
  const owned = items.map((item, index) => ({
    ...item,
    _id: foundry.utils.randomID(),
    folder: null,
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  return {
    ...dataOfKind(actors.npc, name, system),
    ...(img && { img }),
    ...(flags && { flags }),
    ...(prototypeToken && { prototypeToken }),
    items: owned,
    effects,
  };
}

/** The NPC as it would be, saved nowhere. */
export function draftNpc(ruleset: Ruleset, npc: NpcData): ActorModel | undefined {
  return actorModel(draftActor(actorData(ruleset, npc)));
}

/** Its figures, for the GM to check before it is made. */
export function vitalsOf(model: ActorModel | undefined): string {
  if (!model) return "";
  const bar = { label: term(model.ruleset.id, "Sheet.bar"), value: numeral(model.bar.max) };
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
