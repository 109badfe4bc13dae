import { campaignConditions, modifierOf } from "../conditions/campaign-conditions.ts";
import type { Modifiers } from "../conditions/condition.ts";
import type { Attack, CardTarget, Position } from "../contract/attack.ts";
import { nameOf } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Part } from "../engine/core/parts.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { findActor } from "../platform/documents.ts";
import { isWallBetween } from "../platform/map-walls.ts";
import { t } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import { distanceText, measure, tokenFor } from "./measure.ts";
import { bandAt, bandParts, bandsOf } from "./range.ts";

/** From least to most. The last two are conditions, whose figures the GM can edit. */
export const COVERS = ["none", "cover", "heavyCover"] as const;

/** What the user has said in place of the map, by each defender's uuid. */
export interface Overrides {
  bands?: Record<string, string>;
  cover?: Record<string, string>;
}

/** A wall that stops sight is heavy cover. One that only stops movement, such as a fence, is cover. */
function coverFromWalls(from: TokenDocument.Implementation, to: TokenDocument.Implementation): string {
  return isWallBetween(from, to, "sight") ? "heavyCover" : isWallBetween(from, to, "move") ? "cover" : "none";
}

/** Where a defender stands, by the map and by their conditions. */
export function positionOf(ruleset: Ruleset, attack: Attack, attacker: string, defender: string): Position {
  const { range } = attack;
  const [from, to] = [tokenFor(attacker), tokenFor(defender)];
  const measured = range && measure(from, to, range);
  const walled = range && from && to ? coverFromWalls(from, to) : "none";
  const cover = COVERS.findLast((id) => id === walled || findActor(defender)?.statuses.has(id)) ?? "none";
  const [nearest] = bandsOf(ruleset, attack);
  const band = attack.band ?? (nearest && range && measured ? bandAt(ruleset, range, measured.metres) : nearest);
  const { distance, units, isBeyond } = measured ?? {};
  return { distance, units, isBeyond, band, cover, isWalled: walled !== "none" };
}

export function overruled(
  position: Position,
  uuid: string,
  { bands, cover }: Overrides,
  known: readonly string[],
): Position {
  const band = bands?.[uuid] === undefined ? undefined : requireChoice("bands", bands[uuid], known);
  return {
    ...position,
    ...(band && { band, isBeyond: false }),
    cover: requireChoice("cover", cover?.[uuid] ?? position.cover, COVERS),
  };
}

function coverParts(ruleset: Ruleset, attack: Attack, id: string): Part[] {
  const condition = campaignConditions().find((each) => each.id === id);
  return condition
    ? modifierOf(condition, ruleset.id, againstKind(attack)).map((part) => ({ ...part, key: "cover" }))
    : [];
}

export function againstKind({ isRanged }: Attack): keyof Modifiers {
  return isRanged ? "againstRanged" : "againstClose";
}

/** A defender with the modifiers, and the target number, that follow from where they stand. */
export function standingAt(
  ruleset: Ruleset,
  attack: Attack,
  check: object,
  defender: CardTarget,
  position: Position,
): CardTarget {
  const { band, cover } = position;
  const kept = (defender.parts ?? []).filter(({ key }) => key === "condition");
  const { bands } = ruleset.rules;
  const defence = band && bands ? bands.defenceAt(defender.defence, band, check) : defender.defence;
  return {
    ...defender,
    position,
    defence,
    parts: [...kept, ...bandParts(ruleset, band), ...coverParts(ruleset, attack, cover)],
  };
}

/** "12 m, beyond its range" */
export function positionText({ position }: CardTarget): string {
  return position?.distance === undefined
    ? ""
    : [distanceText(position), position.isBeyond && t("Map.beyond")].filter(Boolean).join(", ");
}

/** For each defender, the buttons that overrule the map. Each holds the form's values that it would set. */
export function positionButtons(
  ruleset: Ruleset,
  attack: Attack | null | undefined,
  defenders: readonly CardTarget[],
  chosen: Overrides,
) {
  const covers = COVERS.filter((id) => id === "none" || campaignConditions().some((each) => each.id === id));
  return defenders.flatMap((defender) => {
    const { uuid, name, position } = defender;
    if (!position || (!attack?.range && position.cover === "none" && !chosen.cover?.[uuid])) return [];
    const group = (
      option: keyof Overrides,
      ids: readonly string[],
      current: string | undefined,
      labelOf: (id: string) => string,
    ) =>
      ids.map((id) => ({
        label: labelOf(id),
        isChosen: id === current,
        values: JSON.stringify({ [option]: { ...chosen[option], [uuid]: id } }),
      }));
    return {
      name,
      facts: [positionText(defender), position.isWalled && t("Map.wall")].filter(Boolean).join(", "),
      bands: group("bands", bandsOf(ruleset, attack), position.band, (id) => nameOf(ruleset.id, id)),
      covers: group("cover", covers, position.cover, (id) => (id === "none" ? t("Map.noCover") : statusName(id))),
    };
  });
}
