import type { Status } from "../platform/effects.ts";
import { iconPath } from "../platform/system.ts";

/** Its name is under `SKILLWRIGHT.Status.<id>`. */
export function status(id: string, icon: string): Status {
  return { id, name: `SKILLWRIGHT.Status.${id}`, img: iconPath(icon) };
}

/** Death is Foundry's own status `dead`, which the combat tracker reads as defeated. */
export const SHARED_STATUSES = [status("outOfAction", "knocked-out-stars")];

export function statusName(id: string): string {
  return game.i18n.localize(CONFIG.statusEffects.find((entry) => entry.id === id)?.name ?? id);
}
