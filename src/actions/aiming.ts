import { ownerOf } from "../characters/owner.ts";
import { currentTargets } from "../checks/defenders.ts";
import type { CheckOptions } from "../contract/check.ts";
import type { Warning } from "../engine/core/problems.ts";
import type { FormLink } from "../forms/form-dialog.ts";
import type { Action } from "../items/action-fields.ts";
import type { ItemModel } from "../items/item.ts";
import { areaByHand, areaOnTarget, canPlaceArea, isKnownToken, type PlacedArea, tokensIn } from "../map/areas.ts";
import { measure, type Measured, tokenFor } from "../map/measure.ts";
import { rangeOf } from "../map/range.ts";
import { uuidsOf } from "../platform/documents.ts";
import { tokenName } from "../platform/mob-names.ts";
import { t } from "../platform/text.ts";
import { isHidden } from "../table/secrets.ts";

export type AimedOptions = CheckOptions & { area?: PlacedArea };

function aimedAt(area: PlacedArea, user: Actor.Implementation): AimedOptions {
  return {
    area,
    targets: tokensIn(area, user)
      .filter(isKnownToken)
      .map(({ uuid }) => uuid),
  };
}

/** Whom an action starts out aimed at. Targets that a macro gives stand as they are. */
export function firstAim(user: Actor.Implementation, action: Action, { targets }: CheckOptions): AimedOptions {
  if (targets) return { targets: uuidsOf(targets) };
  const targeted = currentTargets();
  const area = canPlaceArea(action) && targeted[0] ? areaOnTarget(action, user, targeted[0]) : undefined;
  return area ? aimedAt(area, user) : { targets: targeted };
}

export function aimingLinks(item: ItemModel, action: Action): FormLink[] {
  const open: FormLink["open"] = async (_values, fill) => {
    const area = await areaByHand(action, item.label);
    if (area) fill(aimedAt(area, ownerOf(item).parent));
  };
  return canPlaceArea(action) ? [{ label: t("Map.place"), icon: "fa-bullseye", open }] : [];
}

/** A thrown explosive is aimed at the ground, and not at each of those around it. */
export function attacksSpot({ roll, area }: Action): boolean {
  return roll === "attack" && area.shape === "burst";
}

export function spotDistance(user: Actor.Implementation, action: Action, { area }: AimedOptions): Measured | undefined {
  const range = rangeOf(action.range);
  return range && area?.area.shape === "burst" ? measure(tokenFor(user), area.area.origin, range) : undefined;
}

/** For an action that makes no attack on each target, and so has no row to say it in. */
export function rangeWarnings(user: Actor.Implementation, action: Action, options: AimedOptions): Warning[] {
  const range = rangeOf(action.range);
  if (!range || action.affects === "self") return [];
  if (action.area.shape !== "none")
    return spotDistance(user, action, options)?.isBeyond ? [{ code: "spotBeyondRange" }] : [];
  const tokens = (options.targets ?? []).flatMap((uuid) => tokenFor(uuid) ?? []).filter((token) => !isHidden(token));
  return tokens.flatMap((token) =>
    measure(tokenFor(user), token, range)?.isBeyond ? { code: "beyondRange", details: { name: tokenName(token) } } : [],
  );
}
