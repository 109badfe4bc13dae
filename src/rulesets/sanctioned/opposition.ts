import type { ActorModel } from "../../characters/actor.ts";
import { actorModel } from "../../characters/owner.ts";
import type { Phrase } from "../../engine/core/phrase.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { type Control, textIn } from "../../forms/controls.ts";
import { findActor } from "../../platform/documents.ts";
import { phrase } from "../../platform/phrases.ts";
import { t } from "../../platform/text.ts";
import { publicName, tokenOf } from "../../platform/tokens.ts";
import { isHidden } from "../../table/secrets.ts";
import { settings } from "../../table/settings.ts";
import type { SanctionedActor } from "./actors.ts";
import type { SanctionedSkill } from "./skill.ts";
import type { Options } from "./types.ts";

export interface Opposition {
  controls: Control[];
  notes: Phrase[];
  /** Missing when the check is a plain task. */
  against?: { target: number; secret: boolean };
}

function opponentsOf(actor: SanctionedActor, uuids: readonly string[]) {
  return uuids
    .flatMap((uuid) => actorModel(findActor(uuid)) ?? [])
    .filter((other) => other.ruleset === actor.ruleset && other.parent.uuid !== actor.parent.uuid);
}

/** A check made while others are targeted is opposed by the best of them, unless it has a difficulty of its own. */
export function oppositionTo(actor: SanctionedActor, skill: SanctionedSkill | undefined, options: Options): Opposition {
  const opponents = options.answers ? [] : opponentsOf(actor, options.targets ?? []);
  if (!skill || !opponents.length) return { controls: [], notes: [] };

  const usual = skill.linked("opposedBy").filter((key) => opponents.every((other) => other.findSkill(key)));
  const key = textIn(options, "opposedBy", usual[0] ?? "");
  const hasDifficulty = typeof (options.target ?? options.difficulty) === "number";
  if (hasDifficulty) return { controls: [], notes: key ? [phrase("sanctioned.Reminder.notOpposed")] : [] };

  const labelOf = (id: string) => actor.skillOf(id)?.label ?? id;
  const choices = [...new Set(["", ...usual, skill.key, key])].map((value) => ({
    value,
    label: value ? labelOf(value) : t("sanctioned.Dialog.unopposed"),
  }));
  const controls: Control[] = [
    { kind: "select", name: "opposedBy", label: t("sanctioned.Dialog.opposedBy"), value: key, choices },
  ];
  if (!key) return { controls, notes: [] };

  // A skill that is dodged is a try at hitting, which is as hard as it would be with a weapon.
  const isDodged = key === engine.DODGE && usual.includes(key);
  const difficultyOf = (other: ActorModel) =>
    isDodged ? other.defenceAgainst({ profile: {} }, actor.parent.uuid).target : other.passiveValue(key);
  const best = opponents.reduce((a, b) => (difficultyOf(b) > difficultyOf(a) ? b : a));
  const secret = settings.hideNpcNumbers.value && best.isRunByGM;
  const name = isHidden(tokenOf(best.parent)) ? phrase("Call.unseen") : publicName(best.parent);
  const note = phrase(`sanctioned.Reminder.${isDodged ? "notAnAttack" : "opposed"}`, { name, skill: labelOf(key) });
  return { controls, notes: [note], against: { target: difficultyOf(best), secret } };
}
