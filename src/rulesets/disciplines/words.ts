import * as engine from "../../engine/disciplines/index.ts";
import { choicesOf, type Control } from "../../models/controls.ts";
import { nameOf } from "../../models/wording.ts";
import type { PluralKey } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import { ID } from "./settings.ts";

export function abilityName(ability: engine.Ability): string {
  return nameOf(ID, ability);
}

export function disciplineName(key: engine.DisciplineKey): string {
  const { ability, aspect } = engine.disciplineOf(key);
  return t("disciplines.discipline", { ability: abilityName(ability), aspect: t(`disciplines.Aspect.${aspect}`) });
}

export function abilityControl(name: string, label: string, value: engine.Ability): Control {
  return { kind: "select", name, label, value, choices: choicesOf(engine.ABILITIES, abilityName) };
}

/** The language key that counts a track's wounds. */
export function woundUnit(track: engine.Ability): PluralKey {
  return `disciplines.Wounds.${track}`;
}
