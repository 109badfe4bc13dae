import { actorModel } from "../characters/owner.ts";
import type { RolledAttack } from "../contract/attack.ts";
import type { GivenEffect, Harm } from "../contract/harm.ts";
import { scaleDamage } from "../engine/core/damage.ts";
import { withoutZeros } from "../engine/core/parts.ts";
import { damageTotal, lessReduction } from "../harm/damage.ts";
import { harmableModel } from "../harm/harmable.ts";
import { plainHarmTo } from "../harm/pools.ts";
import type { Action } from "../items/action-fields.ts";
import { findActor } from "../platform/documents.ts";
import { durationData } from "../platform/durations.ts";
import { ADD_MODE, alwaysShown } from "../platform/effects.ts";
import { t } from "../platform/text.ts";
import { effectText, hasEffect } from "./action-wording.ts";
import type { Affected } from "./affected.ts";

/** What a card keeps of an action, so that it reads the same after the item has changed or gone. */
export interface Use {
  /** The item's id, key and name. */
  item: string;
  key: string;
  itemName: string;
  action: Action;
  /** The damage or healing as it was rolled. */
  rolled: RolledAttack;
  /** The uuids of the tokens in its area that its user could not see. */
  unseen?: string[];
}

export interface SaveRulings {
  /** What the GM has said in place of the dice, by `fingerprint` of the uuid. */
  saved?: Record<string, boolean>;
  revision?: number;
}

export function useName({ action, itemName }: Pick<Use, "action" | "itemName">): string {
  return action.name && action.name !== itemName
    ? t("Action.ofItem", { action: action.name, item: itemName })
    : itemName;
}

function effectOf(use: Use, img: string, user: string): GivenEffect {
  const { effect, name } = use.action;
  const { condition, key, amount, length, units } = effect;
  const data = {
    name: name && key ? useName(use) : use.itemName,
    img: CONFIG.statusEffects.find(({ id }) => id === condition)?.img ?? img,
    statuses: condition ? [condition] : [],
    changes: key && amount ? [{ key, mode: ADD_MODE, value: String(amount) }] : [],
    duration: units === "none" ? {} : durationData(length, units),
    ...alwaysShown(),
  };
  return { source: `${use.key || use.itemName} ${name}`, text: effectText(effect, actorModel(findActor(user))), data };
}

function harmOf({ action: { harm }, rolled }: Use, { uuid, reduction = [] }: Affected, hasSaved: boolean): Harm {
  if (harm.kind === "none") return { amount: 0, parts: [] };
  const total = Math.max(0, damageTotal(rolled));
  const share = hasSaved ? scaleDamage(total, "half") : total;
  const dealt = [{ key: "damage", value: total }, ...withoutZeros([{ key: "saved", value: share - total }])];
  const plain = harm.kind === "healing" ? { amount: -share, parts: [] } : lessReduction(dealt, reduction);
  return plainHarmTo(harmableModel(findActor(uuid)), plain, harm.type);
}

/** What an action that has come about does to one of those it reaches. Null if their save spares them all of it. */
export function outcomeFor(
  card: { use: Use; img: string; actor: string },
  affected: Affected,
  hasSaved: boolean,
): Harm | null {
  const { action } = card.use;
  const isHarmless = action.harm.kind === "none";
  if (hasSaved ? isHarmless || action.save.result === "none" : isHarmless && !hasEffect(action)) return null;
  const effect = !hasSaved && hasEffect(action) ? effectOf(card.use, card.img, card.actor) : undefined;
  return { ...harmOf(card.use, affected, hasSaved), effect };
}
