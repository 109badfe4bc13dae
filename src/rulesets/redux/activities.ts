import type { Activity } from "../../contract/activity.ts";
import { byRule, type Field } from "../../engine/core/changes.ts";
import * as engine from "../../engine/redux/index.ts";
import { numberIn, textIn } from "../../forms/controls.ts";
import { storedField } from "../../history/changes.ts";
import { rest } from "../../ledger/rest.ts";
import type { ReduxActor } from "./actors.ts";
import { ReduxCharacter } from "./character.ts";
import { CLAIMS, claimsOf } from "./claims.ts";
import { settings } from "./settings.ts";
import { ReduxSkill } from "./skill.ts";
import { skillChoices, studyNumber, studySelect } from "./study-form.ts";
import { gainsWording, schooling, study } from "./study.ts";

type Own = Activity<ReduxActor>;

function tallies(skill: ReduxSkill): Field[] {
  return (["ip", "ipInPlay", "ipThisYear"] as const).map((name) => storedField(skill, name));
}

const awardIp: Own = {
  id: "awardIp",
  icon: "fa-star",
  gmOnly: true,
  party: true,
  isOffered: (actor) => actor.heldSkills.size > 0,
  controls: (actor) => [
    studySelect("skill", skillChoices(actor)),
    studyNumber("ip", 10, { min: 1, max: 100_000 }, true),
  ],
  plan(actor, values) {
    const skill = actor.heldSkill(textIn(values, "skill"));
    const ip = numberIn(values, "ip", 0);
    return skill ? { code: "awardIp", changes: skill.gain(ip) } : null;
  },
  wording: gainsWording,
};

const endScenario: Own = {
  id: "endScenario",
  icon: "fa-flag-checkered",
  gmOnly: true,
  party: true,
  isOffered: (actor) => actor instanceof ReduxCharacter,
  controls: () => [],
  plan(actor) {
    const claims = claimsOf(actor.parent);
    const approved = claims.filter(({ state }) => state === "approved");
    const changes = actor.itemsOf(ReduxSkill).flatMap((skill) => {
      const cards = approved.filter((claim) => claim.skill === skill.key).map(({ card }) => card);
      const given = { cards, stat: actor.stats[skill.stat] };
      return cards.length ? byRule(engine.payRule, [CLAIMS, ...tallies(skill)], given) : [];
    });
    const waiting = claims.filter(({ state }) => state === "claimed").length;
    const unheld = approved.filter(({ skill }) => !actor.heldSkill(skill));
    const warnings = [
      ...(waiting ? [{ code: "claimsWaiting", details: { waiting } }] : []),
      ...unheld.map(({ skill }) => ({ code: "claimUnheld", details: { skill } })),
    ];
    return { code: "endScenario", changes, warnings };
  },
  wording: gainsWording,
};

const endYear: Own = {
  id: "endYear",
  icon: "fa-calendar-check",
  gmOnly: true,
  party: true,
  isOffered: () => settings.deterioration.value,
  controls: () => [],
  plan(actor) {
    const learnt = actor.itemsOf(ReduxSkill).filter(({ ip, ipThisYear }) => ip || ipThisYear);
    return { code: "endYear", changes: learnt.map((skill) => byRule(engine.endYearRule, tallies(skill), null)) };
  },
  wording: gainsWording,
};

export const activities: Own[] = [study, schooling, awardIp, endScenario, endYear, rest];
