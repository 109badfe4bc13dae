import { nameOf, namePhrase } from "../../contract/names.ts";
import type { Phrase } from "../../engine/core/phrase.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import type { PluralKey } from "../../platform/language.ts";
import { phrase, say } from "../../platform/phrases.ts";
import { ID } from "./settings.ts";

export function abilityName(ability: engine.Ability): string {
  return nameOf(ID, ability);
}

export function disciplinePhrase(key: engine.DisciplineKey): Phrase {
  const { ability, aspect } = engine.disciplineOf(key);
  return phrase("disciplines.discipline", {
    ability: namePhrase(ID, ability),
    aspect: phrase(`disciplines.Aspect.${aspect}`),
  });
}

export function disciplineName(key: engine.DisciplineKey): string {
  return say(disciplinePhrase(key));
}

export function abilityControl(name: string, label: string, value: engine.Ability): Control {
  return { kind: "select", name, label, value, choices: choicesOf(engine.ABILITIES, abilityName) };
}

/** The language key that counts a track's wounds. */
export function woundUnit(track: engine.Ability): PluralKey {
  return `disciplines.Wounds.${track}`;
}
