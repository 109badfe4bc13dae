import * as st from "../../../src/engine/skillTwenty/index.ts";

export const NO_MODIFIERS = { str: 0, dex: 0, int: 0, wis: 0, cha: 0 };

export function skill(key, fields = {}) {
  return { ...st.unranked(st.SKILLS.find((entry) => entry.key === key)), ...fields };
}

export function abilities(str, dex, int, wis, cha) {
  return st.abilitiesOf({ str, dex, int, wis, cha });
}

export function blankHero() {
  return { abilities: abilities(10, 10, 10, 10, 10), skills: st.SKILLS.map(({ key }) => skill(key)) };
}
