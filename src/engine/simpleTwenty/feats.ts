import type { Budget } from "../core/creation.ts";
import type { Range, Warning } from "../core/problems.ts";
import { ABILITIES } from "./abilities.ts";
import { ATTACK_KINDS } from "./character.ts";
import type { AttackKind, Character, Feat, Prerequisite } from "./character.ts";
import { baseAttackBonus } from "./statistics.ts";

export const PREREQUISITES = [...ABILITIES, "baseAttack"] as const;
export const CHOICE_RANGE: Range = { min: 1, max: 6 };

const STARTING_FEATS = 3;

export function featBudget({ feats, extras }: Character): Budget {
  return { spent: feats.length, total: STARTING_FEATS + extras.feats };
}

function unmetFor(character: Character, feat: Feat, kind: AttackKind): Prerequisite[] {
  return feat.prerequisites.filter(({ of, minimum, attack }) => {
    if (attack && attack !== kind) return false;
    return (of === "baseAttack" ? baseAttackBonus(character, kind) : character.scores[of]) < minimum;
  });
}

/** What stands between a character and a feat. With no `kind`, qualifying for one kind of attack is enough. */
export function unmetPrerequisites(character: Character, feat: Feat, kind?: AttackKind): Prerequisite[] {
  if (kind) return unmetFor(character, feat, kind);
  const chosen = feat.choice.kind === "attack" ? ATTACK_KINDS.filter((each) => feat.chosen.includes(each)) : [];
  const unmet = (chosen.length ? chosen : ATTACK_KINDS).map((each) => unmetFor(character, feat, each));
  return unmet.some((list) => list.length === 0) ? [] : [...new Set(unmet.flat())];
}

export function prerequisiteWarnings(character: Character, feat: Feat, kind?: AttackKind): Warning[] {
  return unmetPrerequisites(character, feat, kind).map(({ of, minimum, attack }) => ({
    code: attack ? "attackPrerequisite" : "prerequisite",
    details: { name: feat.name, of, minimum, ...(attack && { attack }) },
  }));
}

/** How many choices are still to make. An opponent is named in play, so it is never owed. */
export function openChoices({ choice, chosen }: Feat): number {
  if (choice.kind === "none" || choice.kind === "opponent") return 0;
  return Math.max(0, choice.count - new Set(chosen).size);
}

/** Whether an earlier copy of the feat already gives what this one does. */
function repeats({ feats }: Character, feat: Feat): boolean {
  if (feat.stacks) return false;
  const earlier = feats.slice(0, feats.indexOf(feat)).filter(({ key }) => key === feat.key);
  if (feat.choice.kind === "none") return earlier.length > 0;
  return earlier.some(({ chosen }) => chosen.some((key) => feat.chosen.includes(key)));
}

/** What is wrong with one of the character's own feats. It works all the same. */
export function featWarnings(character: Character, feat: Feat): Warning[] {
  const repeated = repeats(character, feat) ? [{ code: "featRepeated", details: { name: feat.name } }] : [];
  return [...prerequisiteWarnings(character, feat), ...repeated];
}
