import { deprecated } from "../core/failures.ts";
import { isV14 } from "../core/release.ts";
import { Roll } from "./roll.ts";
import * as terms from "./terms/index.ts";
import type { TermJSON } from "./terms/term.ts";

export interface DiceConfig {
  rolls: (typeof Roll)[];
  terms: Record<string, typeof terms.DiceTerm>;
  termTypes: Record<string, { _fromData(data: TermJSON): terms.RollTerm }>;
  randomUniform: () => number;
  readonly rollModes: Record<string, { label: string; icon: string }>;
}

const ROLL_MODES = {
  publicroll: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gmroll: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blindroll: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  selfroll: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

export function diceConfig(): DiceConfig {
  const { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm } = terms;
  return {
    rolls: [Roll],
    terms: { d: terms.Die },
    termTypes: { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm },
    randomUniform: () => Math.random(),
    get rollModes() {
      return isV14() ? deprecated("CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes") : ROLL_MODES;
    },
  };
}
