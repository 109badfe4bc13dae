import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { system } from "./data/fixture.ts";

let first;

test("a table is played in", async () => {
  first = await openTable({ system, empty: true });
  await first.addInitScript("globalThis.leftOver = true");
  await first.evaluate(async () => {
    localStorage.leftOver = true;
    await Actor.create({ name: "Beast", type: "beast" });
  });
  expect(await first.evaluate("game.actors.size")).toBe(1);
});

test("the next table gets its tab, with nothing left in it", async () => {
  const next = await openTable({ system, empty: true });
  expect(next === first).toBe(true);
  expect(await next.evaluate("[game.actors.size, localStorage.length, 'leftOver' in globalThis]")).toEqual([
    0,
    0,
    false,
  ]);
});
