import { requireChoice } from "../engine/core/problems.ts";
import { characterNames } from "../engine/custom/figures.ts";
import type { Fault, Game } from "../engine/custom/schema.ts";
import { formulasOf, readGame } from "../engine/custom/validate.ts";
import { Refusal } from "../platform/notify.ts";
import { type Draft, draftFaults, draftOf, draftOfCheck, gameIn, pathInDraft } from "./draft.ts";
import type { Page } from "./form-layout.ts";
import { gamePages } from "./game-pages.ts";
import { sampleRoll, sampleView } from "./sample.ts";
import { askToSave, freshGameId } from "./save-game.ts";
import { DICE_PRESETS, dicePreset } from "./starters.ts";
import type { Subject } from "./subject.ts";

/** Values of these lists share their names in formulas. */
const NAMED_IN_FORMULAS = ["attributes", "derived", "pools", "skills"];

/** A whole game, being edited. */
export class GameSubject implements Subject {
  readonly draft: Draft;
  #roll: object | undefined;

  /** A game that `isNew` gets its id from the name that it is first saved under. */
  constructor(
    readonly id: string,
    rules: Game,
    readonly isNew = false,
  ) {
    this.draft = draftOf(rules);
  }

  get title(): string {
    return this.draft.name;
  }

  pages(): Page[] {
    return gamePages(this.draft);
  }

  faults(): Fault[] {
    const own = draftFaults(this.draft);
    return own.length
      ? own
      : readGame(gameIn(this.draft)).faults.map((fault) => ({ ...fault, path: pathInDraft(this.draft, fault.path) }));
  }

  namesFor(path: string): readonly string[] {
    const names =
      formulasOf(gameIn(this.draft)).find((each) => pathInDraft(this.draft, each.path) === path)?.names ?? [];
    return path.startsWith("readings") ? [...names, "highest", "lowest"] : names;
  }

  takenKeys(list: string): string[] {
    return NAMED_IN_FORMULAS.includes(list)
      ? [
          ...characterNames(gameIn(this.draft)),
          ...[...this.draft.readings, ...this.draft.results].map(({ key }) => key),
        ]
      : [];
  }

  get #rules(): Game {
    const { value } = readGame(gameIn(this.draft));
    if (!value) throw new Refusal("Workshop.hasFaults");
    return value;
  }

  sample(): object {
    return { sample: sampleView(this.#rules), roll: this.#roll };
  }

  testRoll(): void {
    this.#roll = sampleRoll(this.#rules);
  }

  useDice(preset: string): void {
    const { check, ladder } = dicePreset(requireChoice("dice", preset, DICE_PRESETS));
    Object.assign(this.draft, draftOfCheck(check), { ladder });
    this.draft.combat.damage = "damage";
    this.#roll = undefined;
  }

  save(): Promise<boolean> {
    const rules = this.#rules;
    return askToSave(this.isNew ? { ...rules, id: freshGameId(rules.name) } : rules);
  }
}
