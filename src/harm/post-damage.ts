import { damageDealt } from "../engine/core/damage.ts";
import { readDamageLink } from "../engine/core/links.ts";
import { optionalBoolean, requireText } from "../engine/core/problems.ts";
import { readOptions } from "../forms/options.ts";
import type { Someone } from "../platform/documents.ts";
import { type CardFields, currentVisibility, postCard } from "../platform/messages.ts";
import { type DamageCard, damageLabel } from "./damage-card.ts";
import { aimedAt } from "./damage-targets.ts";
import { rollDamage } from "./damage.ts";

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
  const system: CardFields<DamageCard> = { label, formula, kind, healing, total, faces: attack.faces, targets };
  return postCard<DamageCard>({ type: "damage", system, title, alias: game.user.name, rolls }, visibility);
}
