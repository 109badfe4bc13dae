import type { ChangeRule } from "../core/changes.ts";
import { clamp, tidy } from "../core/numbers.ts";
import { ipForLevel, LEVEL_RANGE, levelCost, levelForIp } from "./skills.ts";

/** Moves a skill by whole levels, as far towards the next as before. So a step back gives the same IP back. */
export const levelRule: ChangeRule<[ip: number], { by: number; complexity: number }> = {
  name: "level",
  run([ip], { by, complexity }) {
    const from = levelForIp({ ip: tidy(ip), complexity });
    const to = clamp(from + by, LEVEL_RANGE);
    const share = Math.max(0, ip - ipForLevel(complexity, from)) / levelCost(complexity, from);
    const exact = ipForLevel(complexity, to) + share * levelCost(complexity, to);
    // A third of a level must keep all its digits, or the way back would miss.
    return [Math.abs(exact - tidy(exact)) < 1e-9 ? tidy(exact) : exact];
  },
};
