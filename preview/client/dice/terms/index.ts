export { DiceTerm } from "./dice-term.ts";
export { Die } from "./die.ts";
export { FunctionTerm, ParentheticalTerm } from "./nested.ts";
export { NumericTerm, OperatorTerm, StringTerm } from "./plain.ts";
export { PoolTerm } from "./pool.ts";
export { RollTerm } from "./term.ts";
