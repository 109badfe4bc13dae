import { campaignLists } from "../characters/campaign-lists.ts";
import { SubskillModel } from "../characters/skill.ts";
import { dataOfKind } from "../contract/registry.ts";
import { LIST_KINDS, type Kind, type Ruleset } from "../contract/ruleset.ts";
import type { Json } from "../engine/core/changes.ts";
import { keyFromName } from "../engine/core/keys.ts";
import { hasShortForm, type LineEntry } from "../engine/core/npc-line.ts";
import { requireInteger, RuleError } from "../engine/core/problems.ts";
import { quoteOf } from "../engine/core/quoting.ts";
import { probablyMeant, squash, stem } from "../engine/core/spelling.ts";
import { ArmourModel, WeaponModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { shippedItems } from "../items/kinds.ts";
import { copyOf, draftItem, sourceOf, withSystem, type ItemData } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { FieldNames, valuesOf, withTypedValues } from "./line-fields.ts";

/** One of a ruleset's kinds of item, or one that all share, under the word that a line calls it by. */
interface NamedKind extends Kind {
  word: string;
}

const hasDice = (value: Json) => typeof value === "string";

function modelOfDraft(data: ItemData): ItemModel {
  const model = itemModel(draftItem(data));
  if (!model) throw new Refusal("Roll.notRollable", { item: data.name });
  return model;
}

/** Turns the entries of a line into a ruleset's items, and back. */
export class LineItems {
  readonly #ruleset: Ruleset;
  readonly #kinds: NamedKind[];
  readonly #listed: readonly ItemData[];

  constructor(ruleset: Ruleset, listed: readonly ItemData[]) {
    this.#ruleset = ruleset;
    this.#listed = listed;
    const own = Object.entries(ruleset.items).map(([name, kind]) => ({ ...kind, word: name.replace(/s$/, "") }));
    this.#kinds = [...own, { type: "gear", word: "gear" }, { type: "power", word: "power" }];
  }

  /** The campaign's lists, and then whatever else the ruleset ships. */
  static async of(ruleset: Ruleset): Promise<LineItems> {
    const { skills, weapons, armour } = await campaignLists(ruleset);
    const others = Object.entries(ruleset.items).filter(([name]) => !LIST_KINDS.some((kind) => kind === name));
    const shelves = [...others.map(([, kind]) => kind), { type: "gear", pack: ruleset.gearPack }];
    const shipped = (await Promise.all(shelves.map(shippedItems))).flat().map(copyOf);
    return new LineItems(ruleset, [...skills, ...weapons, ...armour, ...shipped]);
  }

  get names(): string[] {
    return this.#listed.map(({ name }) => name);
  }

  #kindIn({ details }: LineEntry): NamedKind | undefined {
    return this.#kinds.find(({ word }) =>
      details.some(({ words, value }) => value === undefined && stem(words) === stem(word)),
    );
  }

  /** By its name, or else its key. `Knowledge (Science)` names a subskill. */
  find(words: string, kind?: Kind): ItemData | undefined {
    const among = this.#listed.filter(({ type }) => type === (kind?.type ?? type));
    const named = (text: string) =>
      among.find(({ name }) => squash(name) === squash(text)) ??
      among.find(({ name, system }) => stem(name) === stem(text) || squash(String(system?.key)) === squash(text));
    const [, skill = "", subskill] = /^(.+?)\s*\((.+)\)$/.exec(words) ?? [];
    const parent = subskill ? named(skill) : undefined;
    const exact = squash(words) ? named(words) : undefined;
    return exact ?? (parent?.system && "subskill" in parent.system ? withSystem(parent, { subskill }) : undefined);
  }

  /** What an entry starts from. A name that no list has is a natural attack if it comes with damage. */
  #baseOf(entry: LineEntry): { base: ItemData; figure: Json } | undefined {
    const kind = this.#kindIn(entry);
    const whole = entry.whole && this.find(entry.whole, kind);
    const listed = whole || this.find(entry.words, kind);
    const figure = whole ? undefined : entry.value;
    if (listed) return { base: listed, figure };
    const key = keyFromName(entry.words);
    if (kind) return { base: dataOfKind(kind, entry.words, { key }), figure };
    if (!hasDice(figure) && !entry.details.some(({ words }) => squash(words) === "natural")) return undefined;
    const { items, naturalWeapon } = this.#ruleset;
    return { base: dataOfKind(items.weapons, entry.words, { key, natural: true, ...naturalWeapon }), figure };
  }

  /** Undefined if the entry is no item. Weapons and armour are in use unless it says otherwise. */
  read(entry: LineEntry): Item.Implementation | undefined {
    const { base, figure } = this.#baseOf(entry) ?? {};
    if (!base) return undefined;
    const model = modelOfDraft(base);
    const fields = new FieldNames(["name", ...valuesOf(sourceOf(model.parent)).keys()]);
    const values = new Map<string, Json>(
      model instanceof WeaponModel || model instanceof ArmourModel ? [["system.equipped", true]] : [],
    );
    if (figure !== undefined) for (const each of this.#figureFor(model, figure)) values.set(...each);
    const kind = this.#kindIn(entry);
    for (const { words, value = true } of entry.details) {
      if (value === true && stem(words) === stem(kind?.word ?? "")) continue;
      const path = fields.pathOf(words) ?? refuseUnknown(words, fields.all);
      values.set(
        path,
        path === model.mainControl?.name && hasDice(value) ? (model.accept(path, value) as Json) : value,
      );
    }
    return withTypedValues(sourceOf(model.parent), values, draftItem);
  }

  #figureFor(model: ItemModel, figure: Json): [string, Json][] {
    const control = model.mainControl;
    if (!control) throw new RuleError("lineNoFigure", { words: model.label }, `${model.label} takes no figure.`);
    const value = control.kind === "number" ? requireInteger(model.label, figure, control) : figure;
    return Object.entries(model.updateFor(control.name, value)) as [string, Json][];
  }

  /** The shortest entry that reads back as this item. */
  write(item: Item.Implementation): LineEntry {
    const model = itemModel(item);
    const kind = this.#kinds.find(({ type }) => type === item.type);
    if (!model || !kind) throw new Refusal("Npc.foreignItem", { item: item.name });
    const words = model instanceof SubskillModel && model.subskill ? `${item.name} (${model.subskill})` : item.name;
    const isBite = model instanceof WeaponModel && model.natural && !this.find(words);
    const hint = isBite ? "natural" : this.find(words)?.type === item.type ? undefined : kind.word;
    const plain: LineEntry = { words, details: hint ? [{ words: hint, details: [] }] : [] };

    const figure = model.mainControl?.value;
    const usual = itemModel(this.read(plain))?.mainControl?.value;
    const isWritten = hasShortForm(figure) && (figure !== usual || (!!hint && kind.word !== "gear"));
    const entry = isWritten && (Number.isInteger(figure) || hasDice(figure)) ? { ...plain, value: figure } : plain;
    const read = this.read(entry) ?? item;
    const fields = new FieldNames(["name", ...valuesOf(sourceOf(read)).keys()]);
    const renamed = read.name === item.name ? [] : [{ words: "name", value: item.name, details: [] }];
    const isKind = (name: string) => this.#kinds.some(({ word }) => stem(word) === stem(name));
    return {
      ...entry,
      details: [...entry.details, ...renamed, ...fields.changes(sourceOf(read), sourceOf(item), isKind)],
    };
  }
}

export function refuseUnknown(words: string, known: readonly string[]): never {
  const details = { words: quoteOf(words), suggestion: probablyMeant(words, known) ?? "" };
  throw new RuleError("lineUnknown", details, `Nothing is called "${details.words}".`);
}
