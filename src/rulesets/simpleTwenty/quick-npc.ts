import type { QuickNpc } from "../../contract/npcs.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { type Data, type ItemData, withSystem } from "../../platform/documents.ts";

export function quickNpc({ toughness, skills, weapon }: QuickNpc): { system: Data; items: ItemData[] } {
  const attack = engine.ATTACK_KINDS.find((kind) => kind === weapon?.system?.attack);
  const { scores, points, bonuses, diesAtZero } = engine.quickNpc(toughness, attack);
  return {
    system: { abilities: recordOf(engine.ABILITIES, (id) => ({ score: scores[id] })), bonuses, diesAtZero },
    items: [
      ...skills.map((skill) => withSystem(skill, { points })),
      ...(weapon ? [withSystem(weapon, { equipped: true })] : []),
    ],
  };
}
