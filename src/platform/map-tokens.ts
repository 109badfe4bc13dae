import { centreOf, type Point } from "../engine/map/index.ts";
import type { Data } from "./documents.ts";
import { drawnScene, gridOf, isSeen, noteMapFailure, placedOf, tryMap } from "./map.ts";
import { tokenName } from "./mob-names.ts";

const FILLS = { harm: "#ff6b5e", healing: "#6fe08a" };

/** Floats text over a token on this user's screen alone, and only if they can see it. */
export function floatText(token: TokenDocument.Implementation, text: string, tone: keyof typeof FILLS): void {
  tryMap(() => {
    if (!isSeen(token) || token.isSecret || !token.object) return;
    const style = { fill: FILLS[tone], fontSize: 32, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
    const anchor = CONST.TEXT_ANCHOR_POINTS.TOP;
    canvas.interface?.createScrollingText(token.object.center, text, { anchor, ...style }).catch(noteMapFailure);
  });
}

/** Foundry writes a token's own name under it each time that it is refreshed, and this follows. */
export function numberNameplates(): void {
  Hooks.on("refreshToken", ({ document, nameplate }) =>
    tryMap(() => {
      // A module may show another name, to keep the true one from the players.
      if (nameplate?.text.startsWith(document.name)) nameplate.text = tokenName(document);
    }),
  );
}

/** Numbers the tokens in view again: those of one name, or all. */
export function refreshNameplates(name?: string): void {
  tryMap(() => {
    const tokens = drawnScene()?.tokens.filter((token) => name === undefined || token.name === name) ?? [];
    for (const token of tokens) token.object?.renderFlags.set({ refreshNameplate: true });
  });
}

/** Of the tokens that cover a point and that this user can see, the one whose centre is nearest. */
function tokenAt(point: Point): TokenDocument.Implementation | undefined {
  const scene = drawnScene();
  const grid = gridOf(scene);
  if (!scene || !grid) return undefined;
  const covering = scene.tokens.filter(isSeen).flatMap((token) => {
    const placed = placedOf(token);
    if (!placed) return [];
    const { x, y } = centreOf(grid, placed);
    const [across, down] = [Math.abs(point.x - x) / grid.size, Math.abs(point.y - y) / grid.size];
    return across <= placed.width / 2 && down <= placed.height / 2 ? [{ token, away: Math.hypot(across, down) }] : [];
  });
  return covering.sort((a, b) => a.away - b.away)[0]?.token;
}

/** The listener returns true if it takes the drop, which then goes no further. Item Piles hands over items itself. */
export function onDropOnToken(
  listener: (token: TokenDocument.Implementation, dragData: Data, event: DragEvent) => boolean,
): void {
  Hooks.on("dropCanvasData", (_canvas, data, event) => {
    const dragData = data as unknown as Data & Point;
    const isForItemPiles = () => dragData.type === "Item" && game.modules.get("item-piles")?.active;
    const token = tryMap(() => (isForItemPiles() ? undefined : tokenAt(dragData)));
    return !(token && listener(token, dragData, event));
  });
}
