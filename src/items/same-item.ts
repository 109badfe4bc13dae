import { isSame } from "../engine/core/changes.ts";
import { sourceOf, storedValue, withValues } from "../platform/documents.ts";
import { changesOf } from "../platform/effects.ts";
import { textFromHtml } from "../platform/text.ts";

/** These change in play, and say nothing of what the item is. */
const IN_PLAY = {
  "system.quantity": 0,
  "system.equipped": false,
  "system.ammunition.value": 0,
  "system.favourite": false,
};

function comparedData(item: Item.Implementation) {
  // Saving tidies markup, so a held copy's may differ from its pack entry's.
  const texts = ["system.description", "system.gmNotes"].map(
    (path) => [path, textFromHtml(String(storedValue(item, path)))] as const,
  );
  const { name, type, img, system } = withValues(sourceOf(item), { ...IN_PLAY, ...Object.fromEntries(texts) });
  const effects = item.effects.map((effect) => [effect.name, effect.transfer, [...effect.statuses], changesOf(effect)]);
  return { name, type, img, system, effects };
}

/** Whether either item could stand for the other with nothing lost. */
export function isSameItem(a: Item.Implementation, b: Item.Implementation): boolean {
  return isSame(comparedData(a), comparedData(b));
}
