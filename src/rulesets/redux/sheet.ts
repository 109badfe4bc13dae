import type { SkillModel } from "../../characters/skill.ts";
import { breakdownOf, nameOf, warningTexts } from "../../contract/names.ts";
import { sum } from "../../engine/core/numbers.ts";
import * as engine from "../../engine/redux/index.ts";
import { type Control, fieldControl } from "../../forms/controls.ts";
import { doActivity } from "../../ledger/activities.ts";
import type { Context } from "../../platform/applications.ts";
import { update } from "../../platform/documents.ts";
import { type Handlers, keyAt } from "../../platform/dom.ts";
import { speakerFor } from "../../platform/messages.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { SkillwrightActorSheet } from "../../sheets/actor-sheet.ts";
import { pane } from "../../sheets/actor-window.ts";
import { ProfessionSheet } from "../../sheets/profession-sheet.ts";
import type { Row, Section, Tile } from "../../sheets/views.ts";
import type { ReduxActor } from "./actors.ts";
import { ReduxCharacter } from "./character.ts";
import { standardParts } from "./checks.ts";
import { claimText, isOpen, rulingsOn } from "./claims.ts";
import { ReduxProfession } from "./items.ts";
import { ID, settings } from "./settings.ts";
import { amount, progressText, ReduxSkill } from "./skill.ts";
import { skillChoices } from "./study-form.ts";
import { study } from "./study.ts";

export class ReduxSheet extends ProfessionSheet<ReduxActor> {
  static override PARTS = { ...SkillwrightActorSheet.PARTS, skills: pane("redux/skills") };

  protected get professionClass(): typeof ReduxProfession {
    return ReduxProfession;
  }

  get #character(): ReduxCharacter | undefined {
    return this.model instanceof ReduxCharacter ? this.model : undefined;
  }

  protected override subtitle(): string[] {
    const skill = this.model.heldSkill(this.#character?.studying ?? "")?.label;
    const classic = settings.classic.value ? [t("Setting.reduxClassic.name")] : [];
    const { profession } = this.model;
    return [
      ...(profession ? [profession.label] : super.subtitle()),
      ...classic,
      ...(skill ? [t("redux.studying", { skill })] : []),
    ];
  }

  protected override detailControls(): Control[] {
    const { document } = this;
    if (!this.#character) return [fieldControl(document, "diesAtZero")];
    const choices = [{ value: "", label: t("redux.nothing") }, ...skillChoices(this.model)];
    const { name, label } = fieldControl(document, "studying");
    const studying: Control = { kind: "select", name, label, value: this.#character.studying, choices };
    return [
      this.professionControl(),
      studying,
      ...(settings.classic.value ? [fieldControl(document, "statPoints")] : []),
    ];
  }

  protected tiles(): Tile[] {
    return engine.STATS.map((key) => ({
      key,
      label: t(`redux.Abbreviation.${key}`),
      value: numeral(this.model.stats[key]),
      breakdown: nameOf(ID, key),
      control: { ...fieldControl(this.document, `stats.${key}`), label: nameOf(ID, key) },
    }));
  }

  protected override ledgerTiles(): Tile[] {
    const skills = this.model.itemsOf(ReduxSkill);
    return (["ip", "ipInPlay"] as const).map((field) => ({
      label: t(`redux.Tile.${field}`),
      value: amount(sum(skills.map((skill) => skill[field]))),
    }));
  }

  protected override ledgerSections(): Section[] {
    const rows = this.#character?.claims.filter(isOpen).map((claim) => ({
      key: claim.card,
      label: this.model.heldSkill(claim.skill)?.label ?? claim.skill,
      tags: [claimText(claim)],
      buttons: rulingsOn(this.document, claim).map(({ id, label, icon }) => ({ action: id, label, icon })),
    }));
    return rows ? [{ label: t("redux.Claim.title"), empty: t("redux.Claim.empty"), rows }] : [];
  }

  protected skillSections(skills: SkillModel[]): Section[] {
    const own = skills.filter((skill) => skill instanceof ReduxSkill);
    const heading = (stat: engine.Stat) => {
      const details = { stat: nameOf(ID, stat), cap: engine.skillCap(this.model.stats[stat]) };
      return settings.classic.value ? details.stat : t("redux.Skill.group", details);
    };
    return engine.STATS.map((stat) => ({
      label: heading(stat),
      rows: own.filter((skill) => skill.stat === stat).map((skill) => this.#row(skill)),
    }));
  }

  #row(skill: ReduxSkill): Row {
    const row = this.skillRow(skill);
    const { progress } = skill;
    const { total, parts } = standardParts(this.model, this.model.subjectOrUntrained(skill.key));
    const untrained = { ...row, total: signed(total), breakdown: breakdownOf(ID, parts), muted: progress.level === 0 };
    if (!row.itemId) return untrained;

    const { capped, earned, cost } = progress;
    const hasCareer = settings.classic.value && !!this.#character;
    const isTaught = this.model.isInProfession(skill.key);
    const career: Control = {
      ...fieldControl(skill.parent, "career"),
      kind: "switch",
      value: isTaught || skill.career,
    };
    // An NPC's levels are typed, and an empty bar under each would say nothing.
    const showsProgress = this.#character ? skill.ip > 0 : earned > 0;
    const ip = capped ? t("redux.Skill.atCap") : t("redux.Skill.ip", { earned: amount(earned), cost: amount(cost) });
    const lead = this.isEditing
      ? [t("redux.Skill.complexity", { complexity: skill.complexity })]
      : skill.ip > 0
        ? [t(`redux.Rank.${progress.rank}`)]
        : [];
    const studyIt = { action: "study", label: t("redux.Skill.study", { skill: skill.label }), icon: study.icon };
    return {
      ...untrained,
      tags: [...lead, ...(showsProgress && !this.isEditing ? [ip] : [])],
      badge: isTaught || (hasCareer && skill.career) ? { icon: "fa-star", label: career.label } : undefined,
      progress: showsProgress ? { value: capped ? cost : earned, max: cost, label: progressText(progress) } : undefined,
      warnings: this.isEditing ? warningTexts(ID, progress.warnings) : [],
      controls: [...(hasCareer ? [{ ...career, disabled: isTaught }] : []), skill.levelControl],
      buttons: this.isEditable && !this.isEditing ? [studyIt] : [],
    };
  }

  protected override async partContext(partId: string): Promise<Context> {
    const isBuilding = this.isEditing && !!this.#character;
    const classic = settings.classic.value;
    return {
      ...(await super.partContext(partId)),
      offersSchooling: isBuilding && !classic,
      offersStatRoll: isBuilding && classic && this.#character.statPoints === null,
    };
  }

  async #rollStatPoints(): Promise<void> {
    const roll = await new Roll(`${engine.CLASSIC_STARTING.statDice}d${engine.SIDES}`).evaluate();
    await update(this.document, { "system.statPoints": roll.total });
    await roll.toMessage({ speaker: speakerFor(this.document), flavor: t("redux.Actor.FIELDS.statPoints.label") });
  }

  protected override ownerHandlers(): Handlers {
    const rule = (button: HTMLElement, event: MouseEvent) => {
      const claim = this.#character?.claims.find(({ card }) => card === keyAt(button));
      const rulings = claim ? rulingsOn(this.document, claim) : [];
      return rulings.find(({ id }) => id === button.dataset.action)?.run(event);
    };
    return {
      ...super.ownerHandlers(),
      study: (button) => doActivity(this.model, study, { skill: keyAt(button) }),
      rollStatPoints: (_button, { detail }) => detail <= 1 && this.#rollStatPoints(),
      approveClaim: rule,
      declineClaim: rule,
    };
  }
}
