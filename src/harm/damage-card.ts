import type { RolledAttack } from "../contract/attack.ts";
import type { HarmRow } from "../contract/harm.ts";
import { readDamageLink } from "../engine/core/links.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, update } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { count, list, snapshot, text, toggle } from "../platform/fields.ts";
import { fingerprint } from "../platform/ids.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { canSeeNumbersOf, canSeePerson } from "../table/secrets.ts";
import { aimedAt, askWhom, type DamageTarget } from "./damage-targets.ts";
import { lessReduction } from "./damage.ts";
import { HarmCard } from "./harm-card.ts";
import { harmText, harmView } from "./harm-view.ts";
import { harmableModel } from "./harmable.ts";
import { plainHarmTo } from "./pools.ts";

/** Damage or healing that comes with no attack. */
export class DamageCard extends withFields(HarmCard, () => ({
  label: text(),
  formula: text(),
  kind: text(),
  healing: toggle(),
  total: count(0, 999_999),
  faces: list(snapshot<RolledAttack["faces"][number]>()),
  targets: list(snapshot<DamageTarget>()),
  /** Keyed, so that Foundry merges those whom two users add at the same moment. */
  addedTargets: snapshot<Record<string, DamageTarget & { place: number }>>(),
})) {
  protected get template(): string {
    return "chat/damage";
  }

  get #targets(): DamageTarget[] {
    const added = Object.values(this.addedTargets).sort((a, b) => a.place - b.place || (a.uuid < b.uuid ? -1 : 1));
    return [...this.targets, ...added];
  }

  override sources(): string[] {
    return this.#targets.flatMap(({ uuid, hiddenToken }) => [uuid, hiddenToken ?? uuid]);
  }

  override harmRows(): HarmRow[] {
    const whole = { amount: this.healing ? -this.total : this.total, parts: [] };
    return this.#targets.map(({ uuid, name, reduction }) => {
      const harm = reduction?.length ? lessReduction([{ key: "damage", value: this.total }], reduction) : whole;
      return { id: uuid, uuid, name, harm: plainHarmTo(harmableModel(findActor(uuid)), harm, this.kind) };
    });
  }

  protected override rowViews(ids: ReadonlySet<string>) {
    return this.harmRows().flatMap((row) => (ids.has(row.id) ? [harmView(this, row)] : []));
  }

  #rows() {
    const targets = this.#targets;
    return this.harmRows().flatMap((row, index) => {
      const target = targets[index];
      if (!target || !canSeePerson(target)) return [];
      const isNoted = target.hasIdleArmour && canSeeNumbersOf({ npc: !findActor(row.uuid)?.hasPlayerOwner });
      return { name: row.name, note: isNoted ? t("Damage.noArmour") : "", harm: harmView(this, row) };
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
    const isNew = ({ uuid }: DamageTarget) => !this.#targets.some((target) => target.uuid === uuid);
    const aimed = aimedAt(this).filter(isNew);
    const added = aimed.length ? aimed : aimedAt(this, await askWhom(this.#targets));
    if (!added.length) return;
    if (!game.messages.has(this.parent.id ?? "")) throw new Refusal("Apply.cardGone");
    const first = this.#targets.length;
    const keyed = added.map(
      (target, index) => [fingerprint(target.uuid), { ...target, place: first + index }] as const,
    );
    await update(this.parent, { "system.addedTargets": Object.fromEntries(keyed) });
  }

  protected override handlers(): Handlers {
    return { ...super.handlers(), addTargets: () => this.#addTargets() };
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

export function damageLabel(text: string, healing: boolean): string {
  return plainLabel({ ...readDamageLink(text), healing });
}

function plainLabel({ formula, kind, healing }: { formula: string; kind: string; healing: boolean }): string {
  return t(`Damage.${healing ? "heal" : "deal"}`, { amount: `${formula} ${kind}`.trim() });
}
