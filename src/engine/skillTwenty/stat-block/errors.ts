import { RuleError } from "../../core/problems.ts";
import type { Details } from "../../core/problems.ts";
import { filledIn, quoteOf } from "../../core/quoting.ts";

const REASONS = {
  lineTooLong: "it is longer than {limit} characters",
  tooManyLines: "there are more than {limit} lines",
  severalLines: "it starts a second NPC",
  noName: "a line starts with the NPC's name",
  noStats: "abilities and skills follow the name, like Thug (+Str, -Int, Intimidate +4)",
  unreadablePart: "it is neither an ability, like +Str, nor a skill, like Intimidate +4",
  unknownAbility: "the abilities are Str, Dex, Int, Wis and Cha",
  badScore: "an ability is strong (+Str), weak (-Str) or a score from {min} to {max} (Str 14)",
  tooManyStrong: "an NPC has at most two strong abilities; give scores instead, like Str 14",
  tooManyWeak: "an NPC has one weak ability; give scores instead, like Int 8",
  repeatedPart: "the line has already given that",
  unknownSkill: "it is not a skill of this campaign",
  takesNoSubskill: "{name} has no subskills",
  badModifier: "its number must be a whole number from {min} to {max}",
  unknownArmour: "the campaign has no such armour; give its bonus, like Leather armour +2",
  armourDiffers: '{name} has no such bonus; leave the number out, or write "{name}" (firearm +4)',
  badItemDetail: 'an item is written like "Mace" (1d8, primitive, melee, x2, stowed) or "Vest" (firearm +4)',
} as const;

/** Stops reading. `details.part` is the text at fault, and `details.suggestion`, if any, is what was probably meant. */
export function refuse(code: keyof typeof REASONS, text: string, extra: Details = {}, suggestion?: string): never {
  const part = quoteOf(text);
  const reason = filledIn(REASONS[code], extra);
  const hint = suggestion ? ` You probably meant "${suggestion}".` : "";
  const details = { part, ...extra, ...(suggestion ? { suggestion } : {}) };
  throw new RuleError(code, details, `Could not read "${part}": ${reason}.${hint}`);
}
