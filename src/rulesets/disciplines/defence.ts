import { cardModel } from "../../cards/card.ts";
import { CheckCard } from "../../checks/check-card.ts";
import type { Defence } from "../../contract/attack.ts";
import { D20Roll } from "../../contract/d20-roll.ts";
import { type Part, totalOf, withoutZeros } from "../../engine/core/parts.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { disablingStatuses } from "../../harm/cannot-act.ts";
import type { DisciplinesActor } from "./actors.ts";
import type { Profile } from "./attack-wounds.ts";
import { settings } from "./settings.ts";
import { disciplinePhrase } from "./words.ts";

export interface DefenceExtra {
  /** Missing once the die has been rolled. */
  stance?: engine.Stance;
  /** The wounds that would fill the track which a spell attacks. */
  fill?: number;
  /** Names the defender, the combat and the round that the die is good for. */
  dodge?: { round: string; rolled: number };
}

function defenceParts(defender: DisciplinesActor, profile: Profile, attacker: string): Part[] {
  const { character } = defender;
  const named = (ability: engine.Ability, [ranks, ...rest]: Part[]) =>
    ranks ? [{ ...ranks, wording: disciplinePhrase(engine.disciplineKey(ability, "defense")) }, ...rest] : rest;
  if (profile.kind === "social") return named("cha", engine.socialDefenceParts(character, profile.approach, attacker));
  const ability = profile.kind === "spell" ? profile.defence : engine.combatDefence(character, defender.defence);
  return [...named(ability, engine.defenceParts(character, ability, attacker)), ...defender.bonus.parts("defence")];
}

/** The defence when taking 10. `settleDefence` puts a die in its place for those who roll. */
export function defenceOf(defender: DisciplinesActor, profile: Profile, attacker = ""): Defence {
  const { character } = defender;
  const parts = [engine.stancePart("takeTen"), ...defenceParts(defender, profile, attacker)];
  const extra: DefenceExtra = {
    stance: engine.stanceOf(
      { ...character, dodge: character.dodge && profile.kind !== "social" && !disablingStatuses(defender).length },
      settings.defendersRoll.value,
    ),
    fill: profile.kind === "spell" && profile.fullEffect ? engine.woundsToFill(character, profile.track) : undefined,
  };
  const armour = { key: "armour", value: engine.armourReduction(character.gear) };
  const reduction = profile.kind === "weapon" ? withoutZeros([armour, ...defender.bonus.parts("reduction")]) : [];
  return { target: totalOf(parts), parts, reduction, extra };
}

/** Blank when the die is good for one attack only. */
function dodgeRound({ parent }: DisciplinesActor, stance?: engine.Stance): string {
  const { combat } = game;
  return stance === "dodge" && combat?.started ? `${parent.uuid} ${combat.id} ${combat.round}` : "";
}

/** Read from the cards, because an attacker may not write to the defender. */
function dodgeRolledIn(round: string): number | undefined {
  if (!round) return undefined;
  const cards = game.messages.contents.map(cardModel).filter((card) => card instanceof CheckCard);
  // Their authors may have stored anything in them.
  const targets: ({ defence?: { extra?: DefenceExtra } } | null)[] = cards.flatMap((card) =>
    [card.targets, card.currentTargets].flat(),
  );
  const dodges = targets.map((target) => target?.defence?.extra?.dodge);
  return dodges.find((dodge) => dodge?.round === round && Number.isInteger(dodge.rolled))?.rolled;
}

export function extraOf({ extra = {} }: Defence): DefenceExtra {
  return extra;
}

function withDie(defence: Defence, rolled: number, round: string): Defence {
  const { stance = "takeTen", ...rest } = extraOf(defence);
  const parts = [engine.stancePart(stance, rolled), ...defence.parts.slice(1)];
  const extra: DefenceExtra = { ...rest, dodge: round ? { round, rolled } : undefined };
  return { target: totalOf(parts), parts, reduction: defence.reduction, extra };
}

/** All that is known before the attack: the round's Dodge die if it has been rolled, else how the die may fall. */
export function expectedDefence(defender: DisciplinesActor, defence: Defence): Defence {
  const { stance = "takeTen" } = extraOf(defence);
  if (stance === "takeTen") return defence;
  const round = dodgeRound(defender, stance);
  const earlier = dodgeRolledIn(round);
  if (earlier !== undefined) return withDie(defence, earlier, round);
  const check = { modifier: totalOf(defence.parts.slice(1)), dice: settings.dice.value };
  return { ...defence, spread: engine.defenceSpread(stance, check) };
}

export async function settleDefence(
  defender: DisciplinesActor,
  defence: Defence,
): Promise<{ defence: Defence; rolls: Roll[] }> {
  if (!defence.spread) return { defence, rolls: [] };
  const roll = D20Roll.fromCheck({ modifier: 0, dice: settings.dice.value });
  // The die is the defender's, so the attacker is never asked to enter it by hand.
  const { total } = await roll.evaluate({ allowInteractive: false });
  return { defence: withDie(defence, total, dodgeRound(defender, extraOf(defence).stance)), rolls: [roll] };
}
