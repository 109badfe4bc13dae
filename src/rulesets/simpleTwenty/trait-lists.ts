import { nameOf } from "../../contract/names.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { type Choice, choicesOf, type Control } from "../../forms/controls.ts";
import type { KeyIn } from "../../platform/language.ts";
import { signed, t } from "../../platform/text.ts";
import type { SimpleTwentySkill } from "./items.ts";
import { ID } from "./settings.ts";
import { fixedChoices, groupName, including, labelIn, skillChoices } from "./words.ts";

/** A stored array that an item's sheet edits as a table. Its words are under `simpleTwenty.List.<name>`. */
export interface TraitList {
  name: "bonuses" | "prerequisites";
  /** What a new row starts as. */
  blank: object;
  rows: {
    entry: object;
    /** The entry in words. */
    text: string;
    /** Named by the entry's fields. */
    controls: Control[];
    /** The entry with one field changed. */
    with(field: string, value: unknown): object;
  }[];
}

function labelled<const Own extends { name: KeyIn<"simpleTwenty.Column"> }>(control: Own): Own & { label: string } {
  return { ...control, label: t(`${ID}.Column.${control.name}`) };
}

function select(name: KeyIn<"simpleTwenty.Column">, value: string, choices: Choice[]): Control {
  return labelled({ kind: "select", name, value, choices: including(choices, value), disabled: choices.length < 2 });
}

function narrowings({ statistic }: engine.Bonus, skills: readonly SimpleTwentySkill[]): Choice[] {
  if (statistic === "skill") return skillChoices(skills);
  if (statistic !== "skillGroup") return fixedChoices(engine.NARROWED_BY[statistic]);
  return choicesOf([...new Set([...engine.SKILL_GROUPS, ...skills.flatMap(({ facts }) => facts.groups)])], groupName);
}

/** `chosen` is what a feat lets its holder pick, and the names of their picks. */
export function bonusList(
  bonuses: readonly engine.Bonus[],
  skills: readonly SimpleTwentySkill[],
  chosen?: { kind: engine.ChoiceKind; names: string[] },
): TraitList {
  const rows = bonuses.map((bonus): TraitList["rows"][number] => {
    const { statistic, only, value, situational } = bonus;
    const picks = chosen?.kind === engine.NARROWED_BY[statistic] ? chosen : undefined;
    const blank = picks && picks.kind !== "none" ? t(`${ID}.Chosen.${picks.kind}`) : t(`${ID}.all`);
    const choices = narrowings(bonus, skills);
    const names = only ? labelIn(choices, only) : picks && (picks.names.join(", ") || blank);
    const isNarrowed = names && statistic !== "initiative" && statistic !== "hitPoints";
    const words = t(isNarrowed ? `${ID}.Bonus.narrowed.${statistic}` : `${ID}.Bonus.all.${statistic}`, {
      value: signed(value),
      only: names ?? "",
    });
    return {
      entry: bonus,
      text: situational ? t(`${ID}.Bonus.situational`, { bonus: words }) : words,
      controls: [
        labelled({ kind: "number", name: "value", value, ...engine.BONUS_RANGE }),
        select(
          "statistic",
          statistic,
          choicesOf(engine.STATISTICS, (id) => t(`${ID}.Statistic.${id}`)),
        ),
        select("only", only, statistic === "skillGroup" ? choices : [{ value: "", label: blank }, ...choices]),
        labelled({ kind: "switch", name: "situational", value: situational, disabled: !engine.isRolled(statistic) }),
      ],
      with(field, next) {
        if (field !== "statistic") return { ...bonus, [field]: next };
        // What narrowed the old statistic means nothing to the new one.
        return {
          value,
          statistic: next,
          only: next === "skillGroup" ? engine.SKILL_GROUPS[0] : "",
          situational: false,
        };
      },
    };
  });
  return { name: "bonuses", blank: { statistic: "attack", only: "", value: 1, situational: false }, rows };
}

export function prerequisiteList(prerequisites: readonly engine.Prerequisite[]): TraitList {
  const rows = prerequisites.map((entry): TraitList["rows"][number] => {
    const { of, minimum, attack } = entry;
    const details = { of: nameOf(ID, of), minimum, attack: attack && nameOf(ID, attack) };
    return {
      entry,
      text: t(`${ID}.Row.${attack ? "attackPrerequisite" : "prerequisite"}`, details),
      controls: [
        labelled({ kind: "number", name: "minimum", value: minimum, ...engine.SCORE_RANGE }),
        select(
          "of",
          of,
          choicesOf(engine.PREREQUISITES, (id) => t(`${ID}.Prerequisite.${id}`)),
        ),
        select("attack", attack, [{ value: "", label: t(`${ID}.anyUse`) }, ...fixedChoices("attack")]),
      ],
      with: (field, next) => ({ ...entry, [field]: next }),
    };
  });
  return { name: "prerequisites", blank: { of: "str", minimum: 13, attack: "" }, rows };
}
