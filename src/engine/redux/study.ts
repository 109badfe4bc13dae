import { optionalInteger, requireChoice, requireInteger } from "../core/problems.ts";
import type { Range, Warning } from "../core/problems.ts";
import { ipAfter, progressOf, requireAmount, tidy } from "./skills.ts";
import type { Progress, Training } from "./skills.ts";

export const PERIODS = ["day", "week", "year", "exposureWeek", "exposureYear"] as const;
export type Period = (typeof PERIODS)[number];

export const STUDY_RATINGS: Record<Period, number> = { day: 1, week: 5, year: 200, exposureWeek: 1, exposureYear: 50 };
const FASTEST_PACE: Record<Period, number> = { day: 3, week: 2, year: 2, exposureWeek: 1, exposureYear: 1 };

export const PLACES = ["school", "alone"] as const;
export type Place = (typeof PLACES)[number];
const STUDY_SKILL_NEEDED: Record<Place, number> = { school: 3, alone: 6 };

export const CONDITIONS = ["majorAdvantages", "minorAdvantages", "minorDeficiencies", "majorDeficiencies"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const COUNT_RANGE: Range = { min: 0, max: 1000 };
export const PACE_RANGE: Range = { min: 0, max: 10 };
export const CONDITION_RANGE: Range = { min: 0, max: 10 };

/** How many of each kind of advantage and deficiency the source has. */
export interface SourceQuality extends Partial<Record<Condition, number>> {
  classroomLanguage?: boolean;
}

export interface Study extends SourceQuality {
  period: Period;
  /** How many such periods. */
  count: number;
  /** 1 is full time, 0.5 half the time, and 2 leaves no free time. */
  pace?: number;
  place?: Place;
}

export interface Student {
  /** The Stat that this study draws on, which need not be the skill's usual one. */
  stat: number;
  /** The skill's cap, from its usual Stat. */
  cap?: number;
  studySkill?: number;
}

export interface StudyResult {
  rating: number;
  gained: number;
  ip: number;
  before: Progress;
  after: Progress;
  /** Further periods of the same study that the next level takes. Missing at the cap, or if nothing is learnt. */
  periodsToNextLevel?: number;
  warnings: Warning[];
}

export function isExposure(period: Period): boolean {
  return period === "exposureWeek" || period === "exposureYear";
}

/** Where a language is learnt slowly. */
export function isInClassroom({ period, place }: Study): boolean {
  return place === "school" && !isExposure(period);
}

/** What the source multiplies the Study Rating by. */
export function qualityFactor(source: SourceQuality): number {
  const count = (condition: Condition) => optionalInteger(condition, source[condition], CONDITION_RANGE) ?? 0;
  const percent =
    100 +
    50 * count("majorAdvantages") +
    20 * (count("minorAdvantages") - count("minorDeficiencies")) -
    (source.classroomLanguage ? 60 : 0);
  return Math.max(0, percent) / 100 / 2 ** count("majorDeficiencies");
}

export function studyRating(study: Study): number {
  const base = STUDY_RATINGS[requireChoice("period", study.period, PERIODS)];
  const time = requireAmount("count", study.count, COUNT_RANGE) * requireAmount("pace", study.pace ?? 1, PACE_RANGE);
  return tidy(base * time * qualityFactor(study));
}

export function ipGained(rating: number, stat: number): number {
  return tidy(rating * Math.max(0, requireInteger("stat", stat)));
}

export function studyWarnings({ period, pace = 1, place }: Study, studySkill?: number): Warning[] {
  const warnings: Warning[] = [];
  if (pace > FASTEST_PACE[period]) warnings.push({ code: "paceTooFast", details: { max: FASTEST_PACE[period] } });
  if (place && !isExposure(period) && studySkill !== undefined && studySkill < STUDY_SKILL_NEEDED[place]) {
    warnings.push({ code: "studySkillLow", details: { level: studySkill, needed: STUDY_SKILL_NEEDED[place] } });
  }
  return warnings;
}

/** What a spell of study would do to a skill. */
export function resultOfStudy(skill: Training, study: Study, { stat, cap, studySkill }: Student): StudyResult {
  const rating = studyRating(study);
  const gained = ipGained(rating, stat);
  const ip = ipAfter(skill.ip, gained);
  const after = progressOf({ ip, complexity: skill.complexity }, cap);
  const perPeriod = ipGained(studyRating({ ...study, count: 1 }), stat);
  const periodsToNextLevel =
    after.capped || perPeriod === 0 ? undefined : Math.ceil(tidy((after.cost - after.earned) / perPeriod));
  const warnings = [...studyWarnings(study, studySkill), ...after.warnings];
  return { rating, gained, ip, before: progressOf(skill, cap), after, periodsToNextLevel, warnings };
}

/**
 * Each skill's part of study that covers several, such as years at a school or in a job.
 * Study time is shared out evenly, whereas exposure reaches every skill in full.
 */
export function shareOfStudy(study: Study, skills: number): Study {
  if (isExposure(study.period)) return study;
  return { ...study, pace: (study.pace ?? 1) / requireInteger("skills", skills, { min: 1, max: 10_000 }) };
}
