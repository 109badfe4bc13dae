import { firstLook } from "../characters/new-actor.ts";
import { actorModel } from "../characters/owner.ts";
import { SkillModel } from "../characters/skill.ts";
import { nameOf } from "../contract/names.ts";
import type { NpcData } from "../contract/npcs.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Json } from "../engine/core/changes.ts";
import { formatEntryLine, parseEntryLine, type LineEntry } from "../engine/core/npc-line.ts";
import { RuleError, type Warning } from "../engine/core/problems.ts";
import { probablyMeant } from "../engine/core/spelling.ts";
import { draftActor, loadActor, sourceOf, uuidOf, withValues, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { FieldNames, valuesOf, withTypedValues } from "./line-fields.ts";
import { LineItems, refuseUnknown } from "./line-items.ts";

/** The line that every ruleset shares: `Name = field value, Skill 3, Weapon, Bite 1d6`. */
export class LineNotation {
  readonly #ruleset: Ruleset;
  readonly #items: LineItems;
  readonly #fields: FieldNames;

  constructor(ruleset: Ruleset, items: LineItems) {
    this.#ruleset = ruleset;
    this.#items = items;
    const blank = this.#blank(ruleset.id);
    const abilities = (actorModel(blank)?.abilityValues() ?? []).flatMap(({ key, path, scorePath = path }) =>
      scorePath.startsWith("bonuses.")
        ? []
        : [key, nameOf(ruleset.id, key)].map((name) => [name, `system.${scorePath}`] as const),
    );
    this.#fields = new FieldNames(valuesOf(blank.toObject()).keys(), abilities);
  }

  static async of(ruleset: Ruleset): Promise<LineNotation> {
    return new LineNotation(ruleset, await LineItems.of(ruleset));
  }

  /** An NPC as it would be created with nothing but a name. */
  #blank(name: string): Actor.Implementation {
    const data = dataOfKind(this.#ruleset.actors.npc, name);
    const model = actorModel(draftActor(data));
    return draftActor(withValues(data, { "prototypeToken.name": name, ...(model && firstLook(model, data)) }));
  }

  read(text: string): { npc: NpcData; readAs: string; warnings: Warning[] } {
    const { name, entries } = parseEntryLine(text);
    const values = new Map<string, Json>();
    const items: Item.Implementation[] = [];
    const warnings: Warning[] = [];
    for (const entry of entries) {
      const { words, value = true, whole = words, details } = entry;
      const isListed = !!(this.#items.find(whole) ?? this.#items.find(words));
      const path = isListed || details.length ? undefined : this.#fields.pathOf(words);
      if (path && values.has(path)) throw new RuleError("lineTwice", { words }, `"${words}" is given twice.`);
      if (path) values.set(path, value);
      else items.push(this.#items.read(entry) ?? refuseUnknown(words, [...this.#items.names, ...this.#fields.all]));
      const suggestion = path || isListed || details.length ? undefined : probablyMeant(words, this.#items.names);
      if (suggestion) warnings.push({ code: "lineNewAttack", details: { words, suggestion } });
    }
    const skills = items.flatMap(({ system }) => (system instanceof SkillModel ? system : []));
    const twice = skills.find((skill) => skills.some((other) => other !== skill && other.fullKey === skill.fullKey));
    if (twice) throw new RuleError("lineTwice", { words: twice.label }, `"${twice.label}" is given twice.`);

    const actor = withTypedValues(this.#blank(name).toObject(), values, draftActor);
    const npc = { ...actor.toObject(), img: actor.img ?? undefined, items: items.map(sourceOf) };
    return { npc, warnings, readAs: this.#lineOf(actor, items) };
  }

  #lineOf(actor: Actor.Implementation, items: readonly Item.Implementation[]): string {
    const isItem = (name: string) => !!this.#items.find(name);
    const fields = this.#fields.changes(this.#blank(actor.name).toObject(), actor.toObject(), isItem);
    const isShort = ({ value }: LineEntry) => typeof value === "number" || typeof value === "boolean";
    const held = items.map((item) => this.#items.write(item));
    return formatEntryLine({
      name: actor.name,
      entries: [...fields.filter(isShort), ...held, ...fields.filter((each) => !isShort(each))],
    });
  }

  write(actor: Actor.Implementation): string {
    return this.#lineOf(
      actor,
      actor.items.contents.toSorted((a, b) => a.sort - b.sort),
    );
  }
}

/** For macros: the line that `createNpcsFromLines` makes the same NPC from. */
export async function npcLine(someone: Someone): Promise<string> {
  const model = actorModel(await loadActor(uuidOf(someone)));
  if (!model || model.isCharacter) throw new Refusal("Npc.notNpc");
  if (!game.user.isGM) throw new Refusal("Npc.lineByGM");
  return (await LineNotation.of(model.ruleset)).write(model.parent);
}
