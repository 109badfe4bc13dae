import { newCharacter, newWounds } from "../../../src/engine/disciplines/index.ts";

export const leather = { kind: "light", reduction: 1, penalty: 1 } as const;
export const mail = { kind: "medium", reduction: 2, penalty: 2 } as const;
export const plate = { kind: "heavy", reduction: 3, penalty: 3 } as const;
export const shield = { kind: "shield", reduction: 0, penalty: 0 } as const;

export const wearing = (...armour) => ({ armour, weapons: [] });

let blows = 0;
export const wounds = (track, count, causer = "", more = {}) =>
  newWounds(count, { blow: `blow${++blows}`, track, causer, ...more });

/** Level 4 with a spare point in Charisma, which makes the Charisma state 5. */
export const guard = (more = {}) =>
  newCharacter({
    level: 4,
    abilities: { con: { value: 1 }, str: { value: 1, secondary: 1 }, cha: { primary: 1 } },
    disciplines: ["strOffense", "strDefense", "conState", "chaState"],
    gear: wearing(mail, shield),
    ...more,
  });
