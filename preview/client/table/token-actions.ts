import type { ActionHandler } from "../applications/api/types.ts";
import { closest } from "../applications/html.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import { type Footprint, pixelSize, type Point, snapped } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import { canvas, early, game, ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { preview } from "../core/preview.ts";
import { fromUuid } from "../core/uuid.ts";
import { getDocumentClass, type Actor, type Scene } from "../documents/index.ts";

export const shownTokens = (): Token[] => early.canvas.tokens?.placeables.filter(({ visible }) => visible) ?? [];

export function tokenAt(target: EventTarget | null): Token | undefined {
  const id = closest(target, "[data-token-id]")?.dataset.tokenId;
  return shownTokens().find((token) => token.id === id);
}

function onToken(act: (token: Token, event: MouseEvent, target: HTMLElement) => unknown): ActionHandler {
  return (event, target) => {
    const token = tokenAt(target);
    return token && act(token, event, target);
  };
}

export const openSheet = ({ actor }: Token): unknown => actor?.visible && actor.sheet?.render({ force: true });

export function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

async function addAllToCombat(): Promise<void> {
  const outside = shownTokens().flatMap(({ document }) => (document.inCombat ? [] : document));
  await getDocumentClass("Token").createCombatants(outside);
  ui.combat.activate();
}

async function toggleCombat({ document }: Token): Promise<void> {
  if (!game.combat && !game.user.isGM) return void ui.notifications.warn("The GM has not made an encounter yet.");
  await document.toggleCombatant();
  ui.combat.activate();
}

export const TOKEN_ACTIONS = {
  addAllToCombat,
  openSheet: onToken(openSheet),
  toggleCombat: onToken(toggleCombat),
  target: onToken(toggleTarget),
  toggleHidden: onToken(({ document }) => document.update({ hidden: !document.hidden })),
  toggleStatus: onToken(({ actor }, _event, { dataset }) => actor?.toggleStatusEffect(dataset.statusId ?? "")),
  remove: onToken(({ document }) => document.delete()),
};

export async function editToken({ document, actor }: Token, { name, value }: HTMLInputElement): Promise<unknown> {
  if (name === "elevation") return document.update({ elevation: Number(value) });
  const bar = document.getBarAttribute(name);
  const [, sign, digits] = /^\s*(=-|[+=-])?\s*(\d+)\s*$/.exec(value) ?? [];
  if (!bar || !digits) return void ui.notifications.warn("Type a whole number, or a change such as -3 or +3.");
  const amount = sign?.endsWith("-") ? -Number(digits) : Number(digits);
  return actor?.modifyTokenAttribute(bar.attribute, amount, sign === "+" || sign === "-", bar.type === "bar");
}

/** Where a token lands: on the canvas and, unless it is placed freely, on the grid. */
export function landing({ grid, dimensions }: Scene, token: Footprint, isFree = false): Point {
  const { width, height } = pixelSize(grid, token);
  const within = (place: number, most: number) => Math.round(Math.max(0, Math.min(place, most)));
  const point = { x: within(token.x, dimensions.width - width), y: within(token.y, dimensions.height - height) };
  return isFree || grid.isGridless ? point : snapped(grid, { ...token, ...point });
}

/** Moves the tokens together. Walls do not stop them. */
export async function moveTokens(tokens: Token[], by: Point, isFree = false): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const moves = tokens.map(({ document: { id, x, y, width, height } }) => {
    return { _id: id, ...landing(scene, { x: x + by.x, y: y + by.y, width, height }, isFree) };
  });
  await scene.updateEmbeddedDocuments("Token", moves);
}

/** The first place near the scene's middle that leaves room for the names of the tokens around it. */
function freePlace({ dimensions: { width, height }, grid: { size }, tokens }: Scene): Point {
  const steps = [0, -2, 2, -4, 4];
  const middle = (length: number, step: number) => (Math.floor(length / size / 2) + step + 0.5) * size;
  const places = steps.flatMap((row) => steps.map((step) => ({ x: middle(width, step), y: middle(height, row) })));
  const isFree = ({ x, y }: Point) =>
    tokens.contents
      .map((token) => token.getCenterPoint())
      .every((other) => Math.hypot(other.x - x, other.y - y) > size);
  return places.find(isFree) ?? { x: width / 2, y: height / 2 };
}

export async function placeActor(actor: Actor, centre?: Point): Promise<void> {
  const scene = game.scenes.viewed;
  if (!scene) return void ui.notifications.warn("There is no scene to place a token on.");
  const { width, height } = actor.prototypeToken;
  const { x, y } = centre ?? freePlace(scene);
  const pixels = pixelSize(scene.grid, { x, y, width, height });
  const corner = landing(scene, { x: x - pixels.width / 2, y: y - pixels.height / 2, width, height });
  await preview.placeToken(actor, { ...corner, ...(scene.viewedLevel && { level: scene.viewedLevel.id }) });
}

/** The hook hears of every user's drop, with its place in canvas pixels. A listener's `false` ends it (typings). */
export async function dropOnMap(event: DragEvent, point: Point): Promise<void> {
  const data = TextEditor.getDragEventData(event);
  if (!data.type || !Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event)) return;
  const dropped =
    data.type === "Actor" && game.user.isGM ? ((await fromUuid(String(data.uuid))) as Actor | null) : null;
  const actor = dropped?.pack ? await getDocumentClass("Actor").create(game.actors.fromCompendium(dropped)) : dropped;
  if (actor) await placeActor(actor, point);
}
