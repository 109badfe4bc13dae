import type { D20Check } from "../engine/core/d20.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { choicesOf, type Control } from "../forms/controls.ts";
import { t } from "../platform/text.ts";
import type { CheckOptions } from "./check.ts";

/** Stands for the dice among the numbers that may be taken. */
const ROLL = 0;

/** A d20 check may take a number in place of its dice: the one chosen, and the control that chooses it. */
export function takeChoice(takes: readonly NonNullable<D20Check["take"]>[], options: CheckOptions<"take">) {
  const take = options.take ? requireChoice("take", options.take, takes) : undefined;
  const choices = choicesOf([ROLL, ...takes], (value) => (value ? t("Take.take", { value }) : t("Take.roll")));
  const control: Control = { kind: "select", name: "take", label: t("Take.label"), value: take ?? ROLL, choices };
  return { take, control };
}
