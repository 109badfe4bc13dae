import {
  personOf,
  requireRuleset,
  rollersOf,
  selectedPeople,
  targetedPeople,
  type Person,
} from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { MODIFIER_RANGE, setUpCheck } from "../checks/check-setup.ts";
import { modelOf, visibilityOf, type Addition, type Posted } from "../checks/roll.ts";
import type { CheckOptions } from "../contract/check.ts";
import { warningTexts } from "../contract/names.ts";
import { editionOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { optionalInteger } from "../engine/core/problems.ts";
import { squash } from "../engine/core/spelling.ts";
import { choicesOf, numberIn, textIn, type Control, type FormValues } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import { disablingStatuses } from "../harm/cannot-act.ts";
import { findActor, type Someone } from "../platform/documents.ts";
import { postCard } from "../platform/messages.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { percent, t, term } from "../platform/text.ts";
import { distinct } from "../table/mentions.ts";
import { attacksOf, attackWith, exchangeOf, mostHarmful, readyAttacks } from "./offence.ts";
import { sidesOfCombat } from "./sides.ts";
import type { SquadCard } from "./squad-card.ts";

export interface SquadOptions {
  /** The selected tokens, if left out. */
  attackers?: Someone | Iterable<Someone>;
  /** They are shared out among the attackers in turn. */
  targets?: Someone | Iterable<Someone>;
  /** The name of a weapon. Whoever lacks it uses their best. */
  weapon?: string;
  modifier?: number;
  dialog?: boolean;
}

/** The other side of the combat. */
function foesOf({ uuid }: Person): Person[] {
  const sides = (game.combat ? sidesOfCombat(game.combat) : []).map((side) => side.map((each) => personOf(each.uuid)));
  return sides.filter((side) => !side.some((each) => each.uuid === uuid)).flat();
}

function reaches({ model }: Person, { givenAs }: Person): boolean {
  return readyAttacks(model).some(({ planner }) =>
    setUpCheck(model, planner, { targets: [givenAs] }).targets.some(({ position }) => !position?.isBeyond),
  );
}

/** The tokens that the GM has targeted, or else its foes who still stand. Those within its reach, if any are. */
function likelyTargets(attacker: Person, targeted: readonly Person[]): readonly Person[] {
  const likely = targeted.length ? targeted : foesOf(attacker).filter(({ model }) => !disablingStatuses(model).length);
  const near = likely.filter((target) => reaches(attacker, target));
  return near.length ? near : likely;
}

/** The attack that does most to this target, of those that reach it. */
function bestAttack({ model: { parent }, name }: Person, options: CheckOptions, weapon: string) {
  const actor = modelOf(parent);
  const named = attacksOf(actor).filter(({ label }) => weapon && squash(label) === squash(weapon));
  const rated = (named.length ? named : readyAttacks(actor)).flatMap(({ id, label, planner }) => {
    const setup = setUpCheck(actor, planner, options);
    return setup.targets.map((target) => ({ id, label, setup, target, ...exchangeOf(actor.ruleset, setup, target) }));
  });
  const best = mostHarmful(rated.filter(({ target }) => !target.position?.isBeyond)) ?? mostHarmful(rated);
  if (!best) throw new Refusal("Forecast.noAttack", { name });
  return best;
}

function ordersIn(attackers: readonly Person[], values: FormValues) {
  return attackers.flatMap((attacker, place) => {
    // A token may be deleted while the dialog is open.
    const target = findActor(attacker.givenAs) && textIn(values, `target${place}`);
    if (!target) return [];
    const options = { targets: [target], modifier: optionalInteger("modifier", values.modifier), dialog: false };
    return { attacker, options, attack: bestAttack(attacker, options, textIn(values, "weapon")) };
  });
}

function controls(
  ruleset: Ruleset,
  attackers: readonly Person[],
  targets: readonly Person[],
  values: FormValues,
): Control[] {
  const choices = [
    ...targets.map(({ givenAs, name }) => ({ value: givenAs, label: name })),
    { value: "", label: t("Squad.holds") },
  ];
  const names = new Set(attackers.flatMap(({ model }) => attacksOf(model).map(({ label }) => label)));
  const weapons = [{ value: "", label: t("Squad.best") }, ...choicesOf([...names], String)];
  return [
    ...attackers.map(({ name: label }, place): Control => {
      const name = `target${place}`;
      return { kind: "select", name, label, value: textIn(values, name), choices };
    }),
    { kind: "select", name: "weapon", label: t("Npc.weapon"), value: textIn(values, "weapon"), choices: weapons },
    {
      kind: "number",
      name: "modifier",
      label: term(ruleset.id, "Dialog.modifier"),
      value: numberIn(values, "modifier", 0),
      optional: true,
      ...MODIFIER_RANGE,
    },
  ];
}

function preview({ id }: Ruleset, orders: ReturnType<typeof ordersIn>): FormPreview {
  return {
    blocks: !orders.length,
    lines: orders.map(({ attacker: { name }, attack: { label, hits, target } }) =>
      t("Squad.order", { name, weapon: label, target: target.name, chance: percent(hits) }),
    ),
    warnings: orders.flatMap(({ attacker: { name }, attack: { setup, target } }) =>
      [
        ...warningTexts(id, setup.warnings),
        ...(target.position?.isBeyond ? [t("Map.isBeyond", { name: target.name })] : []),
      ].map((text) => t("Npc.warning", { name, text })),
    ),
  };
}

async function post(ruleset: Ruleset, orders: ReturnType<typeof ordersIn>): Posted {
  if (!orders.length) throw new Refusal("Squad.noTargets");
  const visibilities = orders.map(({ attacker }) => visibilityOf(attacker.model.parent, {}));
  const visibility = visibilities.includes("public") ? "public" : (visibilities[0] ?? "gm");
  const card = {
    type: "squad",
    system: { ruleset: editionOf(ruleset) },
    title: t("Squad.title"),
    alias: game.user.name,
  };
  const message = await postCard<SquadCard>(card, visibility);
  if (!message) return null;
  const addition: Addition = () => Promise.resolve({ type: "check", system: { partOf: message.id }, rolls: [] });
  for (const { attacker, attack, options } of orders)
    await attempt(() => attackWith(attacker.model, attack.id, options, addition), ruleset.id);
  return message;
}

/** Several actors attack on one card. Resolves to it, or to null if cancelled. */
export async function squadAttack(given?: SquadOptions): Posted {
  if (!game.user.isGM) throw new Refusal("Forecast.gmOnly");
  const { attackers: named, targets: aimedAt, dialog, ...options } = readOptions(given);
  const attackers = named ? rollersOf(named) : selectedPeople();
  const ruleset = attackers[0]?.model.ruleset;
  if (!ruleset) throw new Refusal("Squad.nobody");
  for (const attacker of attackers) requireRuleset(attacker, ruleset);
  await loadSkillList(ruleset);

  const targeted = targetedPeople().filter(({ uuid }) => !attackers.some((attacker) => attacker.uuid === uuid));
  const all = aimedAt ? rollersOf(aimedAt) : distinct([...targeted, ...attackers.flatMap(foesOf)]);
  if (!all.length) throw new Refusal("Squad.noTargets");
  const chosen: (Person | undefined)[] = [];
  const attacksOn = ({ uuid }: Person) => chosen.filter((each) => each?.uuid === uuid).length;
  const shares = attackers.map((attacker, place) => {
    const likely = readyAttacks(attacker.model).length ? (aimedAt ? all : likelyTargets(attacker, targeted)) : [];
    const [target] = likely.toSorted((a, b) => attacksOn(a) - attacksOn(b));
    chosen.push(target);
    return [`target${place}`, all.find(({ uuid }) => uuid === target?.uuid)?.givenAs ?? ""] as const;
  });
  const first = { ...options, ...Object.fromEntries(shares) };
  const values =
    dialog === false
      ? first
      : await ask({
          title: t("Squad.title"),
          rulesetId: ruleset.id,
          width: 460,
          confirm: { label: t("Dialog.roll"), icon: "fa-dice-d20" },
          values: first,
          controls: (entered) => controls(ruleset, attackers, all, entered),
          preview: (entered) => preview(ruleset, ordersIn(attackers, entered)),
        });
  return values && post(ruleset, ordersIn(attackers, values));
}
