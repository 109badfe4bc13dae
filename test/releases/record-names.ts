import { test } from "vitest";
import { publicNames } from "./public-names.ts";
import { namesIn, record, records, VERSION } from "./records.ts";

test(`records the public names that are new in ${VERSION}`, async () => {
  const older = new Set(namesIn(records("names.txt").filter(({ version }) => version !== VERSION)));
  const added = (await publicNames()).filter((name) => !older.has(name));
  record("names.txt", added.map((name) => `${name}\n`).join(""));
});
