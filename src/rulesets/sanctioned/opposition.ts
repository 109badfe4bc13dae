import type { CheckOptions } from "../../models/check.ts";
import { textIn, type Control } from "../../models/controls.ts";
import { actorModel } from "../../models/owner.ts";
import { settings } from "../../models/settings.ts";
import { findActor } from "../../platform/documents.ts";
import { t } from "../../platform/text.ts";
import type { SanctionedActor } from "./actors.ts";
import type { SanctionedSkill } from "./skill.ts";

export interface Opposition {
  controls: Control[];
  /** Missing when the check is a plain task. */
  against?: { target: number; secret: boolean; note: string };
}

function opponentsOf(actor: SanctionedActor, uuids: readonly string[]) {
  return uuids
    .flatMap((uuid) => actorModel(findActor(uuid)) ?? [])
    .filter((other) => other.ruleset === actor.ruleset && other.parent.uuid !== actor.parent.uuid);
}

/** A check made while others are targeted is opposed by the best of them, unless it has a difficulty of its own. */
export function oppositionTo(
  actor: SanctionedActor,
  skill: SanctionedSkill | undefined,
  options: CheckOptions,
): Opposition {
  const opponents = options.answers ? [] : opponentsOf(actor, options.targets ?? []);
  if (!skill || !opponents.length) return { controls: [] };

  const usual = skill.linked("opposedBy").filter((key) => opponents.every((other) => other.findSkill(key)));
  const hasDifficulty = typeof (options.target ?? options.difficulty) === "number";
  const key = textIn(options, "opposedBy", hasDifficulty ? "" : (usual[0] ?? ""));
  const labelOf = (id: string) => actor.skillOf(id)?.label ?? id;
  const choices = [...new Set(["", ...usual, skill.key, key])].map((value) => ({
    value,
    label: value ? labelOf(value) : t("sanctioned.Dialog.unopposed"),
  }));
  const controls: Control[] = [
    { kind: "select", name: "opposedBy", label: t("sanctioned.Dialog.opposedBy"), value: key, choices },
  ];
  if (!key || hasDifficulty) return { controls };

  const best = opponents.reduce((a, b) => (b.passiveValue(key) > a.passiveValue(key) ? b : a));
  const secret = settings.hideNpcNumbers.value && !best.isCharacter && !best.parent.hasPlayerOwner;
  const note = t("sanctioned.Reminder.opposed", {
    name: best.parent.token?.name ?? best.parent.name,
    skill: labelOf(key),
  });
  return { controls, against: { target: best.passiveValue(key), secret, note } };
}
