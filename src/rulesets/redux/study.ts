import type { ActorModel } from "../../characters/actor.ts";
import type { Activity, StepResult } from "../../contract/activity.ts";
import { nameOf } from "../../contract/names.ts";
import { sum } from "../../engine/core/numbers.ts";
import type { Details } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import { type Choice, type FormValues, textIn } from "../../forms/controls.ts";
import { keyFromData } from "../../platform/language.ts";
import { Refusal } from "../../platform/notify.ts";
import { counted, t } from "../../platform/text.ts";
import type { ReduxActor } from "./actors.ts";
import { ReduxCharacter } from "./character.ts";
import { ID, settings } from "./settings.ts";
import { amount, progressText, ReduxSkill } from "./skill.ts";
import { skillChoices, statIn, studyControls, studyIn, studySelect } from "./study-form.ts";

/** "First Aid +75 IP, level 0 → 5" */
export function gainText(skill: ReduxSkill, gained: number, from = skill.training.ip): string {
  const levelAt = (ip: number) => engine.progressOf({ ...skill.training, ip }, skill.progress.cap).level;
  const [before, level] = [levelAt(Math.max(0, from)), levelAt(engine.ipAfter(from, gained))];
  const details = { skill: skill.label, ip: `${gained < 0 ? "−" : "+"}${amount(Math.abs(gained))}`, before, level };
  return t(`redux.Study.${level === before ? "gain" : "gainLevel"}`, details);
}

/** What a step did to each skill's IP. */
export function gainsWording(_details: Details, { actor, differences }: StepResult<ActorModel>): Details {
  const lines = differences.flatMap(({ path, item = "", before, after }) => {
    const skill: unknown = actor?.parent.items.get(item)?.system;
    if (path !== "system.ip" || before === after) return [];
    const gained = engine.tidy(Number(after) - Number(before));
    return skill instanceof ReduxSkill
      ? gainText(skill, gained, Number(before))
      : t("redux.Study.skillGone", { ip: amount(gained) });
  });
  return { gains: lines.join("; ") || t("redux.Study.noChange") };
}

function studyWording(details: Details, made: StepResult<ActorModel>): Details {
  return {
    time: counted(keyFromData(`redux.Time.${String(details.period)}`), Number(details.count)),
    ...gainsWording(details, made),
  };
}

function lessonIn(actor: ReduxActor, skill: ReduxSkill, study: engine.Study, values: FormValues) {
  const stat = statIn(values, skill.stat);
  const classroomLanguage = skill.language && engine.isInClassroom(study);
  const student = { stat: actor.stats[stat], cap: skill.progress.cap };
  const result = engine.resultOfStudy(skill.training, { ...study, classroomLanguage }, student);
  return { ...result, skill, stat, classroomLanguage };
}

function warningsAbout(actor: ReduxActor, study: engine.Study) {
  return engine.studyWarnings(study, actor.skills[engine.SKILL_KEYS.study]?.level ?? 0);
}

function usualSkill(actor: ReduxActor): string {
  return actor instanceof ReduxCharacter && actor.heldSkill(actor.studying) ? actor.studying : "";
}

export const study: Activity<ReduxActor> = {
  id: "study",
  icon: "fa-book-open-reader",
  party: true,
  isOffered: (actor) => actor.heldSkills.size > 0,
  controls(actor, values) {
    const own = actor ? [] : [{ value: "", label: t("redux.Study.ownSkill") }];
    const skill = textIn(values, "skill") || (actor && usualSkill(actor)) || undefined;
    const periods = ["week", ...engine.PERIODS.filter((period) => period !== "week")] as const;
    const hint = actor || skill ? undefined : t("redux.Study.ownSkillHint");
    return [
      { ...studySelect("skill", [...own, ...skillChoices(actor)], skill), hint },
      ...studyControls(periods, (id) => t(`redux.Period.${id}`), values),
    ];
  },
  plan(actor, values) {
    const skill = actor.heldSkill(textIn(values, "skill") || usualSkill(actor));
    if (!skill) return null;
    const spell = studyIn(values);
    const { gained, rating, stat, after, periodsToNextLevel, classroomLanguage } = lessonIn(
      actor,
      skill,
      spell,
      values,
    );
    if (!gained) return null;
    const time = (count: number) => counted(`redux.Time.${spell.period}`, count);
    const working = { rating: amount(rating), stat: nameOf(ID, stat), value: actor.stats[stat], ip: amount(gained) };
    const gains = gainText(skill, gained);
    return {
      code: "study",
      details: { period: spell.period, count: spell.count },
      changes: skill.gain(gained),
      preview: [
        gains,
        t("redux.Study.working", working),
        ...(classroomLanguage ? [t("redux.Study.classroom")] : []),
        periodsToNextLevel
          ? t("redux.Study.next", { progress: progressText(after), time: time(periodsToNextLevel) })
          : progressText(after),
      ],
      warnings: [...warningsAbout(actor, spell), ...after.warnings],
    };
  },
  wording: studyWording,
};

/** The years before play. What they bring is counted against the allowance for a new character. */
export const schooling: Activity<ReduxActor> = {
  id: "schooling",
  icon: "fa-school",
  isOffered: (actor) => actor instanceof ReduxCharacter && !settings.classic.value,
  controls(actor, values) {
    const words = { label: t("redux.Study.skills"), hint: t("redux.Study.skillsHint") };
    const isTaught = ({ value }: Choice) => actor?.isInProfession(String(value)) ?? false;
    const choices = skillChoices(actor).sort((a, b) => Number(isTaught(b)) - Number(isTaught(a)));
    return [
      { kind: "multi", name: "skills", ...words, value: actor?.profession?.skills ?? [], choices },
      ...studyControls(["year", "exposureYear"], (id) => t(`redux.Schooling.${id}`), values),
    ];
  },
  plan(actor, values) {
    const skills = [values.skills].flat().flatMap((key) => actor.heldSkill(String(key)) ?? []);
    if (!skills.length) throw new Refusal("redux.Study.pickSkills");
    const years = studyIn(values);
    const lessons = skills.map((skill) => lessonIn(actor, skill, engine.shareOfStudy(years, skills.length), values));
    if (!(actor instanceof ReduxCharacter) || !sum(lessons.map(({ gained }) => gained))) return null;

    const { build } = actor;
    const gainOf = (key: string) => lessons.find(({ skill }) => skill.key === key)?.gained ?? 0;
    const after = { ...build, skills: build.skills.map((skill) => ({ ...skill, ip: skill.ip + gainOf(skill.key) })) };
    const step = engine.studyStep(after);
    const gains = lessons.map(({ skill, gained }) => gainText(skill, gained));
    return {
      code: "study",
      details: { period: years.period, count: years.count },
      changes: lessons.flatMap(({ skill, gained }) => skill.gain(gained, [])),
      preview: [t("redux.Study.allowance", { ...step.budget }), gains.join("\n")],
      warnings: [...warningsAbout(actor, years), ...step.warnings],
    };
  },
  wording: studyWording,
};
