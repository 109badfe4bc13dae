import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/release.ts";
import { applyChange, type Change, guessDelta } from "../data/changes.ts";
import { DataModel } from "../data/index.ts";
import { asList, type Data, getProperty, setProperty } from "../utils/index.ts";
import { CHANGE_TYPES } from "./effect-schema.ts";
import type { ActiveEffect, Actor } from "./index.ts";

export interface PendingChange extends Change {
  effect: ActiveEffect;
  priority: number;
}

function pending(effect: ActiveEffect, stored: Data): PendingChange {
  const type = String(isV14() ? stored.type : CHANGE_TYPES[Number(stored.mode)]);
  const priority = Number(stored.priority ?? getProperty(CONST.ACTIVE_EFFECT_CHANGE_TYPES, type) ?? 0);
  return { ...stored, key: String(stored.key), value: stored.value, type, priority, effect };
}

/** Only V14 fills in `@path`, from roll data that holds nothing derived yet. */
function resolveReferences(actor: Actor, value: unknown): unknown {
  if (!isV14() || typeof value !== "string" || !value.includes("@")) return value;
  const rollData = actor.getRollData();
  return value.replace(/@([\w.-]+)/g, (_match, path: string) => String(Number(getProperty(rollData, path) ?? 0)));
}

function changedValue(actor: Actor, change: Change): unknown {
  const current = getProperty(actor, change.key);
  const [root, ...path] = change.key.split(".");
  const inSystem = root === "system" && actor.system instanceof DataModel ? actor.system : undefined;
  const field = inSystem ? inSystem.schema.getField(path) : actor.schema.getField(change.key);
  if (field) return field.applyChange(current, inSystem ?? actor, change);
  return applyChange(current, guessDelta(current, change.value), change.type);
}

/** Applies one change, and returns the new values by key. */
export function applyOne(actor: Actor, change: Change): Data {
  const overrides: Data = {};
  if (change.type === "custom") {
    const current = getProperty(actor, change.key);
    Hooks.call("applyActiveEffect", actor, change, current, guessDelta(current, change.value), overrides);
  } else {
    overrides[change.key] = changedValue(actor, { ...change, value: resolveReferences(actor, change.value) });
    setProperty(actor, change.key, overrides[change.key]);
  }
  return overrides;
}

/** Applies the changes of one phase (all of them in V13) in order of priority, and returns the new values by key. */
export function applyEffects(actor: Actor, effects: ActiveEffect[], phase: string | undefined): Data {
  const changes = effects
    .flatMap((effect) =>
      asList(getProperty(effect, isV14() ? "system.changes" : "changes"))
        .filter((change) => change.key && change.phase === phase)
        .map((change) => pending(effect, change)),
    )
    .sort((a, b) => a.priority - b.priority);
  const overrides: Data = {};
  for (const change of changes) {
    const Effect = change.effect.constructor as typeof ActiveEffect;
    Object.assign(overrides, isV14() ? Effect.applyChange(actor, change) : change.effect.apply(actor, change));
  }
  return overrides;
}
