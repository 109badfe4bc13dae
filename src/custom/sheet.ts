import type { SkillModel } from "../characters/skill.ts";
import { breakdownOf } from "../contract/names.ts";
import { squash } from "../engine/core/spelling.ts";
import { capOnRanks, skillPoints } from "../engine/custom/creation.ts";
import { expressionOf } from "../engine/custom/expression.ts";
import { hasRanks } from "../engine/custom/figures.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { actorWrites } from "../history/actor-writes.ts";
import { updateActor } from "../lists/update-actors.ts";
import { storedValue, updateItems } from "../platform/documents.ts";
import type { FormControl } from "../platform/dom.ts";
import { keysOf } from "../platform/language.ts";
import { explain } from "../platform/notify.ts";
import { numeral, signed, t } from "../platform/text.ts";
import { SkillwrightActorSheet } from "../sheets/actor-sheet.ts";
import type { Row, Section, Tile } from "../sheets/views.ts";
import { CustomNpc, type CustomActor } from "./actors.ts";
import { gameControls } from "./game-field.ts";
import { skillText } from "./game-words.ts";
import { CustomSkill } from "./items.ts";

export class CustomSheet extends SkillwrightActorSheet<CustomActor> {
  protected override alerts(): string[] {
    const { isOrphan, figures, game: id } = this.model;
    if (isOrphan) return [id ? t("Game.missing", { id }) : t("Game.none")];
    return [
      ...figures.states.flatMap(({ name, status }) => (status ? [] : name)),
      ...figures.faults.map((fault) => explain(fault)),
    ];
  }

  /** A formula may read what is left in a pool, and then a hit changes more than the header. */
  protected override get woundFields(): string[] {
    const { pools, derived, skills, states } = this.model.rules;
    const used = [...derived.map(({ formula }) => formula), ...skills.map(({ base }) => base)].flatMap((formula) =>
      expressionOf(formula).names.map(squash),
    );
    return states.some(({ penalty }) => penalty) || pools.some(({ key }) => used.includes(squash(key)))
      ? []
      : ["pools"];
  }

  protected override detailControls(): Control[] {
    return [
      ...gameControls(this.model.game),
      ...(this.model instanceof CustomNpc ? [fieldControl(this.document, "diesAtZero")] : []),
    ];
  }

  /** What it holds goes with it to another game, where a skill with the same key keeps its ranks. */
  protected override async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    await super.saveField(path, value, input);
    if (path !== "system.game") return;
    const actor = this.document;
    await actorWrites.run(actor.uuid, async () => {
      const own = actor.items.filter((item) => storedValue(item, path) !== undefined);
      await updateItems(
        actor,
        own.map(({ id }) => ({ _id: id, [path]: value })),
      );
      await updateActor(actor, this.model.ruleset);
    });
  }

  protected tiles(): Tile[] {
    const { figures, rules, ruleset } = this.model;
    const attributes = rules.attributes.map(({ key, name: label }): Tile => {
      const [value, bonus] = [figures.named(key), figures.named(`${key}Mod`)];
      const control: Control = {
        kind: "number",
        name: `system.attributes.${key}`,
        label,
        value: figures.stored(key),
        min: -999,
        max: 999,
      };
      return { key, label, control, value: numeral(value), detail: bonus === value ? undefined : signed(bonus) };
    });
    const derived = rules.derived.map(({ key, name, formula }) => ({
      label: name,
      value: numeral(figures.named(key)),
      breakdown: breakdownOf(ruleset.id, figures.derivedParts(key, formula)),
    }));
    return [...attributes, ...derived];
  }

  protected override ledgerTiles(): Tile[] {
    const { figures, advancement, isCharacter } = this.model;
    const points = skillPoints(figures, advancement);
    const values = {
      experience: advancement.experience,
      unspent: advancement.experience - advancement.spent,
      pointsLeft: points.total - points.spent,
      rankCap: capOnRanks(figures, advancement, false),
    };
    return isCharacter ? keysOf(values).map((key) => ({ label: t(`Game.${key}`), value: numeral(values[key]) })) : [];
  }

  protected skillSections(all: SkillModel[]): Section[] {
    const skills = all.filter((skill) => skill instanceof CustomSkill);
    const { attributes } = this.model.rules;
    const headingOf = (skill: CustomSkill) =>
      attributes.find(({ key }) => key === skill.attribute)?.name ?? t("Sheet.skills");
    return [...new Set(skills.map(headingOf))].map((label) => ({
      label,
      rows: skills.filter((skill) => headingOf(skill) === label).map((skill) => this.#row(skill)),
    }));
  }

  #row(skill: CustomSkill): Row {
    const { model } = this;
    const row = this.skillRow(skill);
    const { parts, check } = model.planCheck(skill.fullKey, {});
    const paths = [...(model.rules.creation.specialties ? ["specialty"] : []), "ranks"];
    return {
      ...row,
      total: skillText(check),
      breakdown: breakdownOf(model.ruleset.id, parts),
      badge:
        skill.specialty && !this.isEditing
          ? { icon: "fa-star", label: t("Game.Item.FIELDS.specialty.label") }
          : undefined,
      muted: !hasRanks(skill.facts),
      controls:
        row.itemId && (!skill.awaitsSubskill || skill.ranks)
          ? paths.map((path) => fieldControl(skill.parent, path))
          : [],
    };
  }
}
