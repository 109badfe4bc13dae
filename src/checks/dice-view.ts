import type { DiceReader } from "../contract/check-roll.ts";
import type { DieMark } from "../engine/core/mechanic.ts";
import { t } from "../platform/text.ts";

export interface DieView extends DieMark {
  sides: number;
  /** Says in words what the die's look says. */
  marks: string;
}

const MARKS = ["dropped", "exploded", "success"] as const;

export function dieViews(mechanic: DiceReader, check: object, faces: readonly number[]): DieView[] {
  const { sides } = mechanic.startingDice(check);
  return mechanic.markDice(check, faces).map((die) => ({
    ...die,
    sides: die.sides ?? sides,
    marks: MARKS.filter((mark) => die[mark])
      .map((mark) => t(`Die.${mark}`))
      .join(", "),
  }));
}
