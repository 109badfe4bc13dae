import { game } from "../../core/globals.ts";
import type { Roll } from "../../dice/roll.ts";
import type { DiceTerm } from "../../dice/terms/dice-term.ts";
import { asData } from "../../utils/index.ts";
import { DialogV2 } from "../api/dialog.ts";
import { html } from "../html.ts";

function isManual(term: DiceTerm): boolean {
  const methods = asData(game.settings.get("core", "diceConfiguration"));
  return (methods[term.denomination] || methods.default) === "manual";
}

/** Asks for the faces of dice that the user rolls by hand. A face left blank or out of range is rolled by the host. */
export class RollResolver {
  readonly #roll: Roll;
  readonly #faces = new Map<DiceTerm, (number | undefined)[]>();

  constructor(roll: Roll) {
    this.#roll = roll;
  }

  static async forRoll(roll: Roll): Promise<RollResolver | undefined> {
    const terms = roll.dice.filter((term) => !term._evaluated && isManual(term));
    if (!terms.length) return undefined;
    const resolver = new RollResolver(roll);
    await resolver.#ask(terms.flatMap((term) => Array<DiceTerm>(term.diceDue()).fill(term)));
    return resolver;
  }

  async nextFace(term: DiceTerm): Promise<number | undefined> {
    if (!isManual(term)) return undefined;
    if (!this.#faces.get(term)?.length) await this.#ask([term]);
    return this.#faces.get(term)?.shift();
  }

  async #ask(dice: DiceTerm[]): Promise<void> {
    if (!dice.length) return;
    const inputs = dice.map(({ denomination, faces }, index) => {
      const input = html`<input type="number" name="${index}" min="1" max="${faces}" ${!index && "autofocus"} />`;
      return html`<label>${denomination} ${input}</label>`;
    });
    const answer = await DialogV2.input({
      classes: ["roll-resolver"],
      window: { title: `Roll ${this.#roll.formula}`, icon: "fa-solid fa-dice" },
      content: html`<div class="faces">${inputs}</div>
        <p class="hint">Any left blank are rolled for you.</p>`.text,
      ok: { label: "Submit rolls" },
    });
    dice.forEach((term, index) => {
      const face = Number(asData(answer)[index]);
      const valid = Number.isInteger(face) && face >= 1 && face <= (term.faces ?? 0);
      term.method = "manual";
      this.#faces.set(term, [...(this.#faces.get(term) ?? []), valid ? face : undefined]);
    });
  }
}
