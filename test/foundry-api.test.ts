import { writeFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { API_LIST, linesOf, recordedApi } from "./support/api-log.ts";

const ADVICE = 'Foundry API that is new to us. Check it for V13 and V14 (docs/foundry.md), then run "npm test -- -u"';

test("the system uses no Foundry API beyond the committed list", ({ skip }) => {
  const { names, hasRun, isWhole } = recordedApi();
  skip(!hasRun, "no browser test has run");
  if (inject("api").isUpdating) {
    // Only a whole run can tell that a name is no longer used.
    const all = new Set([...names, ...(isWhole ? [] : linesOf(API_LIST))]);
    writeFileSync(API_LIST, [...all].sort().join("\n") + "\n");
  }
  const listed = new Set(linesOf(API_LIST));
  expect(names.filter((name) => !listed.has(name)).sort(), ADVICE).toEqual([]);
});
