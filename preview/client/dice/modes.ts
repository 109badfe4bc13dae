import { isV14 } from "../core/release.ts";

/** The name of the option, and of the core setting, that says who sees a roll. */
export const modeKey = () => (isV14() ? "messageMode" : "rollMode");

/** A mode's name in the generation being played. */
export const modeName = (mode: "public" | "gm" | "blind" | "self") => (isV14() ? mode : `${mode}roll`);
