import { toJsonSchema } from "@valibot/to-json-schema";
import { gameSchema } from "../../src/engine/custom/schema.ts";

export const SCHEMA_FILE = "game.schema.json";

/** The shape of a game's file, for editors and other programs. Formulas are checked only by `readGame`. */
export function gameJsonSchema(): object {
  const schema = toJsonSchema(gameSchema, { ignoreActions: ["trim"] });
  return { title: "A Skillwright game", ...schema };
}
