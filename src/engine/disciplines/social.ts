import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import { harmByMargin } from "./attack.ts";
import type { Clash, Wounding } from "./attack.ts";
import type { Character } from "./character.ts";
import { disciplineParts } from "./skills.ts";
import { causedBy } from "./wounds.ts";

export const APPROACHES = ["persuade", "bluff", "intimidate"] as const;
export type Approach = (typeof APPROACHES)[number];

/** Injuries that the speaker dealt stiffen the listener against anything but threats. */
export function socialDefenceParts(listener: Character, approach: Approach, speaker: string): Part[] {
  const dealt = approach === "intimidate" ? [] : causedBy(listener.wounds, speaker);
  const grudge = dealt.filter(({ track }) => track === "con" || track === "str");
  const others = listener.wounds.filter((wound) => !grudge.includes(wound));
  return [
    ...disciplineParts({ ...listener, wounds: others }, "chaDefense"),
    ...withoutZeros([{ key: "grudge", value: grudge.length }]),
  ];
}

export interface SocialAttack extends Clash {
  cap?: number | null;
}

export interface SocialOutcome extends Wounding {
  /** The Charisma wounds that the GM may turn on a speaker who failed. */
  backlash: number;
}

export function resolveSocialAttack({ total, defence, cap }: SocialAttack): SocialOutcome {
  const backlash = harmByMargin({ total: defence, defence: total }, "cha", cap).wounds;
  return { ...harmByMargin({ total, defence }, "cha", cap), backlash };
}
