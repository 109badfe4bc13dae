import type { BonusChoices } from "../../characters/bonus-choices.ts";
import { rulesetName } from "../../contract/names.ts";
import { amountOf, BONUS_PREFIX, readChange, type Reading, SKILL_PREFIX } from "../../effects/effect-changes.ts";
import { probablyMeant } from "../../engine/core/spelling.ts";
import type { Choice } from "../../forms/controls.ts";
import { changesOf, type Effect, type EffectChange, fieldAt } from "../../platform/effects.ts";
import { signed, t } from "../../platform/text.ts";

/** The bonus that a key is likely a slip for: `system.skills.climb.total`, `bonuses.atack`, `system.hp.value`. */
function suggestionFor(key: string, known: Choice[]): string | undefined {
  const byName = new Map(known.map(({ value }) => [String(value).replace(/.*\./, ""), String(value)]));
  const words = key.split(".").filter((word) => !["system", "bonuses", "skills"].includes(word));
  const names = words.flatMap((word) => probablyMeant(word === "hp" ? "hitPoints" : word, [...byName.keys()]) ?? []);
  return byName.get(names[0] ?? "");
}

function warningText({ key, problem }: Reading, { value }: EffectChange, choices: BonusChoices): string {
  const { actor, rulesetId, general, skills } = choices;
  if (problem === "notNumber" && key === `${BONUS_PREFIX}damage` && /d\d/i.test(value)) {
    return t("Effects.damageDice", { value });
  }
  const allowed = problem === "notChoice" ? fieldAt(actor, key)?.choices : undefined;
  const details = { key, value, ruleset: rulesetName(rulesetId), choices: allowed?.join(", ") ?? "" };
  const text = problem ? t(`Effects.Problem.${problem}`, details) : "";
  if (problem !== "unknownKey" && problem !== "foreignKey") return text;
  const suggestion = suggestionFor(key, [...general, ...skills]);
  return t(suggestion ? "Effects.useKey" : "Effects.useAddBonus", { text, suggestion: suggestion ?? "" });
}

function wordsFor(effect: Effect, change: EffectChange, choices: BonusChoices) {
  const reading = readChange(choices.actor, effect, change);
  const label = [...choices.general, ...choices.skills].find(({ value }) => value === reading.key)?.label;
  if (!label && reading.key.startsWith(SKILL_PREFIX)) reading.problem = "unknownKey";
  if (reading.problem) return { warning: warningText(reading, change, choices) };
  const amount = change.adds && amountOf(change) ? signed(amountOf(change)) : change.value;
  const text = `${label ?? reading.key} ${amount}`;
  if (reading.reaches === "weapon") return { tag: t("Effects.thisWeapon", { text }) };
  return effect.parent instanceof Item && !effect.transfer
    ? { warning: t("Effects.notLent", { text }) }
    : { tag: text };
}

/** What each change does, or why it does nothing. Gear that nobody holds need only work in one of the rulesets. */
export function changeTexts(effect: Effect, rulesets: BonusChoices[]): { tags: string[]; warnings: string[] } {
  const inWords = changesOf(effect).flatMap((change) => {
    const each = change.key ? rulesets.map((choices) => wordsFor(effect, change, choices)) : [];
    return each.find(({ tag }) => tag) ?? each[0] ?? [];
  });
  return { tags: inWords.flatMap(({ tag }) => tag ?? []), warnings: inWords.flatMap(({ warning }) => warning ?? []) };
}
