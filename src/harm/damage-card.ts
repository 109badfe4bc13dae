import { type CardHandlers, CardModel } from "../cards/card.ts";
import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { distinct, mentionOf, personOf, playedPeople, targetedPeople } from "../characters/people.ts";
import { readOptions } from "../checks/check-setup.ts";
import { rollDamage } from "../checks/roll.ts";
import { type HarmRow, lessReduction, type RolledAttack, type Source } from "../contract/attack.ts";
import { armourStops, damageDealt } from "../engine/core/damage.ts";
import { readDamageLink } from "../engine/core/links.ts";
import { type Part, withoutZeros } from "../engine/core/parts.ts";
import { optionalBoolean, requireText } from "../engine/core/problems.ts";
import { ArmourModel } from "../items/equipment.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, type Someone, update, uuidsOf } from "../platform/documents.ts";
import { count, list, snapshot, text, toggle } from "../platform/fields.ts";
import { currentVisibility, postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { canSeeNumbersOf, canSeePerson, type Named } from "../table/secrets.ts";
import { harmHandlers } from "./harm-buttons.ts";
import { harmText, harmView } from "./harm-view.ts";

interface DamageTarget extends Source, Named {
  /** What their armour took off when they were added, as positive numbers. */
  reduction?: Part[];
  /** They wore armour that does nothing against this damage. */
  hasIdleArmour?: boolean;
}

/** Damage or healing that comes with no attack. */
export class DamageCard extends withFields(CardModel, () => ({
  label: text(),
  formula: text(),
  kind: text(),
  healing: toggle(),
  total: count(0, 999_999),
  faces: list(snapshot<RolledAttack["faces"][number]>()),
  targets: list(snapshot<DamageTarget>()),
})) {
  protected get template(): string {
    return "chat/damage";
  }

  override sources(): string[] {
    return this.targets.flatMap(({ uuid, hiddenToken }) => [uuid, hiddenToken ?? uuid]);
  }

  override harmRows(): HarmRow[] {
    const whole = { amount: this.healing ? -this.total : this.total, parts: [] };
    return this.targets.map(({ uuid, name, reduction }) => {
      const harm = reduction?.length ? lessReduction([{ key: "damage", value: this.total }], reduction) : whole;
      return { id: uuid, uuid, name, harm: actorModel(findActor(uuid))?.ruleset.plainHarm?.(harm, this.kind) ?? harm };
    });
  }

  protected override rowViews(ids: ReadonlySet<string>) {
    return this.harmRows().flatMap((row) => (ids.has(row.id) ? [harmView(this, row, rulesetOf(row))] : []));
  }

  #rows() {
    return this.harmRows().flatMap((row, index) => {
      const target = this.targets[index];
      if (!target || !canSeePerson(target)) return [];
      const isNoted = target.hasIdleArmour && canSeeNumbersOf({ npc: !findActor(row.uuid)?.hasPlayerOwner });
      return { name: row.name, note: isNoted ? t("Damage.noArmour") : "", harm: harmView(this, row, rulesetOf(row)) };
    });
  }

  protected context() {
    const { label, formula, healing, total, faces } = this;
    return {
      label: label || plainLabel(this),
      formula,
      healing,
      dice: faces,
      title: t(healing ? "Damage.heal" : "Damage.deal", { amount: total }),
      rows: this.#rows(),
      mayAdd: this.parent.isAuthor || game.user.isGM,
    };
  }

  async #addTargets(): Promise<void> {
    const added = aimedAt(this).filter(({ uuid }) => !this.targets.some((target) => target.uuid === uuid));
    if (!added.length) throw new Refusal("Damage.nobodyNew");
    await update(this.parent, { "system.targets": [...this.targets, ...added] });
  }

  protected override handlers(): CardHandlers {
    return { ...super.handlers(), ...harmHandlers(this), addTargets: () => this.#addTargets() };
  }

  toText(): string {
    const { title, label, formula, dice, rows } = this.context();
    const rolled = dice.length
      ? t("Card.diceText", { dice: dice.map(({ face }) => face).join(", ") })
      : t("Card.noDice");
    const lines = rows.map(({ name, harm }) => [name, harmText(harm)].filter(Boolean).join(": "));
    return [`${title}: ${label}`, `${rolled} (${formula})`, ...lines].join("\n");
  }
}

function rulesetOf({ uuid }: Source): string {
  return actorModel(findActor(uuid))?.ruleset.id ?? "";
}

/** Armour counts as it would against a weapon. */
function armourOf(actor: ActorModel, kind: string): Pick<DamageTarget, "reduction" | "hasIdleArmour"> {
  const reduction = armourStops(kind) ? withoutZeros(actor.ruleset.rules.plainReduction?.(actor, kind) ?? []) : [];
  if (reduction.length) return { reduction };
  return { hasIdleArmour: actor.itemsOf(ArmourModel).some(({ isInUse }) => isInUse) };
}

/** Those given, or else the user's targets or, with none, whoever they are playing. */
function aimedAt(
  { healing, kind }: { healing: boolean; kind: string },
  given?: DamageOptions["targets"],
): DamageTarget[] {
  const isGiven = given !== undefined && given !== null;
  const targeted = isGiven ? distinct(uuidsOf(given).map(personOf)) : targetedPeople();
  return (isGiven || targeted.length ? targeted : playedPeople()).map((person) => ({
    ...mentionOf(person),
    ...(!healing && armourOf(person.model, kind)),
  }));
}

export function damageLabel(text: string, healing: boolean): string {
  return plainLabel({ ...readDamageLink(text), healing });
}

function plainLabel({ formula, kind, healing }: { formula: string; kind: string; healing: boolean }): string {
  return t(`Damage.${healing ? "heal" : "deal"}`, { amount: `${formula} ${kind}`.trim() });
}

interface DamageOptions {
  healing?: boolean;
  label?: string;
  targets?: Someone | Iterable<Someone>;
}

/** Rolls a formula such as `2d6 + 1 fire`, and posts a card from which it can be applied. */
export async function postDamage(text: string | number, given?: DamageOptions) {
  const options = readOptions(given);
  const typed = typeof text === "number" ? String(text) : requireText("formula", text);
  const healing = optionalBoolean("healing", options.healing) ?? false;
  const label = requireText("label", options.label ?? "");
  const { formula, kind } = readDamageLink(typed);
  const visibility = currentVisibility();
  const targets = aimedAt({ healing, kind }, options.targets);
  const evaluation = { allowInteractive: visibility !== "blind" };
  const { attack, rolls } = await rollDamage({ profile: {}, damage: { formula, parts: [] } }, evaluation);
  const title = label || damageLabel(typed, healing);
  const total = damageDealt(attack.rolled, 0, 0);
  const system = { label, formula, kind, healing, total, faces: attack.faces, targets };
  return postCard({ type: "damage", system, title, alias: game.user.name, rolls }, visibility);
}
