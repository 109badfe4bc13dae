import type { SkillModel } from "../../characters/skill.ts";
import { breakdownOf, nameOf, warningTexts } from "../../contract/names.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { choicesOf, fieldControl, type Control } from "../../forms/controls.ts";
import { set } from "../../history/changes.ts";
import { pendingValue, record } from "../../history/steps.ts";
import type { Context, TemplatePart } from "../../platform/applications.ts";
import { update } from "../../platform/documents.ts";
import type { FormControl, Handlers } from "../../platform/dom.ts";
import { Refusal } from "../../platform/notify.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { targetedTokens } from "../../platform/tokens.ts";
import { itemModelAt } from "../../sheets/actor-handlers.ts";
import { SkillwrightActorSheet } from "../../sheets/actor-sheet.ts";
import { pane } from "../../sheets/actor-window.ts";
import { itemRow } from "../../sheets/item-rows.ts";
import type { Outline, Row, Section, Tile } from "../../sheets/views.ts";
import { EXTRAS, type SimpleTwentyActor } from "./actors.ts";
import { SimpleTwentySkill } from "./items.ts";
import { ID } from "./settings.ts";
import { SimpleTwentyBackground, SimpleTwentyFeat } from "./traits.ts";
import { groupName } from "./words.ts";

const { primary } = SkillwrightActorSheet.TABS;
const scorePath = (ability: engine.Ability) => `abilities.${ability}.score` as const;

export class SimpleTwentySheet extends SkillwrightActorSheet<SimpleTwentyActor> {
  static override PARTS: Record<string, TemplatePart> = {
    ...super.PARTS,
    skills: pane("simpleTwenty/skills"),
    feats: pane("simpleTwenty/feats"),
  };

  static override TABS = {
    primary: { ...primary, tabs: primary.tabs.toSpliced(1, 0, { id: "feats", icon: "fa-solid fa-medal" }) },
  };

  protected override subtitle(): string[] {
    const { background } = this.model.build;
    return [...(background ? [background.name] : []), ...super.subtitle()];
  }

  protected override detailControls(): Control[] {
    return this.model.isCharacter ? [] : [fieldControl(this.document, "diesAtZero")];
  }

  protected tiles(): Tile[] {
    const { scores } = this.model.build;
    return engine.ABILITIES.map((key) => ({
      key,
      label: nameOf(ID, key),
      value: signed(engine.abilityModifier(scores[key])),
      detail: numeral(scores[key]),
      control: this.#scoreControl(key),
    }));
  }

  /** A character picks from the array, with any other score further down the list. An NPC's is typed. */
  #scoreControl(ability: engine.Ability): Control {
    const typed = { ...fieldControl(this.document, scorePath(ability)), label: nameOf(ID, ability) };
    if (!this.model.isCharacter) return typed;
    const value = this.model.dealt.scores[ability];
    const choices = [
      ...choicesOf<number>(engine.SCORE_ARRAY, numeral),
      { value: "", label: t("simpleTwenty.otherScores"), disabled: true },
      ...choicesOf(engine.otherScores(value), numeral),
    ];
    return { kind: "select", name: typed.name, label: typed.label, value, choices };
  }

  #checkTiles(): Tile[] {
    return [...engine.ATTACK_KINDS, ...engine.SAVES].map((key) => {
      const { parts } = this.model.planCheck(key, {});
      return {
        key,
        label: t(`simpleTwenty.Short.${key}`),
        value: signed(totalOf(parts)),
        breakdown: breakdownOf(ID, parts),
      };
    });
  }

  /** An NPC has no budgets. */
  get #extras() {
    return EXTRAS.filter((key) => this.model.isCharacter || key === "baseAttack");
  }

  protected override ledgerTiles(): Tile[] {
    const { dealt } = this.model;
    const [points, feats] = [engine.skillBudget(dealt), engine.featBudget(dealt)];
    const values = {
      skillPoints: points.total - points.spent,
      feats: feats.total - feats.spent,
      skillCap: engine.skillCap(dealt),
      baseAttack: engine.baseAttackBonus(dealt),
    };
    return this.#extras.map((key) => ({
      label: t(`simpleTwenty.Tile.${key}`),
      value: numeral(values[key]),
    }));
  }

  protected skillSections(skills: SkillModel[]): Section[] {
    const own = skills.filter((skill) => skill instanceof SimpleTwentySkill);
    return engine.ABILITIES.map((ability) => ({
      label: nameOf(ID, ability),
      rows: own.filter((skill) => skill.ability === ability).map((skill) => this.#skillRow(skill)),
    }));
  }

  #skillRow(skill: SimpleTwentySkill): Row {
    const row = this.skillRow(skill);
    const { facts } = skill;
    const { build, isCharacter } = this.model;
    const { total, parts } = this.model.totalOf(facts);
    const [obstacle] = warningTexts(ID, engine.checkWarnings(build, facts));
    const groups = facts.groups.map(groupName).filter((name) => name !== skill.parent.name);
    return {
      ...row,
      tags: skill.armourPenalty && !this.isEditing ? [...groups, t("simpleTwenty.Row.hindered")] : groups,
      total: signed(total),
      breakdown: [obstacle, breakdownOf(ID, parts)].filter(Boolean).join(" "),
      badge: obstacle ? { icon: "fa-lock", label: obstacle } : undefined,
      muted: skill.points === 0,
      warnings: isCharacter ? warningTexts(ID, engine.pointWarnings(build, facts)) : [],
      controls: row.itemId && (!skill.awaitsSubskill || skill.points) ? [fieldControl(skill.parent, "points")] : [],
    };
  }

  #featRow(feat: SimpleTwentyFeat): Row {
    const pressed = feat.chosenNames.length > 0;
    const button = { action: "nameOpponent", icon: "fa-crosshairs", label: t("simpleTwenty.nameOpponent"), pressed };
    const mode = engine.openChoices(feat.facts) ? "liveControls" : "controls";
    return {
      ...itemRow(feat),
      [mode]: feat.choiceControls(),
      buttons: feat.choice.kind === "opponent" ? [button] : [],
    };
  }

  #traitSections(): [Section, Section] {
    const feats = this.model.itemsOf(SimpleTwentyFeat).map((feat) => this.#featRow(feat));
    return [this.itemSection(SimpleTwentyBackground), this.itemSection(SimpleTwentyFeat, feats)];
  }

  protected override gearSections(): Section[] {
    const doubled = engine.armourWarnings(this.model.build.armour);
    const warned = (row: Row): Row => {
      const own = doubled.filter(({ details }) => details?.name === row.label && !row.muted);
      return { ...row, warnings: [...(row.warnings ?? []), ...warningTexts(ID, own)] };
    };
    return super.gearSections().map((section) => ({ ...section, rows: section.rows.map(warned) }));
  }

  protected override outline(isBlank: boolean): Outline {
    const outline = super.outline(isBlank);
    const [, feats] = this.#traitSections();
    return { ...outline, tiles: [...outline.tiles, ...this.#checkTiles()], gear: [...outline.gear, feats] };
  }

  protected override async partContext(partId: string): Promise<Context> {
    const context = await super.partContext(partId);
    if (partId === "feats") {
      const extras = this.views(this.#extras.map((key) => fieldControl(this.document, `extras.${key}`)));
      return { ...context, traits: this.sectionViews(this.#traitSections()), extras };
    }
    if (partId !== "skills") return context;
    const { build, isCharacter } = this.model;
    const firstStep = this.isEditing && isCharacter && !build.background && this.sectionViews(this.#traitSections())[0];
    return { ...context, firstStep, checks: { tiles: this.#checkTiles() } };
  }

  protected override saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    const ability = engine.ABILITIES.find((id) => path === `system.${scorePath(id)}`);
    if (!ability || !this.model.isCharacter) return super.saveField(path, value, input);
    const dealt = recordOf(engine.ABILITIES, (id) => Number(pendingValue(this.document, `system.${scorePath(id)}`)));
    const scores = engine.assignScore(dealt, ability, Number(value));
    return record(this.document, { changes: engine.ABILITIES.map((id) => set(this.model, scorePath(id), scores[id])) });
  }

  protected override ownerHandlers(): Handlers {
    return {
      ...super.ownerHandlers(),
      nameOpponent: (button) => {
        const feat = itemModelAt(this.document, button);
        if (!(feat instanceof SimpleTwentyFeat)) return undefined;
        const chosen = targetedTokens().map(({ actor }) => actor.uuid);
        const details = { name: feat.label, count: feat.choice.count };
        if (chosen.length > details.count) throw new Refusal("simpleTwenty.tooManyOpponents", details);
        if (!chosen.length && !feat.chosenNames.length) throw new Refusal("simpleTwenty.noOpponent");
        return update(feat.parent, { "system.chosen": chosen });
      },
    };
  }
}
