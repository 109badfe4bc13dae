import { Refusal } from "./notify.ts";
import { SYSTEM_ID } from "./system.ts";

/** A query's answer must be JSON, so a refusal travels as the language key of its reason. */
export interface RelayAnswer {
  refusal?: string;
}

const TIMEOUT_MS = 15_000;

export function answerQueries(name: string, handler: (data: unknown) => Promise<RelayAnswer>): void {
  Object.assign(CONFIG.queries, { [`${SYSTEM_ID}.${name}`]: handler });
}

export async function askGM(gm: User.Implementation, name: string, data: object): Promise<RelayAnswer> {
  const user = gm as unknown as { query(name: string, data: object, options: object): Promise<RelayAnswer> };
  try {
    return await user.query(`${SYSTEM_ID}.${name}`, data, { timeout: TIMEOUT_MS });
  } catch (error) {
    throw new Refusal("Apply.noAnswer", { reason: error instanceof Error ? error.message : String(error) });
  }
}
