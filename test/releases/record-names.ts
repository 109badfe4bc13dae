import { test } from "vitest";
import { publicNames } from "./public-names.ts";
import { namesIn, recordNames, records, VERSION } from "./records.ts";

test(`records the public names that are new in ${VERSION}`, async () => {
  const recorded = new Set(namesIn(records("names.txt")));
  recordNames((await publicNames()).filter((name) => !recorded.has(name)));
});
