import * as play from "../../support/play.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { clearUp } from "../goods/party.ts";

export async function openField(core: 13 | 14) {
  const gm = await openTable({ core, empty: true, map: true });
  return [gm, await joinTable(gm, "player1")];
}

/** Squares of 100 pixels and 2 m, with nothing on them. */
export async function clearField(gm, ann) {
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    for (const { documentName } of [scene.walls, scene.templates].filter(Boolean))
      await scene.deleteEmbeddedDocuments(documentName, [], { deleteAll: true });
    await scene.update({ grid: { type: 1, distance: 2, units: "m" } });
  });
  await clearUp(gm, ann);
}

/** Puts a token on each `[column, row, data]`. */
export async function stand(gm, actor, ...squares): Promise<string[]> {
  const tokens = [];
  for (const [column, row, data] of squares)
    tokens.push(...(await play.placeTokens(gm, actor, 1, { x: column * 100, y: row * 100, ...data })));
  return tokens;
}

export async function standThugs(gm, ann, ...squares) {
  const tokens = await stand(gm, await play.createActor(gm, { name: "Thug", type: "skillTwentyNpc" }), ...squares);
  await settle(gm, ann);
  return tokens;
}

export async function addWall(gm, ann, c: number[], data = {}) {
  await gm.evaluate(async (wall) => void (await canvas.scene.createEmbeddedDocuments("Wall", [wall])), { c, ...data });
  await settle(gm, ann);
}
