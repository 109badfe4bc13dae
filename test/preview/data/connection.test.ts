import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { startPreview } from "../../../preview/server/index.ts";
import { notice, says } from "../../support/play.ts";
import { previewClient } from "../../support/preview-client.ts";
import { countBytes, joinTable, openTable, reload, setLag, settle, started } from "../../support/table.ts";
import { system } from "./fixture.ts";

let gm: Page;
let other: Page;

const names = (page: Page) => page.evaluate(() => game.folders.map(({ name }) => name));
const begin = (page: Page, name: string) => page.evaluate((name) => void Folder.create({ name, type: "Actor" }), name);

beforeAll(async () => {
  gm = await openTable({ system, empty: true });
  other = await joinTable(gm, "gm2");
});

test("writes keep their order when the lag ends, and settling waits for those of other tabs", async () => {
  await setLag(gm, 1000);
  await begin(other, "first");
  await other.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  await setLag(gm, 0);
  await begin(other, "second");
  await settle(gm, other);
  expect(await names(gm)).toEqual(["first", "second"]);
});

test("a write takes at least the round trip", async () => {
  await setLag(gm, 300);
  const took = await gm.evaluate(async () => {
    const start = performance.now();
    await Folder.create({ name: "slow", type: "Actor" });
    return performance.now() - start;
  });
  expect(took).toBeGreaterThan(290);
});

test("a write that was sent is carried out though its tab reloads or closes", async () => {
  await setLag(gm, 600);
  await begin(other, "reloaded");
  await reload(other);
  await begin(other, "closed");
  await other.close();
  await settle(gm);
  expect(await names(gm)).toEqual(expect.arrayContaining(["reloaded", "closed"]));
});

test("the bytes that a page sends are counted", async () => {
  await setLag(gm, 0);
  expect(await countBytes(gm, () => settle(gm))).toBe(0);
  const short = await countBytes(gm, () => begin(gm, "e"));
  const long = await countBytes(gm, () => begin(gm, "é".repeat(500)));
  expect(long - short).toBeCloseTo(999, -1);
});

test("with the server down, the page says so, and again at an edit", async () => {
  const server = await startPreview({ system, port: 0, client: await previewClient() });
  await gm.goto(server.url);
  await started(gm);
  await server.close();
  await says(notice(gm), "The preview server has stopped, so changes are not saved.");
  await notice(gm).getByText("has stopped").click();
  await expect(gm.evaluate("Folder.create({ name: 'Lost', type: 'Actor' })")).rejects.toThrow(/has stopped/);
  await says(notice(gm), "The preview server has stopped");
});
