import type { Part } from "../engine/core/parts.ts";
import { canDelayUntilAfter, delayedUntilAfter, type Standing } from "../engine/core/turn-order.ts";
import type { ActorModel } from "../models/actor.ts";
import { withTarget, type CheckOptions } from "../models/check.ts";
import { textIn } from "../models/controls.ts";
import { actorModel } from "../models/owner.ts";
import { loadSkillList } from "../models/skill-list.ts";
import { flagsOf, requireId, update, updateCombatants, type Data } from "../platform/documents.ts";
import { currentVisibility, postCard, type Visibility } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { ask } from "./forms/form-dialog.ts";

export interface InitiativeRow {
  name: string;
  ruleset: string;
  total: number;
  faces: number[];
  parts: Part[];
}

function nameOf(combatant: Combatant.Implementation): string {
  return combatant.name ?? "";
}

export function standingOf(combatant: Combatant.Implementation): Standing {
  const { surprise, rollOff, lot } = flagsOf(combatant);
  return {
    id: combatant.id ?? "",
    initiative: combatant.initiative,
    surprise: surprise === true,
    rollOff: typeof rollOff === "number" ? rollOff : 0,
    lot: typeof lot === "number" ? lot : 0,
  };
}

export function initiativeRoll(actor: ActorModel, options: CheckOptions = {}) {
  const { rules } = actor.ruleset;
  const plan = actor.planCheck("initiative", options);
  return { plan, roll: rules.Roll.fromCheck(withTarget(rules, plan.check, plan.target)) };
}

async function rollFor(combatant: Combatant.Implementation, actor: ActorModel) {
  const { id, rules } = actor.ruleset;
  await loadSkillList(actor.ruleset);
  const { plan, roll } = initiativeRoll(actor);
  const rollOff = initiativeRoll(actor, { rollOff: true }).roll;
  // A GM who rolls by hand is not asked for the dice of a whole mob, nor anyone for a roll-off that may never count.
  await roll.evaluate({ allowInteractive: actor.isCharacter });
  await rollOff.evaluate({ allowInteractive: false });

  const total = rules.score(roll.outcome) ?? 0;
  const flags = { rollOff: rules.score(rollOff.outcome) ?? 0, lot: Math.random(), delayed: false };
  const row: InitiativeRow = { name: nameOf(combatant), ruleset: id, total, faces: roll.faces, parts: plan.parts };
  return {
    hidden: combatant.hidden,
    roll,
    row,
    update: { _id: combatant.id, initiative: total, flags: { [SYSTEM_ID]: flags } },
  };
}

async function postInitiative(rows: InitiativeRow[], rolls: Roll[], visibility: Visibility): Promise<void> {
  if (!rows.length) return;
  const title = t("Check.initiative");
  const system = { rows: rows.toSorted((a, b) => b.total - a.total) };
  await postCard({ type: "initiative", system, title, alias: title, rolls }, visibility);
}

/** The turn is only an index into the order, so whatever reorders the combatants must point it at the same one again. */
async function keepingTheTurn(combat: Combat.Implementation, updates: Data[]): Promise<void> {
  const current = combat.started ? combat.combatant?.id : undefined;
  await updateCombatants(combat, updates);
  const turn = combat.turns.findIndex(({ id }) => id === current);
  if (turn >= 0 && turn !== combat.turn) await update(combat, { turn });
}

/** One batch of updates and one card, with a second for the GM that holds the hidden combatants. */
export async function rollInitiative(
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[],
): Promise<void> {
  const results = [];
  for (const combatant of combatants) {
    const actor = actorModel(combatant.actor);
    if (actor) results.push(await rollFor(combatant, actor));
  }
  if (!results.length) return;
  await keepingTheTurn(
    combat,
    results.map((result) => result.update),
  );

  const seen = results.filter(({ hidden }) => !hidden);
  const rolls = seen.map(({ roll }) => roll).filter((roll) => roll.dice.length);
  await postInitiative(
    seen.map(({ row }) => row),
    rolls,
    currentVisibility(),
  );
  // A whisper that carries rolls shows as a placeholder to everyone, which would give the ambush away.
  await postInitiative(
    results.filter(({ hidden }) => hidden).map(({ row }) => row),
    [],
    "gm",
  );
}

export async function toggleSurprise(combatant: Combatant.Implementation): Promise<void> {
  const flags = { [SYSTEM_ID]: { surprise: !standingOf(combatant).surprise } };
  await keepingTheTurn(combatant.parent, [{ _id: combatant.id, flags }]);
}

/** Moves a combatant behind another for the rest of the combat. If it was acting, the turn passes on. */
export async function delayUntilAfter(
  delayer: Combatant.Implementation,
  other: Combatant.Implementation,
): Promise<void> {
  const combat = delayer.parent;
  if (!canDelayUntilAfter(standingOf(delayer), standingOf(other))) throw new Refusal("Combat.cannotDelay");
  if (combat.started && combat.combatant === delayer) await combat.nextTurn();
  const all = combat.turns.map(standingOf);
  const { id, initiative, ...flags } = delayedUntilAfter(standingOf(delayer), standingOf(other), all);
  await keepingTheTurn(combat, [{ _id: id, initiative, flags: { [SYSTEM_ID]: { ...flags, delayed: true } } }]);
}

export async function askAboutDelay(delayer: Combatant.Implementation): Promise<void> {
  const { turns } = delayer.parent;
  const place = turns.indexOf(delayer);
  const others = [...turns.slice(place + 1), ...turns.slice(0, place)].filter(
    (other) => other.visible && canDelayUntilAfter(standingOf(delayer), standingOf(other)),
  );
  const choices = others.map((other) => ({
    value: requireId(other),
    label: t(turns.indexOf(other) > place ? "Combat.after" : "Combat.afterNextRound", {
      name: nameOf(other),
      initiative: other.initiative ?? 0,
    }),
  }));
  const [first] = choices;
  if (!first) throw new Refusal("Combat.cannotDelay");
  const values = await ask({
    title: t("Dialog.title", { check: t("Combat.delay"), actor: nameOf(delayer) }),
    intro: t("Combat.delayHint"),
    confirm: { label: t("Combat.delay"), icon: "fa-hourglass-half" },
    controls: () => [{ kind: "select", name: "after", label: t("Combat.actAfter"), value: first.value, choices }],
  });
  const other = values && others.find(({ id }) => id === textIn(values, "after"));
  if (other) await delayUntilAfter(delayer, other);
}
