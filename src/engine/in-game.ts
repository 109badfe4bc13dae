import { RuleError } from "./core/problems.ts";
import * as disciplines from "./disciplines/index.ts";
import * as redux from "./redux/index.ts";
import * as sanctioned from "./sanctioned/index.ts";
import * as simpleTwenty from "./simpleTwenty/index.ts";
import * as skillTwenty from "./skillTwenty/index.ts";

function checksBy<Mechanic extends Record<"resolve" | "roll" | "odds", unknown>>(mechanic: Mechanic) {
  const { resolve, roll, odds }: Pick<Mechanic, "resolve" | "roll" | "odds"> = mechanic;
  return { mechanic, resolve, roll, odds };
}

/** The part of the library that macros get. Whatever is named here, every player downloads. */
export const engine = {
  skillTwenty: { ...checksBy(skillTwenty.mechanic), parseStatBlock: skillTwenty.parseStatBlock },
  simpleTwenty: checksBy(simpleTwenty.mechanic),
  disciplines: checksBy(disciplines.mechanic),
  sanctioned: checksBy(sanctioned.mechanic),
  redux: checksBy(redux.mechanic),
  RuleError,
};
