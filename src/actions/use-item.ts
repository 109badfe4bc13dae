import { recordPendingSteps } from "../cards/pending-steps.ts";
import { diceLanded } from "../cards/rolling-dice.ts";
import { ownerOf } from "../characters/owner.ts";
import { chooseOne } from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import {
  checksInTurn,
  itemInPlay,
  makeCheck,
  rollItem,
  visibilityOf,
  type Addition,
  type Posted,
} from "../checks/roll.ts";
import type { CheckOptions } from "../contract/check.ts";
import { warningTexts } from "../contract/names.ts";
import { editionOf } from "../contract/registry.ts";
import { isTickBox } from "../effects/effect-changes.ts";
import { squash } from "../engine/core/spelling.ts";
import { ask } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import { actOrRefuse } from "../harm/apply.ts";
import { cannotActWarnings } from "../harm/cannot-act.ts";
import { rollDamage } from "../harm/damage.ts";
import { harmCard } from "../harm/harm-card.ts";
import type { Action } from "../items/action-fields.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { isKnownToken, tokensIn } from "../map/areas.ts";
import { requireId } from "../platform/documents.ts";
import { postCard, speakerFor } from "../platform/messages.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { publicName, tokenOf } from "../platform/tokens.ts";
import { isHidden } from "../table/secrets.ts";
import type { ActionCard } from "./action-cards.ts";
import { actionOutlook, affectedBy, harmDice, planAction, rollOf } from "./action-plan.ts";
import { affectedAmong, affectedControl, rollSaves } from "./affected.ts";
import { aimingLinks, firstAim, rangeWarnings, type AimedOptions } from "./aiming.ts";
import { requireAffordable } from "./cost.ts";
import { useName, type Use } from "./use.ts";

export type UseOptions = CheckOptions & {
  /** Its name or its place in the list, from 0. */
  action?: string | number;
};

export function actionName(item: ItemModel, { name }: Action): string {
  return name || t(item.actsByOwnRoll ? "Action.cast" : "Action.use");
}

async function chosenAction(item: ItemModel, { action: wanted, dialog }: UseOptions): Promise<Action | undefined> {
  const { actions } = item;
  if (wanted === undefined && dialog !== false) {
    const choices = actions.map((action, value) => ({ value, label: actionName(item, action) }));
    return actions[Number(await chooseOne(item.label, t("Action.which"), choices))];
  }
  const action =
    typeof wanted === "string" ? actions.find(({ name }) => squash(name) === squash(wanted)) : actions[wanted ?? 0];
  if (!action) throw new Refusal("Action.unknown", { item: item.label, action: String(wanted) });
  return action;
}

/** Rolls the harm and the saves, and gives what a card keeps of them. */
async function rollUse(item: ItemModel, action: Action, options: AimedOptions, evaluation: Roll.Options) {
  const user = ownerOf(item);
  const reached = affectedAmong(affectedBy(user, action, options), action);
  const harm = await rollDamage(harmDice(user, action), evaluation);
  const { affected, rolls } = await rollSaves(user, reached, action.save);
  const unseen = options.area
    ? tokensIn(options.area, user.parent)
        .filter((token) => !isKnownToken(token))
        .map(({ uuid }) => uuid)
    : [];
  const use: Use = {
    item: requireId(item.parent),
    key: item.key,
    itemName: item.label,
    action: foundry.utils.deepClone(action),
    rolled: harm.attack,
    unseen,
  };
  return { system: { use, first: affected }, rolls: [...harm.rolls, ...rolls] };
}

async function useWithoutRoll(current: () => ItemModel, action: Action, options: CheckOptions): Posted {
  const { parent: actor, ruleset } = ownerOf(current());
  const title = useName({ action, itemName: current().label });
  const outlook = (chosen: CheckOptions) =>
    actionOutlook(current(), action, affectedBy(ownerOf(current()), action, chosen));
  const chosen: CheckOptions | null =
    action.affects === "self" || options.dialog === false
      ? options
      : await ask({
          title: t("Dialog.title", { check: title, actor: publicName(actor) }),
          rulesetId: ruleset.id,
          width: 440,
          confirm: { label: actionName(current(), action), icon: "fa-hand-sparkles" },
          values: options,
          links: aimingLinks(current(), action),
          controls: (values: CheckOptions) => [affectedControl(ownerOf(current()), values.targets ?? [])],
          preview: (values) => ({
            lines: outlook(values),
            warnings: warningTexts(ruleset.id, [
              ...cannotActWarnings(ownerOf(current())),
              ...rangeWarnings(actor, action, values),
            ]),
          }),
        });
  if (!chosen) return null;

  return checksInTurn.run(actor.uuid, async () => {
    outlook(chosen);
    const visibility = visibilityOf(actor, chosen);
    const { system, rolls } = await rollUse(current(), action, chosen, { allowInteractive: visibility !== "blind" });
    const fields = { ...system, ruleset: editionOf(ruleset), actor: actor.uuid, img: current().parent.img ?? "" };
    const isUnseen = visibility !== "public" && isHidden(tokenOf(actor));
    const card = { type: "action", system: fields, title, speaker: speakerFor(actor), rolls: isUnseen ? [] : rolls };
    const message = await postCard<ActionCard>(card, visibility);
    await recordPendingSteps(message);
    return message;
  });
}

/** What an action does to its own user needs nobody's say, unless it was rolled where they cannot see it. */
async function applyToUser(message: ChatMessage.Implementation, actor: Actor.Implementation): Promise<void> {
  await diceLanded(message);
  const row = `${actor.uuid}#action`;
  const isOffered = harmCard(requireId(message))
    ?.harmRows()
    .some(({ id }) => id === row);
  if (isOffered && message.isContentVisible) await attempt(() => actOrRefuse(requireId(message), [row], "full"));
}

/** Uses one of an item's actions. An item that has none makes its own roll. */
export async function useItem(given: ItemModel, givenOptions?: UseOptions): Posted {
  const { action: wanted, ...options } = readOptions(givenOptions);
  if (!given.actions.length) return rollItem(given, options);
  const { parent: item, label } = itemInPlay(given);
  // Every update gives an item a new data model, and it may be deleted while its dialog is open.
  const current = () => {
    const model = itemModel(item.actor?.items.get(requireId(item)));
    if (!model) throw new Refusal("Action.noneLeft", { item: label });
    return model;
  };
  const { parent: actor, ruleset } = ownerOf(current());
  if (!actor.isOwner) throw new Refusal("Roll.notOwner", { name: publicName(actor) });
  await loadSkillList(ruleset);
  const action = await chosenAction(current(), { ...options, action: wanted });
  if (!action) return null;
  requireAffordable(current(), action.cost);

  // A kit's own bonus counts for a check that is made with it.
  const own = item.effects.filter((effect) => action.roll === "check" && isTickBox(effect));
  const aimed = { bonuses: own.map(({ name }) => name), ...options, ...firstAim(actor, action, options) };
  const addition: Addition = async (chosen, evaluation) => ({
    type: "actionCheck",
    ...(await rollUse(current(), action, chosen, evaluation)),
  });
  const message = await (rollOf(current(), action) === "none"
    ? useWithoutRoll(current, action, aimed)
    : makeCheck(actor, (chosen) => planAction(current(), action, chosen), aimed, { item, addition }));
  if (message && action.affects === "self") await applyToUser(message, actor);
  return message;
}

/** Whether a click on the item's name uses an action, and not its own roll. */
export function leadsWithAction(item: ItemModel): boolean {
  return item.actions.length > 0 && (!item.plan || item.actsByOwnRoll);
}
