import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { stringify } from "yaml";
import { RULESETS } from "../support/rulesets.ts";
import { openTable } from "../support/table.ts";
import { rateOpponents } from "./threats.ts";

test("rates every opponent in the packs by the forecast", async () => {
  const threats = {};
  for (const id of RULESETS) Object.assign(threats, await rateOpponents(await openTable({ empty: true }), id));
  const heading = "# Written by `npm run record -- threats`.\n";
  writeFileSync(new URL("../../packs/threats.yml", import.meta.url), heading + stringify(threats));
});
