import { storedValue, update } from "../platform/documents.ts";
import { isV14 } from "../platform/system.ts";
import { BONUS_PREFIX } from "./effect-changes.ts";

/** Aims the effects on a skill at its new key, which a respelt subskill has. */
export async function followSkill(actor: Actor.Implementation, from: string, to: string): Promise<void> {
  const [before, after] = [`${BONUS_PREFIX}skills.${from}`, `${BONUS_PREFIX}skills.${to}`];
  const path = isV14() ? "system.changes" : "changes";
  for (const effect of [actor, ...actor.items].flatMap(({ effects }) => effects.contents)) {
    const changes = (storedValue(effect, path) ?? []) as { key?: string }[];
    if (!changes.some(({ key }) => key === before)) continue;
    await update(effect, { [path]: changes.map((each) => (each.key === before ? { ...each, key: after } : each)) });
  }
}
