import { CONST } from "../core/constants.ts";

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** The updates that place `source` next to `target`: one when there is room between the neighbours, else one each. */
export function performIntegerSort<T extends object>(
  source: T,
  { target = null, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: Record<string, number> }[] {
  const gap = CONST.SORT_INTEGER_DENSITY;
  const rank = (entry: T): number => Number(Reflect.get(entry, sortKey) ?? 0);
  const placed = (entry: T, value: number) => ({ target: entry, update: { [sortKey]: value } });
  const ordered = [...siblings].sort((a, b) => rank(a) - rank(b));
  const before = sortBefore ?? (target !== null && rank(source) > rank(target));
  const index = target ? ordered.indexOf(target) + (before ? 0 : 1) : ordered.length;
  const [previous, next] = [ordered[index - 1], ordered[index]];
  if (!next) return [placed(source, (previous ? rank(previous) : 0) + gap)];
  if (!previous) return [placed(source, rank(next) - gap)];
  if (rank(next) - rank(previous) > 1) return [placed(source, Math.round((rank(previous) + rank(next)) / 2))];
  ordered.splice(index, 0, source);
  return ordered.map((entry, position) => placed(entry, (position + 1) * gap));
}
