import type { Data } from "./documents.ts";
import { isV14, SYSTEM_ID } from "./system.ts";

export type Effect = ActiveEffect.Implementation;

/** V13 numbers its modes and V14 names them. V14 still accepts the number on creation. */
export const ADD_MODE = 2;

export interface EffectChange {
  key: string;
  value: string;
  adds: boolean;
}

export function changesOf(effect: Effect): EffectChange[] {
  // V14 deprecates the old path. The effect of a module that has been switched off may have no changes at all.
  const held: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  const changes = (held ?? []) as { key?: string; value: unknown; type?: string; mode?: number }[];
  return changes.map((change) => ({
    key: change.key ?? "",
    value: String(change.value),
    // Reading `mode` warns on V14, so it is only reached when there is no `type`.
    adds: change.type === undefined ? change.mode === ADD_MODE : change.type === "add",
  }));
}

export async function createEffects(
  parent: Actor.Implementation | Item.Implementation,
  data: Data[],
): Promise<Effect[]> {
  return await CONFIG.ActiveEffect.documentClass.createDocuments(data as never[], { parent });
}

export interface Status {
  id: string;
  /** A language key. */
  name: string;
  img: string;
}

/** Assigning a new list is the one edit that is safe on both V13's array and V14's proxy. */
export function registerStatuses(statuses: readonly Status[]): void {
  const ours = new Set(statuses.map(({ id }) => id));
  CONFIG.statusEffects = [...statuses, ...CONFIG.statusEffects.filter(({ id }) => !ours.has(id))];
}

/** The data of an effect that shows a status. */
export async function statusData(id: string, flags: Data): Promise<Data> {
  const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
  const overlay = id === CONFIG.specialStatusEffects.DEFEATED;
  return { ...effect.toObject(), flags: { core: { overlay }, [SYSTEM_ID]: flags } };
}
