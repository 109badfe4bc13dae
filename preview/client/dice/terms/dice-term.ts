import { CONFIG } from "../../core/config.ts";
import type { Roll } from "../roll.ts";
import { restoreRoll, type SavedRoll } from "./nested.ts";
import { activeResults, compareResult, keepOrDrop, runModifiers, sumResults } from "./results.ts";
import type { DieResult, Modifiers } from "./results.ts";
import { RollTerm, type EvaluationOptions, type TermJSON, type TermOptions } from "./term.ts";

export interface DiceTermData {
  number?: number | SavedRoll;
  faces?: number | SavedRoll;
  method?: string;
  modifiers?: string[];
  results?: DieResult[];
  options?: TermOptions;
}

const MOST_DICE = 999;
const RESULT_FLAGS = ["success", "failure", "rerolled", "exploded", "discarded"] as const;

const restore = (value: number | SavedRoll) => (typeof value === "object" ? restoreRoll(value) : value);
const valueOf = (value: number | Roll) => (typeof value === "object" ? value.total : value);
const textOf = (value: number | Roll) => valueOf(value) ?? `(${(value as Roll).formula})`;

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  static DENOMINATION = "";
  static MODIFIERS: Modifiers = {};
  static compareResult = compareResult;
  static _keepOrDrop = keepOrDrop;

  _number: number | Roll;
  _faces: number | Roll;
  method: string | undefined;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, method, modifiers = [], results = [], options }: DiceTermData = {}) {
    super({ options });
    this._number = restore(number);
    this._faces = restore(faces);
    this.method = method;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get number(): number | undefined {
    return valueOf(this._number);
  }

  set number(value: number | undefined) {
    this._number = value ?? 0;
  }

  get faces(): number | undefined {
    return valueOf(this._faces);
  }

  set faces(value: number | undefined) {
    this._faces = value ?? 0;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  get expression(): string {
    return `${textOf(this._number)}d${textOf(this._faces)}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return (this.number ?? 0) < 0 ? -sumResults(this.results) : sumResults(this.results);
  }

  get values(): number[] {
    return activeResults(this.results).map(({ result }) => result);
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override innerRolls(): Roll[] {
    return [this._number, this._faces].filter((value) => typeof value === "object");
  }

  alter(multiply: number, add: number): this {
    if (this._evaluated) throw new Error("A die that has been rolled cannot be altered.");
    this.number = Math.round((this.number ?? 0) * multiply) + add;
    return this;
  }

  /** How many of the starting dice are still to be rolled. */
  diceDue(): number {
    const number = Math.abs(this.number ?? 0);
    if (number > MOST_DICE) throw new Error(`A term may not roll more than ${MOST_DICE} dice.`);
    return Math.max(Math.ceil(number) - this.results.length, 0);
  }

  override _evaluateSync(options: EvaluationOptions = {}): this {
    super._evaluateSync(options);
    const result = options.minimize ? Math.min(1, this.faces ?? 0) : (this.faces ?? 0);
    for (let due = this.diceDue(); due > 0; due--) this.results.push({ result, active: true });
    return this;
  }

  override async _evaluateAsync(options: EvaluationOptions = {}): Promise<this> {
    await super._evaluateAsync(options);
    for (let due = this.diceDue(); due > 0; due--) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  _evaluateModifiers(): Promise<void> {
    return runModifiers(this, (this.constructor as typeof DiceTerm).MODIFIERS);
  }

  async roll({ minimize, maximize }: EvaluationOptions = {}): Promise<DieResult> {
    const face = minimize ? 1 : maximize ? this.faces : await this._root?._resolver?.nextFace(this);
    const result = { result: face ?? this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  mapRandomFace(randomUniform: number): number {
    return Math.ceil((1 - randomUniform) * (this.faces ?? 0));
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  getResultCSS(result: DieResult): string[] {
    const judged = result.success !== undefined || result.failure !== undefined;
    const extremes = judged ? [] : [result.result === 1 && "min", result.result === this.faces && "max"];
    const flags = RESULT_FLAGS.filter((flag) => result[flag]);
    return [
      this.constructor.name.toLowerCase(),
      this.denomination,
      ...flags,
      ...extremes.filter((css) => css !== false),
    ];
  }

  getTooltipData() {
    const { expression: formula, total, faces, flavor, method } = this;
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).join(" "),
    }));
    return { formula, total, faces, flavor, method, rolls };
  }

  override toJSON(): TermJSON {
    return { ...super.toJSON(), number: this._number, faces: this._faces };
  }
}
