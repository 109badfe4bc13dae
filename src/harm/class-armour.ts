import { additionsOf } from "../contract/additions.ts";
import type { Attack, Defence } from "../contract/attack.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import { ArmourModel } from "../items/equipment.ts";
import type { HarmableModel } from "./harmable.ts";

/** A defence against an attack. Armour that has a figure for the weapon's class counts with that, in place of its usual one. */
export function defenceMeeting(defender: HarmableModel, attack: Attack, attacker: string): Defence {
  const defence = defender.defenceAgainst(attack, attacker);
  const { ruleset } = defender;
  const { weaponClass = "" } = attack;
  if (!additionsOf(ruleset).weaponClasses.some(({ key }) => key === weaponClass)) return defence;

  const worn = defender.itemsOf(ArmourModel).filter(({ isInUse }) => isInUse);
  const rated = worn.flatMap(({ label, against }) =>
    typeof against[weaponClass] === "number" ? { key: "armour", name: label, value: against[weaponClass] } : [],
  );
  const [best] = rated.sort((a, b) => b.value - a.value);
  if (!best) return defence;

  // Armour that has no figure for the class may still be the best.
  const isUsual = ({ key, name }: Part) => key === "armour" && !!name && !rated.some((each) => each.name === name);
  const replaced = (parts: Part[] = []) =>
    totalOf(parts.filter(isUsual)) > best.value
      ? parts
      : [...parts.filter(({ key }) => key !== "armour"), ...withoutZeros([best])];
  if (!ruleset.rules.armourRaisesDefence) return { ...defence, reduction: replaced(defence.reduction) };
  return { ...defence, parts: replaced(defence.parts), target: totalOf(replaced(defence.parts)) };
}
