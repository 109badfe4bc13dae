import { requireFaceCount, requirePossibleFaces, roller } from "../core/mechanic.ts";
import type { Dice, DieMark } from "../core/mechanic.ts";
import { EXPLOSION_LIMIT, faceNeeded, gradeOf, poolOf, SIDES, threatOf } from "./check.ts";
import type { Check, CheckOutcome, Grade } from "./check.ts";

function countFrom(lowest: number, faces: readonly number[]): number {
  let count = 0;
  for (const face of faces) if (face >= lowest) count++;
  return count;
}

function verdict(check: Check, successes: number): Grade {
  return check.automaticFailure ? "failure" : gradeOf(successes, check.level);
}

/** How many dice the roll has earned. A face that nothing had earned when it was rolled earns nothing itself. */
function diceEarned(check: Check, faces: readonly number[]): number {
  const pool = poolOf(check);
  const threat = threatOf(check.rank ?? 0);
  let earned = pool;
  for (const [index, face] of faces.entries()) {
    if (index < earned && face >= threat && earned < pool + EXPLOSION_LIMIT) earned++;
  }
  return earned;
}

export function startingDice(check: Check): Dice {
  return { count: poolOf(check), sides: SIDES };
}

export function extraDiceDue(check: Check, faces: readonly number[]): number {
  return Math.max(0, diceEarned(check, faces) - faces.length);
}

export function markDice(check: Check, faces: readonly number[]): DieMark[] {
  const threat = threatOf(check.rank ?? 0);
  const needed = faceNeeded(check);
  let explosions = 0;
  return faces.map((face) => ({
    face,
    ...(face >= threat && explosions++ < EXPLOSION_LIMIT && { exploded: true }),
    ...(needed !== undefined && { success: face >= needed }),
  }));
}

export function resolve(check: Check, faces: readonly number[]): CheckOutcome {
  requirePossibleFaces(faces, SIDES);
  requireFaceCount(faces, diceEarned(check, faces));
  const needed = faceNeeded(check);
  if (needed === undefined) return {};
  const successes = countFrom(needed, faces);
  return { successes, grade: verdict(check, successes) };
}

export const roll = roller({ startingDice, extraDiceDue, resolve });
