import { isSame } from "../engine/core/changes.ts";

/**
 * Plans a write and makes it. Foundry refuses it if another tab has just created or deleted one of its documents, and
 * then what is left to do is planned again.
 */
export async function writePlan<Plan>(
  plan: () => Plan | Promise<Plan>,
  write: (plan: Plan) => Promise<unknown>,
): Promise<void> {
  const planned = await plan();
  try {
    await write(structuredClone(planned));
  } catch (error) {
    if (isSame(await plan(), planned)) throw error;
    await writePlan(plan, write);
  }
}
