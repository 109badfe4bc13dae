import { expect, test } from "vitest";
import { goodsTour } from "./goods-tour.ts";
import { LONG_NAME } from "./inspector.ts";
import { faultsOnTour, openLookTable, WALK_TIMEOUT } from "./walk.ts";

test(
  "actions, conditions, range and trade are translated, fit, and meet WCAG 2.2 AA in both themes",
  async () => {
    const page = await openLookTable();
    expect(await faultsOnTour(page, "goods", goodsTour(page, LONG_NAME))).toEqual([]);
  },
  WALK_TIMEOUT,
);
