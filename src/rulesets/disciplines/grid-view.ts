import { breakdownOf } from "../../contract/names.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { type Control, fieldControl } from "../../forms/controls.ts";
import { pendingValue } from "../../history/steps.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { statusName } from "../../table/statuses.ts";
import type { DisciplinesActor } from "./actors.ts";
import { ID } from "./settings.ts";
import { abilityName, disciplineName } from "./words.ts";
import { WOUNDS } from "./wounds.ts";

/** Followed by a track, it stands for the number of wounds there, which has no path of its own. */
export const TRACK_FIELD = "track.";

export const BUILD_FIELDS = ["value", "primary", "secondary", "magic"] as const;

/** More than this would bury the grid, and the figures beside the ladder stay exact. */
const MOST_BOXES = 40;

export function cellView({ character, skills, heldSkills }: DisciplinesActor, key: engine.DisciplineKey) {
  const { total, tier } = skills[key];
  const parts = engine.disciplineParts(character, key);
  const held = heldSkills.get(key);
  const shown = engine.disciplineOf(key).aspect === "state" ? numeral(total) : signed(total);
  const lacksGear = !!held && tier === "secondary";
  const standing = t(lacksGear ? "disciplines.Grid.lacksGear" : `disciplines.Tier.${tier}`);
  const discipline = disciplineName(key);
  const label = t("disciplines.Grid.cell", { discipline, total: shown, standing });
  return {
    key,
    label,
    lacksGear,
    total: shown,
    isHeld: !!held,
    isPrimary: tier === "primary",
    itemId: held?.parent.id,
    breakdown: `${discipline}: ${breakdownOf(ID, parts)}`,
  };
}

function causersOf(wounds: readonly engine.Wound[]): string[] {
  const causers = new Map(wounds.filter(({ causer }) => causer).map(({ causer, causerName }) => [causer, causerName]));
  return Array.from(causers, ([causer, name]) =>
    t("disciplines.Grid.from", { name, amount: engine.causedBy(wounds, causer).length }),
  );
}

export function ladderView(actor: DisciplinesActor, track: engine.Ability) {
  const { score, wounds, burden, full } = actor.tracks[track];
  const boxes = Array.from({ length: Math.min(Math.max(score, burden + wounds), MOST_BOXES) }, (_, index) => {
    const step = index + 1 - burden;
    const kind = step < 1 ? "burden" : step <= wounds ? "wound" : "clear";
    return { kind, isExcess: index >= score, step };
  });
  const state = statusName(engine.STATES[track]);
  const burdens =
    burden && (track === "dex" || track === "cha") ? [t(`disciplines.Grid.${track}Burden`, { amount: burden })] : [];
  const label = t("disciplines.Grid.ladder", { ability: abilityName(track), filled: wounds + burden, score, state });
  const causes = [...burdens, ...causersOf(engine.onTrack(actor.wounds, track))].join(", ");
  return { boxes, state: full ? state : "", label, causes, summary: `${label} ${causes}` };
}

/** The wounds on a track once every write under way has arrived. */
export function pendingWounds({ parent }: DisciplinesActor, track: engine.Ability): number {
  return engine.woundsOn(pendingValue(parent, WOUNDS) as engine.Wound[], track);
}

export function trackControl(actor: DisciplinesActor, track: engine.Ability): Control {
  const label = t(`disciplines.Part.${track}Wounds`);
  return {
    kind: "number",
    name: TRACK_FIELD + track,
    label,
    value: pendingWounds(actor, track),
    ...engine.WOUND_COUNTS,
  };
}

export function buildControls({ parent }: DisciplinesActor, ability: engine.Ability): Control[] {
  return BUILD_FIELDS.map((field) => ({
    ...fieldControl(parent, `abilities.${ability}.${field}`),
    label: t(`disciplines.Build.${field}.of`, { ability: abilityName(ability) }),
  }));
}
