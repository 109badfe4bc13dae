import type { Actor } from "../../documents/index.ts";

/** The effects that a token shows: statuses and those that wear off. V14 does not count a status as temporary. */
export function effectIcons(actor: Actor | null | undefined): { name: string; img: string }[] {
  const shown = actor?.appliedEffects.filter(({ isTemporary, statuses }) => isTemporary || statuses.size) ?? [];
  return shown.flatMap(({ name, img }) => (img ? { name, img } : []));
}
