import { Panel } from "../applications/api/panel.ts";
import type { ActionHandler, Options } from "../applications/api/types.ts";
import { button, closest, html, type Markup } from "../applications/html.ts";
import { DragDrop } from "../applications/ux/drag-drop.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import type { Token } from "../canvas/token.ts";
import { canvas, game, ui } from "../core/globals.ts";
import { preview } from "../core/preview.ts";
import { fromUuid } from "../core/uuid.ts";
import { getDocumentClass, type Actor } from "../documents/index.ts";
import { tokenCard } from "./token-card.ts";

const tokens = () => canvas.tokens.placeables.filter(({ document }) => game.user.isGM || !document.hidden);

function tokenAt(target: EventTarget | null): Token | undefined {
  const id = closest(target, "[data-token-id]")?.dataset.tokenId;
  return tokens().find(({ document }) => document.id === id);
}

function onToken(act: (token: Token, event: MouseEvent, target: HTMLElement) => unknown): ActionHandler {
  return (event, target) => {
    const token = tokenAt(target);
    return token && act(token, event, target);
  };
}

const openSheet = (token: Token) => token.actor?.sheet?.render({ force: true });

function select(token: Token, { detail, shiftKey }: MouseEvent): unknown {
  if (detail === 2) return openSheet(token);
  return shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey });
}

async function addAllToCombat(): Promise<void> {
  const outside = tokens().flatMap(({ document }) => (document.inCombat ? [] : document));
  await getDocumentClass("Token").createCombatants(outside);
  ui.combat.activate();
}

async function toggleCombat({ document }: Token): Promise<void> {
  if (!game.combat && !game.user.isGM) return void ui.notifications.warn("The GM has not made an encounter yet.");
  await document.toggleCombatant();
  ui.combat.activate();
}

async function placeDropped(event: DragEvent): Promise<void> {
  const { type, uuid } = TextEditor.getDragEventData(event);
  const dropped = type === "Actor" ? ((await fromUuid(String(uuid))) as Actor | null) : null;
  const actor = dropped?.pack ? await getDocumentClass("Actor").create(game.actors.fromCompendium(dropped)) : dropped;
  if (actor) await preview.placeToken(actor);
}

async function editBar({ target }: Event): Promise<void> {
  const { name, value } = target as HTMLInputElement;
  const token = tokenAt(target);
  const bar = token?.document.getBarAttribute(name);
  const [, sign, digits] = /^\s*(=-|[+=-])?\s*(\d+)\s*$/.exec(value) ?? [];
  if (!bar || !digits) return void ui.notifications.warn("Type a whole number, or a change such as -3 or +3.");
  const amount = sign?.endsWith("-") ? -Number(digits) : Number(digits);
  await token?.actor?.modifyTokenAttribute(bar.attribute, amount, sign === "+" || sign === "-", bar.type === "bar");
}

function showStatuses(this: Board, _event: Event, target: HTMLElement) {
  const id = tokenAt(target)?.document.id;
  this.statusesOf = this.statusesOf === id ? undefined : id;
  return this.render();
}

/** The tokens of the scene, as cards. There is no map. */
export class Board extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "board",
    tag: "section",
    window: { frame: false, positioned: false },
    actions: {
      addAllToCombat,
      showStatuses,
      select: onToken(select),
      openSheet: onToken(openSheet),
      toggleCombat: onToken(toggleCombat),
      target: onToken((token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey })),
      toggleHidden: onToken(({ document }) => document.update({ hidden: !document.hidden })),
      toggleStatus: onToken(({ actor }, _event, { dataset }) => actor?.toggleStatusEffect(dataset.statusId ?? "")),
      remove: onToken(({ document }) => document.delete()),
    },
  };

  /** The token whose list of statuses is open. */
  statusesOf: string | null | undefined;

  override _renderHTML(): Markup {
    const cards = tokens().map((token) => tokenCard(token, token.document.id === this.statusesOf));
    const firstStep = game.user.isGM
      ? "Drag actors here from the list, or press the pin beside a name."
      : "The GM places the tokens.";
    const help = html`<ol class="first-steps">
      <li>${firstStep}</li>
      <li>Add them to the combat and roll initiative.</li>
      <li>Target a token with its crosshairs, open the attacker's sheet and roll.</li>
    </ol>`;
    return html`
      <header>
        <h2>Tokens</h2>
        ${game.user.isGM && cards.length > 0 && button("addAllToCombat", "Add all to combat", "shield-halved")}
      </header>
      ${
        cards.length
          ? html`<ul class="tokens plain scrollable">
              ${cards}
            </ul>`
          : help
      }
    `;
  }

  override async _onFirstRender(): Promise<void> {
    new DragDrop({ permissions: { drop: () => game.user.isGM }, callbacks: { drop: placeDropped } }).bind(this.element);
    this.element.addEventListener("change", (event) => void editBar(event).finally(() => this.render()));
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLInputElement) target.select();
      if (!closest(target, ".token, button")) for (const token of tokens()) token.release();
    });
  }
}
