import { optionalInteger } from "../../engine/core/problems.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import type { Control } from "../../forms/controls.ts";
import type { KeyIn } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import type { SanctionedActor } from "./actors.ts";
import type { Options, SanctionedTypes } from "./types.ts";

const OPTION_RANGE = { min: -99, max: 99 };

/** Foundry's own statuses that switch a hindrance on. */
const STATUSES: Partial<Record<engine.HindranceKey, string>> = { deafened: "deaf", blinded: "blind" };

export function numberOption(
  options: Options,
  name: KeyIn<"sanctioned.Dialog"> & SanctionedTypes["option"],
): Control & { value: number } {
  const value = optionalInteger(name, options[name], OPTION_RANGE) ?? 0;
  return { kind: "number", name, label: t(`sanctioned.Dialog.${name}`), value, optional: true, ...OPTION_RANGE };
}

/** How things stand for a skill with these tags, and the controls by which the user says otherwise. */
export function circumstancesOf(actor: SanctionedActor, tags: readonly engine.Tag[], options: Options) {
  const switches = engine.hindrancesFor(tags).map(({ key, penalty = 0 }) => {
    const value = Boolean(options[key] ?? actor.parent.statuses.has(STATUSES[key] ?? ""));
    return { kind: "switch", name: key, label: t(`sanctioned.Hindrance.${key}`, { penalty }), value } satisfies Control;
  });
  const controls = [...switches, ...(tags.includes("vis") ? [numberOption(options, "lighting")] : [])];
  const circumstances: engine.Circumstances = {
    ...Object.fromEntries(controls.map(({ name, value }) => [name, value])),
    armourPenalty: actor.armour.penalty,
  };
  return { circumstances, controls };
}
