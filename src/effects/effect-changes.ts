import { stem } from "../engine/core/spelling.ts";
import { WeaponModel } from "../items/equipment.ts";
import { flagsOf, storedValue } from "../platform/documents.ts";
import { type Effect, type EffectChange, fieldAt } from "../platform/effects.ts";

export const BONUS_PREFIX = "system.bonuses.";
export const SKILL_PREFIX = `${BONUS_PREFIX}skills.`;

/** On a weapon, these add to its own attacks alone. */
const WEAPON_KEYS = ["attack", "damage", "cap"].map((name) => BONUS_PREFIX + name);
/** What an effect may change on an actor beside its `system`. */
const OPEN_KEYS = /^(name$|img$|flags\.)/;

export type ChangeProblem =
  "unknownKey" | "foreignKey" | "notNumber" | "notChoice" | "customMode" | "finalPhase" | "addsOnly";

/** What one change of an effect does to an actor. */
export interface Reading {
  /** The key that it is taken to mean. */
  key: string;
  reaches: "actor" | "weapon" | "token" | "nothing";
  problem?: ChangeProblem;
}

/** Each bonus that is not of one skill. */
export function bonusNames(actor: Actor.Implementation): string[] {
  return Object.keys(storedValue(actor, "system.bonuses") ?? {}).filter((name) => name !== "skills");
}

/** Takes `defense` for `defence`, and an addition to the maximum of hit points for the bonus that feeds it. */
function meantKey(actor: Actor.Implementation, { key, adds, isFinal }: EffectChange): string {
  const typed = key === "system.hp.max" && adds && !isFinal ? `${BONUS_PREFIX}hitPoints` : key.trim();
  if (!typed.startsWith(BONUS_PREFIX) || typed.startsWith(SKILL_PREFIX)) return typed;
  const name = bonusNames(actor).find((known) => stem(known) === stem(typed.slice(BONUS_PREFIX.length)));
  return name ? BONUS_PREFIX + name : key;
}

function isSkillKey(key: string): boolean {
  const skill = key.slice(SKILL_PREFIX.length);
  return /^[^.]+$/.test(skill) && !(skill in {}) && skill !== "prototype";
}

export function amountOf({ value }: EffectChange): number {
  return value.trim() ? Number(value) : NaN;
}

/** Why Foundry must not be given this change to the actor's `system`. */
function faultIn(actor: Actor.Implementation, key: string, change: EffectChange): ChangeProblem | undefined {
  const isSkill = key.startsWith(SKILL_PREFIX);
  const field = isSkill ? isSkillKey(key) && { isNumber: true, choices: undefined } : fieldAt(actor, key);
  if (!field) return "unknownKey";
  if (field.isNumber && !Number.isFinite(amountOf(change)) && !change.isFormula) return "notNumber";
  return field.choices?.includes(change.value) === false ? "notChoice" : undefined;
}

/** Foundry writes a change wherever its key points, even over a method or a list, so each is read first. */
export function readChange(actor: Actor.Implementation, effect: Effect, change: EffectChange): Reading {
  const key = meantKey(actor, change);
  const idle = (problem: ChangeProblem): Reading => ({ key, reaches: "nothing", problem });
  if (OPEN_KEYS.test(key)) return { key, reaches: "actor" };
  if (change.isForToken) return { key, reaches: "token" };
  if (change.isCustom) return { key, reaches: "actor", problem: "customMode" };
  if (!key.startsWith("system.")) return idle("foreignKey");
  const fault = faultIn(actor, key, change);
  if (fault) return idle(fault);
  if (effect.parent?.system instanceof WeaponModel && WEAPON_KEYS.includes(key)) {
    return change.adds && !change.isFormula ? { key, reaches: "weapon" } : idle("addsOnly");
  }
  return { key, reaches: "actor", problem: change.isFinal ? "finalPhase" : undefined };
}

/** An effect that counts only on the rolls for which the user ticks it, such as a telescopic sight. */
export function isTickBox(effect: Effect): boolean {
  return flagsOf(effect).tickBox === true;
}
