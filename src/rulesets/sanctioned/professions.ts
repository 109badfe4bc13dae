import { itemModel } from "../../models/item.ts";
import { packItems } from "../../platform/documents.ts";
import { SanctionedProfession } from "./items.ts";
import { ID } from "./settings.ts";

/** The pack's professions and the world's. One of the world's takes the place of the pack's with the same key. */
export async function offeredProfessions(): Promise<SanctionedProfession[]> {
  const items = [...(await packItems(`${ID}-professions`)), ...game.items.filter(({ visible }) => visible)];
  const professions = items.map(itemModel).filter((model) => model instanceof SanctionedProfession);
  const byKey = new Map(professions.map((profession) => [profession.key, profession]));
  return [...byKey.values()].sort((a, b) => a.label.localeCompare(b.label));
}
