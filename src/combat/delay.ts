import { keepingTurnsLeft } from "../effects/timed-effects.ts";
import { canDelayUntilAfter, compareStandings, delayedUntilAfter } from "../engine/core/turn-order.ts";
import { textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { disablingStatuses } from "../harm/cannot-act.ts";
import { harmableModel } from "../harm/harmable.ts";
import { requireId } from "../platform/documents.ts";
import { combatantName } from "../platform/mob-names.ts";
import { Refusal } from "../platform/notify.ts";
import { numeral, t } from "../platform/text.ts";
import { isUnseen, standingOf, yetToAct } from "../table/standing.ts";
import { actedIn, orderChanges, reorder, requireCombatant } from "./turn-order.ts";

type Fighter = Combatant.Implementation;

/** Those whose dialog is open, or whose delay is on its way to the server. */
const deciding = new WeakSet<Fighter>();

export function cannotAct({ defeated, actor }: Fighter): boolean {
  const model = harmableModel(actor);
  return defeated || (!!model && disablingStatuses(model).length > 0);
}

function canWaitFor(delayer: Fighter, other: Fighter): boolean {
  const isKnown = other.parent === delayer.parent && (other.isOwner || !isUnseen(other));
  return isKnown && canDelayUntilAfter(standingOf(delayer), standingOf(other));
}

function hasMovedFrom(delayer: Fighter, before: ReturnType<typeof standingOf>): boolean {
  return compareStandings(standingOf(delayer), before) !== 0;
}

async function moveBehind(delayer: Fighter, other: Fighter): Promise<void> {
  const combat = delayer.parent;
  const { round } = combat;
  const [current, ...later] = yetToAct(combat);
  const isActing = combat.started && combat.combatant === delayer;
  const waitsForNextRound = other !== current && !later.includes(other);
  const acted = [...actedIn(combat), ...(waitsForNextRound ? [requireId(delayer)] : [])];
  const { id: _id, ...place } = delayedUntilAfter(standingOf(delayer), standingOf(other), combat.turns.map(standingOf));
  if (isActing) await combat.nextTurn();
  await reorder(combat, [{ combatant: delayer, to: { ...place, delayed: true } }], {
    acted: combat.round === round ? acted : [],
    staysWith: current?.id,
  });
}

/** Moves a combatant behind another for the rest of the combat. If it was acting, the turn passes on. */
export async function delayUntilAfter(delayer: Fighter, other: Fighter): Promise<void> {
  const before = standingOf(requireCombatant(delayer));
  if (!delayer.isOwner) throw new Refusal("Combat.delayByOwner");
  await orderChanges.run(requireId(delayer.parent), async () => {
    if (!canWaitFor(requireCombatant(delayer), requireCombatant(other))) throw new Refusal("Combat.cannotDelay");
    if (!hasMovedFrom(delayer, before)) await keepingTurnsLeft([delayer], () => moveBehind(delayer, other));
  });
}

async function askWhomToFollow(delayer: Fighter): Promise<void> {
  const combat = delayer.parent;
  const [before, round] = [standingOf(delayer), combat.round];
  const waiting = yetToAct(combat);
  const others = [...new Set([...waiting, ...combat.turns])].filter((other) => canWaitFor(delayer, other));
  const choices = others.map((other) => ({
    value: requireId(other),
    label: t(waiting.includes(other) ? "Combat.after" : "Combat.afterNextRound", {
      name: combatantName(other),
      initiative: numeral(other.initiative ?? 0),
    }),
  }));
  const [first] = choices;
  if (!first) throw new Refusal("Combat.cannotDelay");
  const name = combatantName(delayer);
  const values = await ask({
    title: t("Dialog.title", { check: t("Combat.delay"), actor: name }),
    intro: t("Combat.delayHint"),
    confirm: { label: t("Combat.delay"), icon: "fa-hourglass-half" },
    controls: () => [{ kind: "select", name: "after", label: t("Combat.actAfter"), value: first.value, choices }],
  });
  const other = values && others.find(({ id }) => id === textIn(values, "after"));
  if (!other) return;
  const isStale = hasMovedFrom(delayer, before) || combat.combatant !== delayer || combat.round !== round;
  if (isStale) throw new Refusal("Combat.turnOver", { name });
  await delayUntilAfter(delayer, other);
}

export async function askAboutDelay(delayer: Fighter): Promise<void> {
  if (deciding.has(delayer)) return;
  deciding.add(delayer);
  await askWhomToFollow(delayer).finally(() => deciding.delete(delayer));
}
