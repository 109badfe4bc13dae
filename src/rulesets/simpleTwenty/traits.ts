import type { ActorModel } from "../../characters/actor.ts";
import { actorModel } from "../../characters/owner.ts";
import { listedSkills } from "../../characters/skill-list.ts";
import type { Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import type { Choice, Control } from "../../forms/controls.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { type Data, findActor } from "../../platform/documents.ts";
import { choice, count, group, integer, list, text, toggle } from "../../platform/fields.ts";
import { t } from "../../platform/text.ts";
import { publicName } from "../../platform/tokens.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import { ITEM_PREFIXES, SimpleTwentySkill } from "./items.ts";
import { bonusList, prerequisiteList, type TraitList } from "./trait-lists.ts";
import { fixedChoices, including, labelIn, skillChoices, withNames } from "./words.ts";

/** A background or a feat: something that gives bonuses. */
export abstract class TraitModel extends withFields(ItemModel, () => ({
  bonuses: list(
    group({
      statistic: choice(engine.STATISTICS, "skill", "simpleTwenty.Statistic"),
      only: text(),
      value: integer(1, engine.BONUS_RANGE),
      situational: toggle(),
    }),
  ),
})) {
  static override LOCALIZATION_PREFIXES = ITEM_PREFIXES;

  /** A feat may be taken twice, and a background replaces even its twin. */
  override get identity(): string {
    return "";
  }

  /** The tables of its sheet. */
  get lists(): TraitList[] {
    return [bonusList(this.bonuses, this.knownSkills())];
  }

  override get tags(): string[] {
    return this.lists[0]?.rows.map((row) => row.text) ?? [];
  }

  /** Foundry replaces an array whole, so a change to one row sends them all. */
  override updateFor(path: string, value: unknown): Data {
    const [, name, index, field = ""] = path.split(".");
    const table = this.lists.find((candidate) => candidate.name === name);
    if (!table) return super.updateFor(path, value);
    const entries = table.rows.map((row, position) =>
      position === Number(index) ? row.with(field, value) : row.entry,
    );
    return { [`system.${table.name}`]: entries };
  }

  protected knownSkills(owner = actorModel(this.parent.actor)): SimpleTwentySkill[] {
    const skills = [...(this.ruleset ? listedSkills(this.ruleset) : []), ...(owner?.heldSkills.values() ?? [])];
    return skills.filter((skill) => skill instanceof SimpleTwentySkill);
  }
}

export class SimpleTwentyBackground extends withFields(TraitModel, () => ({
  skillPoints: count(2, 99),
  favours: group({
    first: choice(engine.ABILITIES, "dex", "Ability"),
    second: choice(engine.ABILITIES, "con", "Ability"),
  }),
})) {
  static override icon = "briefcase";

  get facts(): engine.Background {
    const { key, label, skillPoints, bonuses, favours } = this;
    return { key, name: label, skillPoints, bonuses, favours };
  }

  override get tags(): string[] {
    return [t("simpleTwenty.Row.skillPoints", { points: this.skillPoints }), ...super.tags];
  }

  override replaces(actor: Actor.Implementation): Item.Implementation[] {
    return actor.items.filter(({ type }) => type === this.parent.type);
  }

  override controls(): Control[] {
    return this.fieldControls("skillPoints", "favours.first", "favours.second");
  }
}

export class SimpleTwentyFeat extends withFields(TraitModel, () => ({
  prerequisites: list(
    group({
      of: choice(engine.PREREQUISITES, "str", "simpleTwenty.Prerequisite"),
      minimum: count(13, 99),
      attack: text(),
    }),
  ),
  choice: group({
    kind: choice(engine.CHOICE_KINDS, "none", "simpleTwenty.Choice"),
    count: integer(1, engine.CHOICE_RANGE),
  }),
  chosen: list(text()),
  stacks: toggle(),
  tradesAttack: toggle(),
})) {
  static override icon = "round-star";

  get facts(): engine.Feat {
    const { key, label, bonuses, choice, stacks, tradesAttack } = this;
    const prerequisites = this.prerequisites.map((entry) => ({
      ...entry,
      attack: engine.ATTACK_KINDS.find((kind) => kind === entry.attack) ?? ("" as const),
    }));
    const chosen = this.chosen.slice(0, choice.count).filter(Boolean);
    return { key, name: label, bonuses, prerequisites, choice, chosen, stacks, tradesAttack };
  }

  /** An opponent whose token has been deleted is left out. */
  get chosenNames(): string[] {
    const { chosen } = this.facts;
    if (this.choice.kind !== "opponent") return chosen.map((key) => labelIn(this.options(), key));
    return chosen.map(findActor).flatMap((actor) => (actor ? publicName(actor) : []));
  }

  override get lists(): TraitList[] {
    const feat = { kind: this.choice.kind, names: this.chosenNames };
    return [bonusList(this.bonuses, this.knownSkills(), feat), prerequisiteList(this.facts.prerequisites)];
  }

  override get tags(): string[] {
    return [...super.tags, ...(this.tradesAttack ? [t("simpleTwenty.Row.tradesAttack")] : [])];
  }

  override get warnings(): Warning[] {
    const owner = actorModel(this.parent.actor);
    if (!owner || owner.ruleset !== this.ruleset) return [];
    const { build } = owner as SimpleTwentyActor;
    const feat = build.feats[owner.itemsOf(SimpleTwentyFeat).indexOf(this)];
    if (!feat) return [];
    const left = engine.openChoices(feat);
    return withNames([
      ...engine.featWarnings(build, feat),
      ...(left ? [{ code: "openChoices", details: { left } }] : []),
    ]);
  }

  /** One select for each skill, save or kind of attack to pick. */
  choiceControls(owner?: ActorModel): Control[] {
    const options = this.options(owner);
    const { kind, count } = this.choice;
    return Array.from({ length: options.length && count }, (_, index) => {
      const value = this.chosen[index] ?? "";
      const pick = t(`simpleTwenty.Choice.${kind}`);
      const label = count > 1 ? t("simpleTwenty.numbered", { label: pick, number: index + 1 }) : pick;
      const choices = including([{ value: "", label: t("simpleTwenty.notChosen") }, ...options], value);
      return { kind: "select", name: `system.chosen.${index}`, label, value, choices };
    });
  }

  override dropControls(owner: Actor.Implementation): Control[] {
    return this.choiceControls(actorModel(owner));
  }

  override controls(): Control[] {
    const counted = this.choice.kind === "none" ? [] : ["choice.count"];
    return [
      ...(this.parent.actor ? this.choiceControls() : []),
      ...this.fieldControls("choice.kind", ...counted, "stacks", "tradesAttack"),
    ];
  }

  override updateFor(path: string, value: unknown): Data {
    if (path === "system.choice.kind") return { [path]: value, "system.chosen": [] };
    if (!path.startsWith("system.chosen.")) return super.updateFor(path, value);
    return { "system.chosen": this.choiceControls().map((pick) => (pick.name === path ? value : pick.value)) };
  }

  private options(owner?: ActorModel): Choice[] {
    if (this.choice.kind !== "skill") return fixedChoices(this.choice.kind);
    return skillChoices(this.knownSkills(owner).filter((skill) => !skill.awaitsSubskill));
  }
}
