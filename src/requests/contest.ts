import type { ActorModel } from "../characters/actor.ts";
import * as people from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { bestHeld, listChecks } from "../checks/check-list.ts";
import { setUpCheck } from "../checks/check-setup.ts";
import { oddsView } from "../checks/odds-view.ts";
import { AS_ANSWER, type CheckOptions } from "../contract/check.ts";
import { allRulesets, editionOf } from "../contract/registry.ts";
import { CONTEST_MODES, type ContestMode } from "../engine/core/contest.ts";
import { requireChoice, requireText } from "../engine/core/problems.ts";
import { type Choice, choicesOf, type Control, textIn } from "../forms/controls.ts";
import { ask, type FormLink } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import type { Someone } from "../platform/documents.ts";
import type { TextKey } from "../platform/language.ts";
import { type CardFields, currentVisibility, postCard, VISIBILITIES, visibilityNamed } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { distinct, mentionOf } from "../table/mentions.ts";
import { canSeeTargetNumber } from "../table/secrets.ts";
import { settings } from "../table/settings.ts";
import { ContestCard } from "./contest-card.ts";

export interface ContestOptions {
  /** The one who acts. */
  actor?: Someone;
  key?: string;
  opponent?: Someone;
  /** The key of the opponent's check. */
  opposedBy?: string;
  mode?: ContestMode;
  dialog?: boolean;
  /** For the roll of the one who acts. */
  check?: CheckOptions;
}

/** The check that usually resists this one. For a skill that has subskills, it is the best that the opponent holds. */
function usualOpposition(actor: ActorModel, key: string, opponent: ActorModel): string {
  const usual = actor.findSkill(key)?.opposingKeys.find((id) => opponent.findSkill(id)) ?? key;
  return bestHeld(opponent, usual);
}

/** Fills in what the rules, or the kind of opponent, make usual. */
function completed({ actor = "", opponent = "", key = "", ...values }: ContestOptions) {
  const [first, second] = [people.rollerOf(actor), people.rollerOf(opponent)];
  const isNpc = second.model.isRunByGM;
  const mode = requireChoice("mode", values.mode ?? (isNpc ? "passive" : "rolled"), CONTEST_MODES);
  const opposedBy = values.opposedBy ?? usualOpposition(first.model, key, second.model);
  return { first, second, isNpc, key, mode, opposedBy };
}

/** The card's data, and the check of the one who acts. It refuses now what could not be rolled later. */
function setUp(values: ContestOptions) {
  const { first, second, isNpc, key, opposedBy, mode } = completed(values);
  const { ruleset } = first.model;
  if (!first.model.parent.isOwner) throw new Refusal("Roll.notOwner", { name: first.name });
  if (first.uuid === second.uuid) throw new Refusal("Contest.self");
  people.requireRuleset(second, ruleset);

  const isPassive = mode === "passive";
  const target = isPassive ? second.model.passiveValue(opposedBy) : (ruleset.rules.contestTargetNumber ?? null);
  const sides = distinct([first, second]).map((person, index) => {
    const { model } = person;
    const options = { ...(index ? {} : values.check), ...AS_ANSWER, opposed: mode, target };
    const setup = setUpCheck(model, (chosen) => model.planCheck(index ? opposedBy : key, chosen), options);
    if (setup.attack) throw new Refusal("Request.unknownCheck", { key: setup.key });
    const participant = {
      ...mentionOf(person),
      key: index ? opposedBy : key,
      label: setup.wording ?? setup.label,
    };
    return { participant, check: setup.check };
  });
  const secret = isPassive && isNpc && settings.hideNpcNumbers.value;
  const system = {
    ruleset: editionOf(ruleset),
    participants: sides.map((side) => side.participant),
    mode,
    target,
    secret,
  } satisfies CardFields<ContestCard>;
  return { ruleset, system, check: sides[0]?.check ?? {}, rollers: isPassive ? [first] : [first, second] };
}

function outlook(values: ContestOptions): string {
  const { ruleset, system, check } = setUp(values);
  if (system.mode === "rolled" || system.target === null) return t("Contest.rule");
  if (!canSeeTargetNumber(system)) return t("Dialog.oddsHidden");
  const against = ruleset.rules.describeTargetNumber(check, system.target);
  return `${t("Dialog.odds", { against })}: ${oddsView(ruleset, "", check, [system.target]).success}`;
}

/** Whoever starts it rolls for their own side at once. A GM leaves a player's roll to them, unless it is set up already. */
async function post(values: ContestOptions) {
  const { system, rollers } = setUp(values);
  const own = rollers.filter(
    ({ model: { parent } }, index) =>
      (index === 0 && values.check) || (game.user.isGM ? !parent.hasPlayerOwner : parent.isOwner),
  );
  const awaited = rollers.filter((roller) => !own.includes(roller));
  // The GM must be able to see the card, and so must those who have yet to roll.
  const asked = values.check?.visibility ?? currentVisibility();
  const wanted = requireChoice("visibility", visibilityNamed(asked) ?? asked, VISIBILITIES);
  const isUnseen = system.participants.every(({ hiddenToken }) => hiddenToken);
  const forGM = wanted === "self" || isUnseen ? "gm" : wanted;
  const visibility = awaited.some(({ model }) => model.parent.hasPlayerOwner) ? "public" : forGM;
  const message = await postCard<ContestCard>(
    { type: "contest", system, title: t("Contest.title"), alias: game.user.name },
    visibility,
  );
  const card: unknown = message?.system;
  if (card instanceof ContestCard) {
    for (const roller of own)
      await card.rollFor(roller.uuid, roller === rollers[0] ? { ...values.check, dialog: false } : {});
  }
  return message;
}

function select(name: string, label: TextKey, value: string, choices: Choice[]): Control {
  return { kind: "select", name, label: t(label), value, choices };
}

function readContest(options: ContestOptions | undefined): ContestOptions {
  const given = readOptions(options);
  if (given.dialog === false || given.key !== undefined) requireText("key", given.key);
  if (given.opposedBy !== undefined) requireText("opposedBy", given.opposedBy);
  return { ...given, check: given.check && readOptions(given.check, "check") };
}

/** Asks who is set against whom, and posts the contest. Resolves to the card, or to null if cancelled. */
export async function startContest(options?: ContestOptions) {
  const given = readContest(options);
  const [selected, targeted] = [people.selectedPeople(), people.targetedPeople()];
  const everyone = people.worldPeople();
  const isOwned = ({ model }: people.Person) => model.parent.isOwner;
  const played = given.actor ? [people.rollerOf(given.actor)] : people.playedPeople();
  if (given.dialog === false && played.length !== 1) throw new Refusal("Contest.whoActs");
  const ruleset = await (played.length
    ? people.chooseRuleset(t("Contest.title"), played, allRulesets())
    : people.chooseRuleset(t("Contest.title"), everyone.filter(isOwned)));
  if (!ruleset) return null;
  await loadSkillList(ruleset);

  // A player is offered nobody whom they could not find in the sidebar or have not targeted.
  const known = people.rollersOf(everyone.filter(({ model: { parent } }) => parent.hasPlayerOwner || parent.visible));
  const isOurs = ({ model }: people.Person) => model.ruleset === ruleset;
  const aimed = given.opponent ? [people.rollerOf(given.opponent)] : targeted;
  const offered = distinct([...played.filter(isOurs), ...aimed, ...[...selected, ...known].filter(isOurs)]);
  const actors = offered.filter((person) => isOurs(person) && (isOwned(person) || person.uuid === played[0]?.uuid));
  const actor = actors[0]?.uuid;
  const likely = given.dialog === false ? aimed : [...aimed, ...offered];
  const opponent = given.opponent ? aimed[0] : likely.find(({ uuid }) => uuid !== actor);
  if (!opponent) throw new Refusal("Contest.noOpponent");
  if (given.dialog === false) return post({ ...given, actor: actors[0]?.givenAs, opponent: opponent.givenAs });

  // The list must not tell a player what an NPC is skilled in.
  const open = offered.filter(
    ({ model: { parent } }) => parent.hasPlayerOwner || parent.testUserPermission(game.user, "OBSERVER"),
  );
  const checks = await listChecks(
    ruleset,
    open.filter(isOurs).map(({ model }) => model),
  );
  const skills = checks.map(({ key, label }) => ({ value: key, label }));
  const skillsWith = (key: string, { model }: people.Person) =>
    checks.some((check) => check.key === key)
      ? skills
      : [...skills, { value: key, label: model.findSkill(key)?.label ?? key }];
  const modes = choicesOf(CONTEST_MODES, (mode) => t(`Contest.mode.${mode}`));
  const initial = { key: checks[0]?.key, ...given, actor, opponent: opponent.uuid };
  // What was chosen for one actor's check may make no sense for another.
  const amended = (values: ContestOptions) =>
    values.actor === actor && values.key === initial.key ? values : { ...values, check: undefined };
  const values = await ask({
    title: t("Contest.title"),
    rulesetId: ruleset.id,
    width: 440,
    confirm: { label: t("Contest.start"), icon: "fa-people-arrows" },
    values: initial,
    controls(chosen) {
      const { first, second, key, opposedBy, mode } = completed(chosen);
      return [
        select("actor", "Contest.actor", first.uuid, people.choicesAmong(actors)),
        select("key", "Call.check", key, skillsWith(key, first)),
        {
          ...select("opponent", "Contest.opponent", second.uuid, people.choicesAmong(offered)),
          hint: t("Contest.opponentHint"),
        },
        select("opposedBy", "Contest.opposedBy", opposedBy, skillsWith(opposedBy, second)),
        select("mode", "Request.how", mode, modes),
      ];
    },
    preview: (chosen) => ({ lines: [outlook(amended(chosen))] }),
  });
  return values && post(amended(values));
}

/** Takes along what has been chosen in the roll dialog. */
export function contestFromDialog({ parent: actor }: ActorModel, key: string): FormLink {
  return {
    label: t("Contest.fromDialog"),
    icon: "fa-people-arrows",
    replaces: true,
    open: (check) => startContest({ actor, key, check, opposedBy: textIn(check, "opposedBy") || undefined }),
  };
}
