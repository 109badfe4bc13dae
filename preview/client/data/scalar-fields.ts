import type { Data } from "../utils/index.ts";
import { parseOrKeep } from "./changes.ts";
import { type Choices, DataField, isChoice } from "./field.ts";

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  protected override castChange(value: unknown): unknown {
    return Boolean(parseOrKeep(value));
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options.choices ? { nullable: false, ...options } : options, context);
  }

  protected override _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const step = this.integer ? Math.max(this.step ?? 1, 1) : this.step;
    const rounded = step && value % step ? Number((Math.round(value / step) * step).toFixed(10)) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`cannot be less than ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`cannot be greater than ${this.max}`);
    if (this.choices && !isChoice(this.choices, value)) throw new Error(`${value} is not a valid choice`);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options.choices ? { blank: false, ...options } : options, context);
  }

  override getInitialValue(source?: Data): unknown {
    const startsBlank = this.initial === undefined && this.required && this.blank;
    return startsBlank ? "" : super.getInitialValue(source);
  }

  protected override _cast(value: unknown): unknown {
    return String(value);
  }

  protected override _cleanType(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : value;
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    if (this.choices && !isChoice(this.choices, value)) throw new Error(`${value} is not a valid choice`);
    this.validateText(value);
  }

  protected validateText(_text: string): void {}
}
