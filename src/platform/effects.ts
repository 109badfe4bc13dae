import { type Data, storedValue } from "./documents.ts";
import { isV14, SYSTEM_ID } from "./system.ts";

export type Effect = ActiveEffect.Implementation;

/** V13 numbers its modes and V14 names them. V14 still accepts the number on creation. */
export const ADD_MODE = 2;
const CUSTOM_MODE = 0;

/** A change as Foundry holds it. V14 names the `effect` while it applies the change. */
export interface StoredChange {
  key?: string;
  value: unknown;
  type?: string;
  mode?: number | null;
  phase?: string;
  effect?: Effect;
}

export interface EffectChange {
  key: string;
  value: string;
  adds: boolean;
  /** Foundry leaves it to a module. */
  isCustom: boolean;
  /** V14 fills in its `@` references. */
  isFormula: boolean;
  /** V14 applies it after derived data. */
  isFinal: boolean;
  /** V14 applies it to the actor's tokens. */
  isForToken: boolean;
}

export declare class EffectOfEitherVersion extends ActiveEffect {
  static applyChange(target: unknown, change: StoredChange, options?: object): object;
  get isExpiryTrackable(): boolean;
}

/** With the members that V14 adds, which the typings lack. */
export const EffectBase = ActiveEffect as typeof EffectOfEitherVersion;

export function describeChange(change: StoredChange): EffectChange {
  const value = String(change.value);
  // Reading `mode` warns on V14, so it is only reached when there is no `type`.
  const type = change.type ?? (change.mode === ADD_MODE ? "add" : change.mode === CUSTOM_MODE ? "custom" : "");
  return {
    key: change.key ?? "",
    value,
    adds: type === "add",
    isCustom: type.startsWith("custom"),
    isFormula: isV14() && value.includes("@"),
    isFinal: change.phase === "final",
    isForToken: isV14() && (change.key ?? "").startsWith("token."),
  };
}

export function changesOf(effect: Effect): EffectChange[] {
  // V14 deprecates the old path. The effect of a module that has been switched off may have no changes at all.
  const held: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  return ((held ?? []) as StoredChange[]).map(describeChange);
}

const V14_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** The changes that need no module, in V13's shape, which both generations can create. */
export function portableChanges(effect: Effect): { key: string; mode: number; value: string }[] {
  const held: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  return ((held ?? []) as StoredChange[]).flatMap((change) => {
    const sign = change.type === "subtract" ? -1 : 1;
    const mode = change.type ? V14_TYPES.indexOf(sign < 0 ? "add" : change.type) : (change.mode ?? 0);
    return mode > CUSTOM_MODE
      ? { key: change.key ?? "", mode, value: String(sign < 0 ? -Number(change.value) : change.value) }
      : [];
  });
}

/** The stored number, switch or text under `system` that a key points at, if it does. */
export function fieldAt(
  actor: Actor.Implementation,
  key: string,
): { isNumber: boolean; choices?: string[] } | undefined {
  if (!key.startsWith("system.") || storedValue(actor, key) === undefined) return undefined;
  const { schema } = actor.system as unknown as { schema: { getField(path: string): unknown } };
  const field = schema.getField(key.slice("system.".length));
  const { NumberField, BooleanField, StringField } = foundry.data.fields;
  if (field instanceof NumberField || field instanceof BooleanField) return { isNumber: field instanceof NumberField };
  if (!(field instanceof StringField)) return undefined;
  const { choices } = field as { choices?: object };
  return { isNumber: false, choices: choices && Object.keys(choices) };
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

let registered = new Set<string>();

/** Replaces our statuses. Assigning a new list is the one edit that is safe on both V13's array and V14's proxy. */
export function registerStatuses(statuses: readonly Status[]): void {
  const ours = new Set(statuses.map(({ id }) => id));
  const others = CONFIG.statusEffects.filter(({ id }) => !ours.has(id) && !registered.has(id));
  CONFIG.statusEffects = [...statuses, ...others];
  registered = ours;
}

/** V14 shows an effect on its token only while it has a duration, unless it is told otherwise. */
export function alwaysShown(): Data {
  return isV14() ? { showIcon: 2 } : {};
}

/** The data of an effect that shows a status. */
export async function statusData(id: string, flags: Data): Promise<Data> {
  const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
  const overlay = id === CONFIG.specialStatusEffects.DEFEATED;
  return { ...effect.toObject(), ...alwaysShown(), flags: { core: { overlay }, [SYSTEM_ID]: flags } };
}
