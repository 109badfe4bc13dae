import { scaledPoints } from "../contract/check-rules.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { iconPath } from "../platform/system.ts";
import { type Condition, type Modifiers, MODIFIERS } from "./condition.ts";

/** House rules, in points of a d20. Where Foundry has a status of the same meaning, the id is Foundry's. */
const SHIPPED: Record<string, Modifiers & { icon: string; disables?: boolean }> = {
  blind: { icon: "sight-disabled", attacks: -10, checks: -2, againstClose: 4, againstRanged: 4 },
  prone: { icon: "fall-down", attacks: -2, againstClose: 4, againstRanged: -4 },
  stun: { icon: "star-swirl", againstClose: 4, againstRanged: 4, disables: true },
  helpless: { icon: "handcuffed", againstClose: 10, againstRanged: 6, disables: true },
  restrain: { icon: "fishing-net", attacks: -4, checks: -2, againstClose: 2, againstRanged: 2 },
  fear: { icon: "terror", attacks: -2, checks: -2 },
  poison: { icon: "poison-bottle", attacks: -2, checks: -2 },
  invisible: { icon: "invisible", attacks: 4, againstClose: -10, againstRanged: -10 },
  cover: { icon: "wooden-crate", againstRanged: -4 },
  heavyCover: { icon: "brick-wall", againstClose: -4, againstRanged: -8 },
};

function modifiersIn({ rules, authorsConditions }: Ruleset, id: string, points: Modifiers): Modifiers {
  const names = authorsConditions.includes(id) ? MODIFIERS.filter((name) => name.startsWith("against")) : MODIFIERS;
  return Object.fromEntries(names.map((name) => [name, scaledPoints(rules, points[name] ?? 0)]));
}

export function shippedConditions(): Condition[] {
  return Object.entries(SHIPPED).map(([id, { icon, disables = false, ...points }]) => ({
    id,
    name: "",
    img: iconPath(icon),
    disables,
    modifiers: Object.fromEntries(allRulesets().map((ruleset) => [ruleset.id, modifiersIn(ruleset, id, points)])),
  }));
}
