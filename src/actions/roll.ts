import type { ActorModel } from "../models/actor.ts";
import { withTarget, type CheckOptions } from "../models/check.ts";
import { WeaponModel } from "../models/equipment.ts";
import type { Attack, CardTarget, RolledAttack } from "../models/harm.ts";
import type { ItemModel } from "../models/item.ts";
import { actorModel, ownerOf } from "../models/owner.ts";
import { loadSkillList } from "../models/skill-list.ts";
import { findActor, findDocument, update, uuidsOf } from "../platform/documents.ts";
import { announce, isAllowedBy } from "../platform/hooks.ts";
import { currentVisibility, postCard, speakerFor, visibilityNamed, VISIBILITIES } from "../platform/messages.ts";
import { Refusal, warn } from "../platform/notify.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { t } from "../platform/text.ts";
import { currentTargets, setUpCheck, type CheckSetup, type Planner } from "./check-setup.ts";
import { askAboutCheck } from "./roll-dialog.ts";

type Posted = Promise<ChatMessage.Implementation | null>;

export function rollCheck(actor: ActorModel, key: string, options: CheckOptions = {}): Posted {
  return makeCheck(actor.parent, (chosen) => modelOf(actor.parent).planCheck(key, chosen), options);
}

export async function rollItem(item: ItemModel, options: CheckOptions = {}): Posted {
  const owner = ownerOf(item);
  const isEmpty = item instanceof WeaponModel && item.ammunition.counted && item.ammunition.value === 0;
  const planner: Planner = (chosen) => {
    const plan = item.plan?.(chosen);
    if (!plan) throw new Refusal("Roll.notRollable", { item: item.label });
    return isEmpty ? { ...plan, warnings: [...(plan.warnings ?? []), { code: "noAmmunition" }] } : plan;
  };
  const message = await makeCheck(owner.parent, planner, options, item.parent);
  if (message && isEmpty) warn(t("Roll.empty", { item: item.label }));
  else if (message) await spendAmmunition(item.parent);
  return message;
}

async function spendAmmunition(item: Item.Implementation): Promise<void> {
  const weapon: unknown = item.system;
  // It may have been deleted while the dialog was open.
  if (!(weapon instanceof WeaponModel) || !weapon.ammunition.counted || !findDocument(item.uuid)) return;
  await update(item, { "system.ammunition.value": Math.max(0, weapon.ammunition.value - 1) });
}

/** Every update gives an actor a new data model, so one that was looked up before a dialog may be stale. */
function modelOf(actor: Actor.Implementation): ActorModel {
  const model = actorModel(actor);
  if (!model) throw new Refusal("Roll.notOurs", { name: actor.name });
  return model;
}

async function makeCheck(actor: Actor.Implementation, planner: Planner, given: CheckOptions, item?: object): Posted {
  if (!actor.isOwner) throw new Refusal("Roll.notOwner", { name: actor.name });
  await loadSkillList(modelOf(actor).ruleset);
  const asked = given.visibility ?? currentVisibility();
  const visibility = requireChoice("visibility", visibilityNamed(asked) ?? asked, VISIBILITIES);
  const initial: CheckOptions = { ...given, visibility, targets: uuidsOf(given.targets ?? currentTargets()) };
  if (!isAllowedBy("preCheck", actor, setUpCheck(modelOf(actor), planner, initial).key, initial, item)) return null;

  const options = initial.dialog === false ? initial : await askAboutCheck(modelOf(actor), planner, initial);
  if (!options) return null;
  const message = await rollAndPost(modelOf(actor), setUpCheck(modelOf(actor), planner, options), options);
  if (message) announce("check", actor, message);
  return message;
}

async function rollAndPost(actor: ActorModel, setup: CheckSetup, options: CheckOptions): Posted {
  const { id, rules } = actor.ruleset;
  const { visibility = "public", answers = "" } = options;
  const secret = options.secret === true || setup.secret === true;
  const evaluation = { allowInteractive: visibility !== "blind" };

  // A roll marks its dice by the target number, so it is told only one that everybody may know.
  const roll = rules.Roll.fromCheck(withTarget(rules, setup.check, secret ? null : setup.target));
  await roll.evaluate(evaluation);
  const damage = setup.attack && (await rollDamage(setup.attack, evaluation));
  const defences = await rollDefences(setup.targets);
  const further = await actor.rollExtra?.({ ...setup, target: setup.target ?? undefined }, roll.faces, evaluation);

  const { key, label, img, parts, check, target, warnings = [] } = setup;
  const system = {
    ...{ ruleset: id, actor: actor.parent.uuid, key, label, img, parts, check, target, secret, warnings, answers },
    ladder: setup.ladder ?? [],
    faces: roll.faces,
    attack: damage?.attack ?? null,
    targets: defences.targets,
    extra: { ...setup.extra, ...further?.extra },
  };
  const rolls = [roll, ...(further?.rolls ?? []), ...(damage?.rolls ?? []), ...defences.rolls];
  // A whisper that holds rolls shows to everyone as a placeholder. The card needs only the faces.
  const card = { type: "check", system, title: label, speaker: speakerFor(actor.parent) };
  return postCard({ ...card, rolls: options.unseen && visibility !== "public" ? [] : rolls }, visibility);
}

/** Damage is rolled with the attack, so that regrading a miss as a hit needs no new dice. */
export async function rollDamage(
  attack: Attack,
  evaluation: Roll.Options,
): Promise<{ attack: RolledAttack; rolls: Roll[] }> {
  if (!attack.damage) return { attack: { ...attack, rolled: 0, faces: [] }, rolls: [] };
  const roll = await new Roll(attack.damage.formula).evaluate(evaluation);
  const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => ({ sides: die.faces ?? 0, face: result })));
  return { attack: { ...attack, rolled: roll.total, faces }, rolls: [roll] };
}

export async function rollDefences(targets: CardTarget[]): Promise<{ targets: CardTarget[]; rolls: Roll[] }> {
  const settled: CardTarget[] = [];
  const rolls: Roll[] = [];
  for (const target of targets) {
    const rolled = await actorModel(findActor(target.uuid))?.rollDefence?.(target.defence);
    settled.push({ ...target, defence: rolled?.defence ?? target.defence });
    rolls.push(...(rolled?.rolls ?? []));
  }
  return { targets: settled, rolls };
}
