import { add } from "../../engine/core/changes.ts";
import * as engine from "../../engine/redux/index.ts";
import { numberIn, textIn } from "../../models/controls.ts";
import { rest } from "../../models/hit-point-actor.ts";
import type { Activity } from "../../models/ledger.ts";
import { requireId } from "../../platform/documents.ts";
import { t } from "../../platform/text.ts";
import type { ReduxActor } from "./actors.ts";
import { ReduxCharacter } from "./character.ts";
import { settings } from "./settings.ts";
import { ReduxSkill } from "./skill.ts";
import { skillChoices, studyNumber, studySelect } from "./study-form.ts";
import { gainText, schooling, study } from "./study.ts";

type Own = Activity<ReduxActor>;

function described(code: string, gains: readonly { skill: ReduxSkill; ip: number }[]) {
  const lines = gains.filter(({ ip }) => ip).map(({ skill, ip }) => gainText(skill, ip));
  const preview = lines.length ? lines : [t("redux.Study.noChange")];
  return { code, details: { gains: preview.join("; ") }, preview };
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
    return skill ? { ...described("awardIp", [{ skill, ip }]), changes: skill.gain(ip) } : null;
  },
};

const endScenario: Own = {
  id: "endScenario",
  icon: "fa-flag-checkered",
  gmOnly: true,
  party: true,
  isOffered: (actor) => actor instanceof ReduxCharacter,
  controls: () => [],
  plan(actor) {
    const claims = actor instanceof ReduxCharacter ? actor.claims : [];
    const approved = claims.filter(({ state }) => state === "approved");
    const waiting = claims.filter(({ state }) => state === "claimed").length;
    if (!approved.length && !waiting) return null;
    const gains = actor.itemsOf(ReduxSkill).flatMap((skill) => {
      const rating = engine.experienceRating(approved.filter((claim) => claim.skill === skill.key));
      return rating ? { skill, ip: engine.ipGained(rating, actor.stats[skill.stat]) } : [];
    });
    const paid = approved.map((claim) => ({ ...claim, state: "paid" }));
    return {
      ...described("endScenario", gains),
      changes: [
        ...gains.flatMap(({ skill, ip }) => skill.gain(ip)),
        { kind: "list", path: "system.claims", removed: approved, added: paid },
      ],
      warnings: waiting ? [{ code: "claimsWaiting", details: { waiting } }] : [],
    };
  },
};

const endYear: Own = {
  id: "endYear",
  icon: "fa-calendar-check",
  gmOnly: true,
  party: true,
  isOffered: () => settings.deterioration.value,
  controls: () => [],
  plan(actor) {
    const losses = actor
      .itemsOf(ReduxSkill)
      .map((skill) => ({ skill, ip: -engine.deterioration(skill.ip, skill.ipThisYear) }))
      .filter(({ skill, ip }) => ip || skill.ipThisYear);
    const changes = losses.flatMap(({ skill, ip }) => [
      ...skill.gain(ip, ["ipInPlay"]),
      add("system.ipThisYear", -skill.ipThisYear, requireId(skill.parent)),
    ]);
    return losses.length ? { ...described("endYear", losses), changes } : null;
  },
};

export const activities: Own[] = [study, schooling, awardIp, endScenario, endYear, rest];
