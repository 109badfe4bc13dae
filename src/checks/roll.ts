import { recordPendingSteps } from "../cards/pending-steps.ts";
import type { ActorModel } from "../characters/actor.ts";
import { actorModel, ownerOf } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { enterInitiative, initiativeDefaults } from "../combat/initiative.ts";
import { withTargetNumber } from "../contract/check-rules.ts";
import type { CheckOptions, CheckPlan, Terms } from "../contract/check.ts";
import { editionOf } from "../contract/registry.ts";
import { requireChoice, requireText } from "../engine/core/problems.ts";
import { readOptions } from "../forms/options.ts";
import { rollDamage } from "../harm/damage.ts";
import { isSingleUse, WeaponModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { rangeOf } from "../map/range.ts";
import { requireId, uuidsOf } from "../platform/documents.ts";
import { announce, isAllowedBy } from "../platform/hooks.ts";
import {
  currentVisibility,
  postCard,
  speakerFor,
  VISIBILITIES,
  visibilityNamed,
  type CardFields,
  type Visibility,
} from "../platform/messages.ts";
import { Refusal, warn } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { t } from "../platform/text.ts";
import { actorInPlay, publicName, tokenOf } from "../platform/tokens.ts";
import { isHidden } from "../table/secrets.ts";
import { roundsIn } from "./ammunition.ts";
import type { CheckCard } from "./check-card.ts";
import { setUpCheck, type CheckSetup, type Planner } from "./check-setup.ts";
import { currentTargets, rollDefences } from "./defenders.ts";
import { askAboutCheck } from "./roll-dialog.ts";

export type Posted = Promise<ChatMessage.Implementation | null>;

/** One actor's answers and actions take turns, so that a second click finds what the first has posted or spent. */
export const checksInTurn = new Queue();

export async function rollCheck({ parent }: ActorModel, key: string, given?: CheckOptions, terms?: Terms): Posted {
  requireText("key", key);
  const options = readOptions(given);
  // An answer comes from the very actor that was called on.
  const actor = terms || options.answers ? parent : actorInPlay(parent);
  const defaults = key === "initiative" ? initiativeDefaults(actor) : {};
  return makeCheck(actor, (chosen) => modelOf(actor).planCheck(key, chosen), { ...defaults, ...options }, { terms });
}

/** The same item on the token that its owner rolls as. */
export function itemInPlay(item: ItemModel): ItemModel {
  return itemModel(actorInPlay(ownerOf(item).parent).items.get(item.parent.id ?? "")) ?? item;
}

/** The roll that an item makes by itself. */
export function planItem(item: ItemModel, options: CheckOptions): CheckPlan {
  const plan = item.plan?.(options);
  if (!plan) throw new Refusal("Roll.notRollable", { item: item.label });
  const rounds = roundsIn(item);
  return {
    ...plan,
    attack: plan.attack && {
      isRanged: item.isRanged,
      weaponClass: item instanceof WeaponModel ? item.houseClass || undefined : undefined,
      range: item.attackRange && rangeOf(item.attackRange),
      ...plan.attack,
    },
    warnings: [
      ...(plan.warnings ?? []),
      ...(rounds === 0 ? [{ code: isSingleUse(item) ? "noneLeft" : "noAmmunition" }] : []),
    ],
    ammunition: rounds ? requireId(item.parent) : undefined,
  };
}

export async function rollItem(chosenItem: ItemModel, given?: CheckOptions): Posted {
  const options = readOptions(given);
  const item = itemInPlay(chosenItem);
  const owner = ownerOf(item);

  const planner: Planner = (chosen) => planItem(item, chosen);
  const message = await makeCheck(owner.parent, planner, options, { item: item.parent });
  if (message && roundsIn(item) === 0 && !isSingleUse(item)) warn(t("Roll.empty", { item: item.label }));
  return message;
}

/** Every update gives an actor a new data model, so one that was looked up before a dialog may be stale. */
export function modelOf(actor: Actor.Implementation): ActorModel {
  const model = actorModel(actor);
  if (!model) throw new Refusal("Roll.notOurs", { name: actor.name });
  return model;
}

/** A hidden token's roll is the GM's unless they say otherwise. An answer must reach the GM. */
export function visibilityOf(actor: Actor.Implementation, { visibility, answers }: CheckOptions): Visibility {
  const usual = currentVisibility();
  const asked = visibility ?? (usual === "public" && isHidden(tokenOf(actor)) ? "gm" : usual);
  const chosen = requireChoice("visibility", visibilityNamed(asked) ?? asked, VISIBILITIES);
  return answers && chosen === "self" ? "gm" : chosen;
}

/** Rolls whatever else goes on a check's card, and gives the card's type and its further fields. */
export type Addition = (
  options: CheckOptions,
  evaluation: Roll.Options,
) => Promise<{ type: string; system: object; rolls: Roll[] }>;

export async function makeCheck(
  actor: Actor.Implementation,
  planner: Planner,
  given: CheckOptions,
  { item, terms, addition }: { item?: object; terms?: Terms; addition?: Addition },
): Posted {
  if (!actor.isOwner) throw new Refusal("Roll.notOwner", { name: publicName(actor) });
  await loadSkillList(modelOf(actor).ruleset);
  const initial: CheckOptions = { unseen: isHidden(tokenOf(actor)), ...given, ...terms?.() };
  initial.visibility = visibilityOf(actor, initial);
  initial.targets = uuidsOf(initial.targets ?? currentTargets());
  if (!isAllowedBy("preCheck", actor, setUpCheck(modelOf(actor), planner, initial).key, initial, item)) return null;

  const chosen = initial.dialog === false ? initial : await askAboutCheck(modelOf(actor), planner, initial, terms);
  if (!chosen) return null;
  const roll = async () => {
    const options = readOptions({ ...chosen, ...terms?.() });
    const posted = await rollAndPost(modelOf(actor), setUpCheck(modelOf(actor), planner, options), options, addition);
    await recordPendingSteps(posted);
    return posted;
  };
  const message = await ((terms ?? addition) ? checksInTurn.run(actor.uuid, roll) : roll());
  if (message) announce("check", actor, message);
  return message;
}

async function rollAndPost(actor: ActorModel, setup: CheckSetup, options: CheckOptions, addition?: Addition): Posted {
  const { rules } = actor.ruleset;
  setup.outlook?.();
  const { visibility = "public", answers = "" } = options;
  const secret = options.secret === true || setup.secret === true;
  const evaluation = { allowInteractive: visibility !== "blind" };

  // A roll marks its dice by the target number, so it is told only one that everybody may know.
  const roll = rules.Roll.fromCheck(withTargetNumber(rules, setup.check, secret ? null : setup.target));
  await roll.evaluate(evaluation);
  const damage = setup.attack && (await rollDamage(setup.attack, evaluation));
  const defences = await rollDefences(setup.targets);
  const further = await actor.rollExtra?.({ ...setup, target: setup.target ?? undefined }, roll.faces, evaluation);

  const added = await addition?.(options, evaluation);

  const { key, label, img, parts, check, target, warnings = [] } = setup;
  const system: CardFields<CheckCard> = {
    ruleset: editionOf(actor.ruleset),
    actor: actor.parent.uuid,
    key,
    label,
    img,
    parts,
    check,
    target,
    secret,
    warnings,
    answers,
    wording: setup.wording,
    ladder: [...(setup.ladder ?? [])],
    ammunition: setup.ammunition ?? "",
    faces: roll.faces,
    attack: damage?.attack ?? null,
    targets: defences.targets,
    extra: { ...setup.extra, ...further?.extra },
    ...added?.system,
  };
  const rolls = [roll, ...(further?.rolls ?? []), ...(damage?.rolls ?? []), ...defences.rolls, ...(added?.rolls ?? [])];
  // A whisper that holds rolls shows to everyone as a placeholder. The card needs only the faces.
  const card = { type: added?.type ?? "check", system, title: label, speaker: speakerFor(actor.parent) };
  const message = await postCard<CheckCard>(
    { ...card, rolls: options.unseen && visibility !== "public" ? [] : rolls },
    visibility,
  );
  if (message && key === "initiative" && !options.opposed) await enterInitiative(actor, setup, roll.faces);
  return message;
}
