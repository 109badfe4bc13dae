import type { ActorModel } from "../characters/actor.ts";
import { campaignConditions } from "../conditions/campaign-conditions.ts";
import { conditionFacts } from "../conditions/condition-form.ts";
import { conditionWording } from "../conditions/condition.ts";
import { additionsOf } from "../contract/additions.ts";
import { activityName, breakdownOf } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Json } from "../engine/core/changes.ts";
import { splitKey } from "../engine/core/keys.ts";
import { clamp } from "../engine/core/numbers.ts";
import type { PoolSpec } from "../engine/custom/schema.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { gaugePath } from "../harm/bar.ts";
import { leftInPool } from "../harm/pools.ts";
import { mayUndo, pendingValue } from "../history/steps.ts";
import { activitiesFor, entryText, ledgerOf } from "../ledger/activities.ts";
import { say } from "../platform/phrases.ts";
import { enrichForAll } from "../platform/templates.ts";
import { t, term, textFromHtml } from "../platform/text.ts";
import { currency } from "../table/currency.ts";
import { statusName } from "../table/statuses.ts";
import type { Row, RowButton, Section } from "./views.ts";

/** Stands for the bar's value, which is derived and so has no path of its own. */
export const BAR_FIELD = "bar";

export function barView(actor: ActorModel) {
  const { value, max, parts = [] } = actor.bar;
  const label = term(actor.ruleset.id, "Sheet.bar");
  // Another user's write can leave the stored wounds a step behind for a moment, and the box must not jump back.
  const valueAt = (path: string) => pendingValue(actor.parent, path) as Json;
  const settled = actor.outlook(valueAt, { amount: 0, parts: [], track: actor.barTrack }).value;
  const control: Control = { kind: "number", name: BAR_FIELD, label, value: settled, min: -9999, max };
  const percent = clamp(Math.round((100 * value) / max), { min: 0, max: 100 });
  const boxes = boxesOf(poolOfBar(actor), value, max);
  return {
    label,
    value,
    max,
    percent,
    boxes,
    isLow: percent <= 33,
    control,
    breakdown: breakdownOf(actor.ruleset.id, parts),
  };
}

/** More boxes than this could not be counted at a glance. */
const MOST_BOXES = 24;

function boxesOf(pool: PoolSpec | undefined, value: number, max: number): boolean[] {
  return pool?.boxes && max <= MOST_BOXES ? Array.from({ length: max }, (_, place) => place < value) : [];
}

/** The pool that takes all the harm, if one does. */
function poolOfBar({ poolSpecs }: ActorModel): PoolSpec | undefined {
  const [first, second] = poolSpecs.filter(({ takesHarm }) => takesHarm);
  return second ? undefined : first;
}

/** The pools beside the bar. */
export function poolViews(actor: ActorModel) {
  const { poolSpecs, gauges } = actor;
  return poolSpecs
    .filter(({ key }) => key !== poolOfBar(actor)?.key)
    .map((pool) => {
      const { key, name: label } = pool;
      const { value = 0, max = 0 } = gauges[key] ?? {};
      const control: Control = {
        kind: "number",
        name: gaugePath(key),
        label,
        value: leftInPool(actor, key),
        min: -9999,
        max,
      };
      const percent = clamp(Math.round((100 * value) / (max || 1)), { min: 0, max: 100 });
      return { label, value, max, percent, control, boxes: boxesOf(pool, value, max) };
    });
}

/** The GM's own text fields. */
export function textControls({ ruleset, texts }: ActorModel): Control[] {
  return additionsOf(ruleset).texts.map(({ key, name }) => ({
    kind: "text",
    name: `system.texts.${key}`,
    label: name,
    value: texts[key] ?? "",
  }));
}

export function aboutControls(actor: ActorModel): Control[] {
  const paths = ["concept", ...(game.user.isGM && !actor.isCharacter ? ["tactics"] : [])];
  return [...paths.map((path) => fieldControl(actor.parent, path)), ...textControls(actor)];
}

/** A table that weighs nothing is not asked for a limit. */
export function limitControls(actor: ActorModel): Control[] {
  const isUsed = currency().carryLimit > 0 || actor.carryLimit !== null;
  return isUsed ? [fieldControl(actor.parent, "carryLimit")] : [];
}

/** What is worth knowing of an actor beside its numbers. */
export function aboutView(actor: ActorModel): { label: string; value: unknown }[] {
  const forGM = game.user.isGM ? [{ label: t("Actor.FIELDS.tactics.label"), value: actor.tactics }] : [];
  return [...forGM, ...textControls(actor)].filter(({ value }) => value);
}

const LONGEST_BIOGRAPHY = 200;

/** The start of the biography's first paragraph, as plain text with no secrets. The Notes tab has it all. */
export async function shortBiography({ biography }: ActorModel): Promise<string> {
  if (!biography) return "";
  const [first = ""] = textFromHtml(await enrichForAll(biography)).split("\n");
  return first.length > LONGEST_BIOGRAPHY ? first.slice(0, LONGEST_BIOGRAPHY).replace(/\s+\S*$|$/, "…") : first;
}

/** Moves the skills that the GM has put in groups of their own. */
export function regrouped(ruleset: Ruleset, sections: readonly Section[]): Section[] {
  const { groups } = additionsOf(ruleset);
  const groupOf = ({ key = "" }: Row) => groups.find(({ skills }) => skills.includes(splitKey(key).key));
  const rows = sections.flatMap((section) => section.rows);
  return [
    ...groups
      .map((group) => ({
        label: group.name,
        rows: rows.filter((row) => groupOf(row) === group).map((row) => ({ ...row, heads: false })),
      }))
      .filter(({ rows }) => rows.length),
    ...sections.map((section) => ({ ...section, rows: section.rows.filter((row) => !groupOf(row)) })),
  ];
}

export function statusViews({ parent }: ActorModel) {
  return Array.from(parent.statuses, statusName);
}

export function activityViews(activities: readonly { id: string; icon: string }[], rulesetId: string) {
  return activities.map(({ id, icon }) => ({ id, icon, label: activityName(rulesetId, id) }));
}

export function ledgerView(actor: ActorModel) {
  const { id } = actor.ruleset;
  const entries = ledgerOf(actor).map((entry) => ({
    id: entry.id,
    text: entryText(actor, entry),
    date: new Date(entry.time).toLocaleDateString(game.i18n.lang),
    reversed: entry.undone,
    mayReverse: mayUndo(entry),
  }));
  return {
    activities: activityViews(activitiesFor(actor), id),
    entries: entries.toReversed(),
  };
}

export function conditionViews({ parent, ruleset }: ActorModel) {
  return campaignConditions().map((condition) => ({
    id: condition.id,
    img: condition.img,
    name: say(conditionWording(condition)),
    facts: conditionFacts(condition, ruleset.id).join(", "),
    isOn: parent.statuses.has(condition.id),
  }));
}

export function npcButtons({ isCharacter }: ActorModel): RowButton[] {
  return game.user.isGM && !isCharacter ? [{ action: "copyNpc", icon: "fa-equals", label: t("Npc.copyLine") }] : [];
}
