import { statusData } from "../platform/effects.ts";
import { changeEmbedded } from "../platform/embedded.ts";
import { derivedId } from "../platform/ids.ts";

/** Takes the state that is wanted and not a toggle, so that two clicks which saw the same button count once. */
export async function setCondition(actor: Actor.Implementation, id: string, isOn: boolean): Promise<void> {
  const marks = actor.effects.filter((effect) => effect.statuses.has(id) && effect.active);
  const _id = derivedId(id, (taken) => actor.effects.has(taken));
  if (!isOn) await Promise.all(marks.map((effect) => effect.delete()));
  else if (!marks.length)
    await changeEmbedded(actor, "ActiveEffect", { create: [{ ...(await statusData(id, {})), _id }] });
}
