import { bonusFields } from "../../effects/bonuses.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { choice, count, group, integer, list, text, toggle } from "../../platform/fields.ts";

const BONUS = { min: -99, max: 99 };

export function actorFields() {
  return {
    level: integer(1, engine.LEVELS),
    abilities: group(
      recordOf(engine.ABILITIES, () =>
        group({ value: integer(0, BONUS), magic: integer(0, BONUS), primary: count(0, 99), secondary: count(0, 99) }),
      ),
    ),
    feats: count(0, 99),
    dodge: toggle(),
    defence: choice(engine.DEFENCE_CHOICES, "best", "disciplines.Defence"),
    wounds: list(
      group({
        blow: text(),
        track: choice(engine.ABILITIES, "con", "Ability"),
        causer: text(),
        causerName: text(),
        intimidation: toggle(),
      }),
    ),
    bonuses: bonusFields([...engine.ABILITIES, "checks", "attack", "defence", "cap", "reduction", "initiative"]),
  };
}
