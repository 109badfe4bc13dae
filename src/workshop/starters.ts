import type { Game } from "../engine/custom/schema.ts";
import { readGame } from "../engine/custom/validate.ts";
import { keysOf } from "../platform/language.ts";
import d100 from "./starters/d100.json";
import d20 from "./starters/d20.json";
import dice from "./starters/dice.json";
import pool from "./starters/pool.json";
import skillTwenty from "./starters/skill-twenty.json";
import twoD6 from "./starters/two-d6.json";

const FILES = { d20, d100, twoD6, pool, skillTwenty };
export const STARTERS = keysOf(FILES);
export const DICE_PRESETS = ["d20", "d100", "twoD6", "pool", ...keysOf(dice)] as const;

function required(data: unknown): Game {
  const { value, faults } = readGame(data);
  if (!value) throw faults[0]?.error ?? new TypeError("A starter cannot be read.");
  return value;
}

export function starter(id: (typeof STARTERS)[number]): Game {
  return required(FILES[id]);
}

/** A common way to roll, with the difficulties that suit it. */
export function dicePreset(id: (typeof DICE_PRESETS)[number]): Pick<Game, "check" | "ladder"> {
  return required(id in dice ? { ...d20, ...dice[id as keyof typeof dice] } : FILES[id as keyof typeof FILES]);
}
