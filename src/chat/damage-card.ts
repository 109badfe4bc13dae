import { distinct, personOf, playedPeople, targetedPeople } from "../actions/people.ts";
import { rollDamage } from "../actions/roll.ts";
import { damageDealt } from "../engine/core/damage.ts";
import { readDamageLink } from "../engine/core/links.ts";
import { CardModel, type CardHandlers } from "../models/card.ts";
import type { HarmRow, RolledAttack, Source } from "../models/harm.ts";
import { actorModel } from "../models/owner.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, update, uuidsOf, type Someone } from "../platform/documents.ts";
import { count, list, snapshot, text, toggle } from "../platform/fields.ts";
import { currentVisibility, postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { harmHandlers, harmText, harmView } from "./harm-view.ts";

/** Damage or healing that comes with no attack, so no armour is taken off. */
export class DamageCard extends withFields(CardModel, () => ({
  label: text(),
  formula: text(),
  kind: text(),
  healing: toggle(),
  total: count(0, 999_999),
  faces: list(snapshot<RolledAttack["faces"][number]>()),
  targets: list(snapshot<Source>()),
})) {
  protected get template(): string {
    return "chat/damage";
  }

  override sources(): string[] {
    return this.targets.map(({ uuid }) => uuid);
  }

  override harmRows(): HarmRow[] {
    const harm = { amount: this.healing ? -this.total : this.total, parts: [] };
    return this.targets.map(({ uuid, name }) => {
      return { id: uuid, uuid, name, harm: actorModel(findActor(uuid))?.ruleset.plainHarm?.(harm, this.kind) ?? harm };
    });
  }

  protected context() {
    const { label, formula, healing, total, faces } = this;
    return {
      label,
      formula,
      healing,
      dice: faces,
      title: t(healing ? "Damage.heal" : "Damage.deal", { amount: total }),
      rows: this.harmRows().map((row) => ({ name: row.name, harm: harmView(this, row, "") })),
      mayAdd: this.parent.isAuthor || game.user.isGM,
    };
  }

  async #addTargets(): Promise<void> {
    const added = aimedAt().filter(({ uuid }) => !this.targets.some((target) => target.uuid === uuid));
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

/** Those given, or else the user's targets or, with none, whoever they are playing. */
function aimedAt(given?: Iterable<Someone>): Source[] {
  const targeted = given ? distinct(uuidsOf(given).map(personOf)) : targetedPeople();
  return (given || targeted.length ? targeted : playedPeople()).map(({ uuid, name }) => ({ uuid, name }));
}

export function damageLabel(text: string, healing: boolean): string {
  const { formula, kind } = readDamageLink(text);
  return t(`Damage.${healing ? "heal" : "deal"}`, { amount: `${formula} ${kind}`.trim() });
}

interface DamageOptions {
  healing?: boolean;
  label?: string;
  targets?: Iterable<Someone>;
}

/** Rolls a formula such as `2d6 + 1 fire`, and posts a card from which it can be applied. */
export async function postDamage(text: string, { healing = false, label = "", ...options }: DamageOptions = {}) {
  const { formula, kind } = readDamageLink(text);
  const visibility = currentVisibility();
  const targets = aimedAt(options.targets);
  const evaluation = { allowInteractive: visibility !== "blind" };
  const { attack, rolls } = await rollDamage({ profile: {}, damage: { formula, parts: [] } }, evaluation);
  const title = label || damageLabel(text, healing);
  const total = damageDealt(attack.rolled, 0, 0);
  const system = { label: title, formula, kind, healing, total, faces: attack.faces, targets };
  return postCard({ type: "damage", system, title, alias: game.user.name, rolls }, visibility);
}
