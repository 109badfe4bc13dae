import { disciplines } from "./disciplines/index.ts";
import { redux } from "./redux/index.ts";
import { sanctioned } from "./sanctioned/index.ts";
import { simpleTwenty } from "./simpleTwenty/index.ts";
import { skillTwenty } from "./skillTwenty/index.ts";

/** The system's own rulesets, in the order in which they are offered. */
export const RULESETS = [skillTwenty, simpleTwenty, disciplines, sanctioned, redux];
