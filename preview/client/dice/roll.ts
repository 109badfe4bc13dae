import { noteOverrides } from "../core/api-record.ts";
import { RollResolver } from "../applications/dice/roll-resolver.ts";
import { renderTemplate } from "../applications/handlebars/templates.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/globals.ts";
import { getProperty, type Data } from "../utils/index.ts";
import { totalOf } from "./arithmetic.ts";
import { rollToMessage, type ToMessageOptions } from "./message.ts";
import { parseTerms } from "./parser.ts";
import { DiceTerm, NumericTerm, OperatorTerm, RollTerm } from "./terms/index.ts";
import { defaultRollClass } from "./terms/nested.ts";
import type { EvaluationOptions, TermJSON } from "./terms/term.ts";

export interface RollJSON {
  class?: string;
  options?: Data;
  dice?: TermJSON[];
  formula: string;
  terms: TermJSON[];
  total?: number;
  evaluated?: boolean;
}

export interface RollRenderOptions extends Data {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

const DATA_REFERENCE = /@([a-z.0-9_-]+)/gi;

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  static DICE_CONFIGURATION_SETTING = "diceConfiguration";

  data: Data;
  options: Data;
  terms: RollTerm[];
  _dice: DiceTerm[] = [];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;
  _root: Roll | undefined;
  _resolver: RollResolver | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    noteOverrides(new.target);
    if (typeof formula !== "string") throw new Error(`A roll formula must be a string, not ${typeof formula}.`);
    this.data = this._prepareData(data);
    this.options = options;
    this.terms = new.target.parse(formula, this.data);
    this._formula = this.resetFormula();
  }

  _prepareData(data: Data): Data {
    return data;
  }

  get dice(): DiceTerm[] {
    const diceOf = (term: RollTerm) => [
      ...term.innerRolls().flatMap((roll) => roll.dice),
      ...(term instanceof DiceTerm ? [term] : []),
    ];
    return [...this._dice, ...this.terms.flatMap(diceOf)];
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  alter(multiply: number, add: number, { multiplyNumeric = false } = {}): this {
    if (this._evaluated) throw new Error("A roll that has been evaluated cannot be altered.");
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (term instanceof NumericTerm && multiplyNumeric) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  clone(): this {
    return Reflect.construct(this.constructor, [this._formula, this.data, this.options]) as this;
  }

  #begin() {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    if ("async" in options) throw new Error('Roll#evaluate has no "async" option; use evaluateSync.');
    this.#begin();
    return this._evaluate(options);
  }

  async _evaluate(options: EvaluationOptions = {}): Promise<this> {
    const interactive = options.allowInteractive !== false && !options.minimize && !options.maximize;
    if (interactive && !this._root) this._resolver = await RollResolver.forRoll(this);
    for (const term of this.terms) {
      term._root = this._root ?? this;
      if (!term._evaluated) await term.evaluate(options);
    }
    this._resolver = undefined;
    this._total = this._evaluateTotal();
    return this;
  }

  evaluateSync(options: EvaluationOptions = {}): this {
    this.#begin();
    return this._evaluateSync(options);
  }

  _evaluateSync(options: EvaluationOptions = {}): this {
    for (const term of this.terms.filter(({ _evaluated }) => !_evaluated)) {
      if (RollTerm.isDeterministic(term, options)) void term.evaluate(options);
      else if (options.strict ?? true) throw new Error(`"${term.formula}" cannot be evaluated synchronously.`);
    }
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" did not produce a number.`);
    return total;
  }

  roll(options?: EvaluationOptions): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: EvaluationOptions): Promise<this> {
    return this.clone().evaluate(options);
  }

  resetFormula(): string {
    return (this._formula = Roll.getFormula(this.terms));
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map((die) => die.getTooltipData());
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { parts });
  }

  async render({ flavor, template, isPrivate = false, ...options }: RollRenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const context = await this._prepareChatRenderContext({ flavor, isPrivate, ...options });
    return renderTemplate(template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE, context);
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: RollRenderOptions = {}): Promise<Data> {
    const user = game.user.id;
    if (isPrivate) return { user, formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return {
      user,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  toMessage(messageData: Data = {}, options: ToMessageOptions = {}) {
    return rollToMessage(this, messageData, options);
  }

  toJSON() {
    const { options, _dice: dice, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice, formula, terms, total, evaluated };
  }

  static get defaultImplementation(): typeof Roll {
    return defaultRollClass();
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (defaultRollClass())(formula, data, options);
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseTerms(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(DATA_REFERENCE, (reference, path: string) =>
      `${(getProperty(data, path) as string | number | undefined) ?? missing ?? reference}`.trim(),
    );
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync()._evaluateTotal();
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(DATA_REFERENCE, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: RollJSON): Roll {
    if (data.class && data.class !== this.name) {
      const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!rollClass) throw new Error(`The roll class ${data.class} is not registered in CONFIG.Dice.rolls.`);
      return rollClass.fromData(data);
    }
    const roll = new this(data.formula, undefined, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    if (data.evaluated ?? true) {
      roll._dice = (data.dice ?? []).map((term) => RollTerm.fromData(term)).filter((term) => term instanceof DiceTerm);
      roll._total = data.total;
      roll._evaluated = true;
    }
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollJSON);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    if (!terms.every((term) => term instanceof RollTerm)) throw new Error("Roll.fromTerms takes only RollTerms.");
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Roll.fromTerms needs terms that are all evaluated or all unevaluated.");
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    if (states.has(true)) {
      roll._evaluated = true;
      roll._total = roll._evaluateTotal();
    }
    return roll;
  }
}
