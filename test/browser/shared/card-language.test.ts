import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BUILT_SYSTEM } from "../../../tools/paths.ts";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";

// Every text of this table begins with a mark, so a card that stores one is found out.
const system = mkdtempSync(path.join(tmpdir(), "skillwright-marked-"));
let gm;
beforeAll(async () => {
  cpSync(BUILT_SYSTEM, system, { recursive: true });
  const file = path.join(system, "lang/en.json");
  const mark = (_key, value) => (typeof value === "string" ? `§${value}` : value);
  writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8"), mark)));
  gm = await openTable({ empty: true, system });
});
afterAll(() => rmSync(system, { recursive: true }));

const stored = (id: string) => gm.evaluate((id) => game.messages.get(id).toObject().system, id);

test.each(RULESETS)("a %s check is drawn from codes, whatever its author read", async (id) => {
  const actor = await play.createActor(gm, { name: "Hero", type: `${id}Character` });
  const card = await play.rollCheck(gm, actor, "initiative");
  const { label, ...rest } = await stored(card);
  expect(label).toBe("§Initiative");
  expect(JSON.stringify(rest)).not.toContain("§");

  await play.change(gm, `ChatMessage.${card}`, { "system.label": "Iniciativa" });
  expect(await play.read(gm, `ChatMessage.${card}`, "system.title")).toBe("§Initiative");
  expect(await play.textOf(play.message(gm, card))).toContain("§Initiative");
});

test("a card with a label and no codes shows its label", async () => {
  const actor = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
  const card = await play.rollCheck(gm, actor, "initiative");
  await play.change(gm, `ChatMessage.${card}`, { "system.label": "Iniciativa", "system.wording": null });
  await play.says(play.message(gm, card), "Iniciativa");
});

test("a damage card stores no label but its author's own", async () => {
  const post = (label) => gm.evaluate(async (label) => (await game.system.api.postDamage("2d6", { label })).id, label);
  const plain = await post("");
  expect(JSON.stringify(await stored(plain))).not.toContain("§");
  await play.says(play.message(gm, plain), "§2d6 damage");
  await play.says(play.message(gm, await post("Caltrops")), "Caltrops");
});
