import { withoutZeros, type Part } from "../core/parts.ts";
import type { Warning } from "../core/problems.ts";
import { isSuccess, type Grade } from "./check.ts";

// prettier-ignore
export const TAGS = ["acp", "brb", "cmt", "cnc", "cwd", "dsp", "flt", "ger", "gro", "gsp", "hdo", "her", "lng", "vis"] as const;
export type Tag = (typeof TAGS)[number];

/** The skills that may stand in for one tagged `brb`. */
export const SUBSTITUTE_SKILLS = ["bribe", "bureaucracy", "crime"] as const;

/** The tags that ask the GM to bear something in mind, and change no number. */
export const REMINDER_TAGS = ["cmt", "cwd", "dsp"] as const satisfies readonly Tag[];

export interface Hindrance {
  key: string;
  tag: Tag;
  /** Taken from each face. Without one, the check fails outright. */
  penalty?: number;
}

/** What can be amiss when a tagged skill is used. */
export const HINDRANCES = [
  { key: "missingGear", tag: "ger", penalty: 4 },
  { key: "oneHand", tag: "hdo", penalty: 4 },
  { key: "noSharedLanguage", tag: "lng", penalty: 10 },
  { key: "missingRequiredGear", tag: "gro" },
  { key: "cannotGrasp", tag: "gsp" },
  { key: "deafened", tag: "her" },
  { key: "blinded", tag: "vis" },
] as const satisfies readonly Hindrance[];
export type HindranceKey = (typeof HINDRANCES)[number]["key"];

export type Circumstances = Partial<Record<HindranceKey, boolean>> & { armourPenalty?: number; lighting?: number };

export interface TagEffects {
  /** Added to each face. */
  parts: Part[];
  warnings: Warning[];
  automaticFailure: boolean;
}

export function hindrancesFor(tags: readonly Tag[]): (Hindrance & { key: HindranceKey })[] {
  return HINDRANCES.filter(({ tag }) => tags.includes(tag));
}

/** A circumstance counts only where the skill carries its tag. */
export function applyTags(tags: readonly Tag[], circumstances: Circumstances): TagEffects {
  const met = hindrancesFor(tags).filter(({ key }) => circumstances[key]);
  const parts = withoutZeros([
    { key: "armourPenalty", value: tags.includes("acp") ? -(circumstances.armourPenalty ?? 0) : 0 },
    ...met.map(({ key, penalty = 0 }) => ({ key, value: -penalty })),
    { key: "lighting", value: tags.includes("vis") ? (circumstances.lighting ?? 0) : 0 },
  ]);
  const warnings = met.filter(({ penalty }) => !penalty).map(({ key }) => ({ code: key }));
  return { parts, warnings, automaticFailure: warnings.length > 0 };
}

export function leavesFlatFooted(tags: readonly Tag[], grade: Grade | undefined): boolean {
  return tags.includes("cnc") || (tags.includes("flt") && grade !== undefined && !isSuccess(grade));
}
