import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { listedSkills } from "../characters/skill-list.ts";
import { additionsOf, houseRules } from "../contract/additions.ts";
import { difficultyName, rulesetName } from "../contract/names.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { isSame } from "../engine/core/changes.ts";
import { RuleError } from "../engine/core/problems.ts";
import type { Additions, Fault } from "../engine/custom/schema.ts";
import { formulasOfAdditions, readAdditions } from "../engine/custom/validate.ts";
import { actorsOf } from "../lists/update-actors.ts";
import { draftActor } from "../platform/documents.ts";
import { keysOf } from "../platform/language.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { additionBlocks, type Page } from "./form-layout.ts";
import type { Subject } from "./subject.ts";

/** What the formula of a pool may use in a ruleset. */
export function namesOfRuleset({ actors, id }: Ruleset): string[] {
  return Object.keys(actorModel(draftActor(dataOfKind(actors.character, id)))?.formulaValues ?? {});
}

/** The house rules of a ruleset that is not from the workshop. */
export class HouseSubject implements Subject {
  readonly draft: Additions;
  readonly #before: Additions;
  readonly #names: string[];

  /** Its skill list has been loaded. */
  constructor(readonly ruleset: Ruleset) {
    const ladder = ruleset.rules.ladder.map(({ key, target }) => ({
      key,
      target,
      name: difficultyName(ruleset.id, key),
    }));
    this.#before = { ...additionsOf(ruleset), ladder };
    this.draft = structuredClone(this.#before);
    this.#names = namesOfRuleset(ruleset);
  }

  get id(): string {
    return this.ruleset.id;
  }

  get title(): string {
    return t("Workshop.houseTitle", { name: rulesetName(this.id) });
  }

  pages(): Page[] {
    const skills = listedSkills(this.ruleset).map(({ key, label }) => ({ value: key, label }));
    const { ladder, groups, weaponClasses, pools, texts } = additionBlocks(skills, false);
    return [
      { id: "pools", blocks: [pools, texts] },
      { id: "check", blocks: [ladder] },
      { id: "skills", blocks: [groups] },
      { id: "combat", blocks: [weaponClasses] },
    ];
  }

  faults(): Fault[] {
    const { min, max } = this.ruleset.rules.targetNumberRange;
    const beyond = this.draft.ladder.flatMap(({ target: value }, place) =>
      value < min || value > max
        ? {
            path: `ladder.${place}.target`,
            error: new RuleError("outOfRange", { field: "target", value, min, max }, String(value)),
          }
        : [],
    );
    return [...readAdditions(this.draft, this.#names).faults, ...beyond];
  }

  namesFor(path: string): readonly string[] {
    return formulasOfAdditions(this.draft, this.#names).find((each) => each.path === path)?.names ?? [];
  }

  takenKeys(list: string): string[] {
    return list === "pools" ? [...this.#names, ...listedSkills(this.ruleset).map(({ key }) => key)] : [];
  }

  sample(): object {
    const characters = actorsOf(this.ruleset).filter(({ isCharacter }) => isCharacter);
    const poolsOf = (actor: ActorModel) =>
      this.draft.pools.map(({ name, max }) => `${name} ${Math.max(0, actor.poolFigure(max))}`).join(", ");
    const lines = this.draft.pools.length
      ? characters.map((actor) => t("Party.line", { name: actor.parent.name, text: poolsOf(actor) }))
      : [];
    return { lines: [t("Workshop.houseHint"), t("Workshop.houseNames", { names: this.#names.join(", ") }), ...lines] };
  }

  /** Only the lists that were edited are saved, so the author's ladder goes on following the system and its settings. */
  async save(): Promise<boolean> {
    const { value } = readAdditions(this.draft, this.#names);
    if (!value || this.faults().length) throw new Refusal("Workshop.hasFaults");
    const edited = keysOf(value).filter((list) => !isSame(value[list], this.#before[list]));
    await houseRules.edit([
      { rulesetId: this.id, additions: Object.fromEntries(edited.map((list) => [list, value[list]])) },
    ]);
    return true;
  }
}
