import { beforeAll, expect, test } from "vitest";
import { faultsOnTour, HALVES, openLookTable, WALK_TIMEOUT } from "./walk.ts";

let page;
beforeAll(async () => {
  page = await openLookTable();
});

test.each(HALVES[1])(
  "%s is translated, fits, and meets WCAG 2.2 AA in both themes",
  async (id) => expect(await faultsOnTour(page, id)).toEqual([]),
  WALK_TIMEOUT,
);
