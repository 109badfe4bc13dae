import { type Part, withoutZeros } from "../engine/core/parts.ts";
import type { Control } from "../forms/controls.ts";
import { itemModel } from "../items/item.ts";
import type { Effect } from "../platform/effects.ts";
import { hasText, signed, t } from "../platform/text.ts";
import { BONUS_PREFIX, isTickBox } from "./effect-changes.ts";
import { hasRunOut } from "./effect-time.ts";
import { changesTo, hasShare, partOf } from "./named-changes.ts";

/** Ticking it is the choice to use it, so its item need only be carried. */
function isAtHand(effect: Effect): boolean {
  const isUsedUp = effect.parent instanceof Item && itemModel(effect.parent)?.stackSize === 0;
  return isTickBox(effect) && !effect.disabled && !hasRunOut(effect) && !isUsedUp;
}

/** The bonuses that one roll may take if the user ticks them. Effects of one name share a box. */
export class TickBoxes {
  readonly #actor: Actor.Implementation;
  readonly #effects: Effect[];
  readonly #ticked: string[];
  readonly #offered = new Map<string, Set<string>>();

  /** `ticked` holds names, in any letter case. */
  constructor(actor: Actor.Implementation, ticked: readonly string[]) {
    this.#actor = actor;
    this.#effects = [...actor.allApplicableEffects()].filter(isAtHand);
    this.#ticked = ticked.map((name) => name.trim().toLowerCase());
  }

  #isTicked(name: string): boolean {
    return this.#ticked.includes(name.trim().toLowerCase());
  }

  /** What the ticked ones add to a bonus of the actor or, given a weapon's effects, of that weapon. */
  partsFor(key: string, ofWeapon?: Effect[]): Part[] {
    const changes = changesTo(ofWeapon ? "weapon" : "actor", this.#actor, ofWeapon?.filter(isAtHand) ?? this.#effects);
    const parts = withoutZeros(changes.filter((change) => change.key === key && hasShare(change)).map(partOf));
    return this.offer(parts, key.slice(BONUS_PREFIX.length));
  }

  /** Gives each part a box, and returns those that are ticked. `aim` is what they add to. */
  offer(parts: readonly Part[], aim: string): Part[] {
    for (const { name = "", value } of parts) {
      const words = `Bonus.Adds.${aim}`;
      const amount = hasText(words) ? t(words, { amount: signed(value) }) : signed(value);
      this.#offered.set(name, (this.#offered.get(name) ?? new Set<string>()).add(amount));
    }
    return parts.filter(({ name = "" }) => this.#isTicked(name));
  }

  /** For the roll dialog, once the roll has been planned. */
  get controls(): Control[] {
    const choices = Array.from(this.#offered, ([name, amounts]) => ({
      value: name,
      label: `${name} ${[...amounts].join(", ")}`,
    }));
    const value = [...this.#offered.keys()].filter((name) => this.#isTicked(name));
    return choices.length ? [{ kind: "multi", name: "bonuses", label: t("Bonus.tickBoxes"), value, choices }] : [];
  }
}
