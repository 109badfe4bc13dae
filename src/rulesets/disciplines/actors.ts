import { type AbilityValue, ActorModel, type Edit, type Vital } from "../../characters/actor.ts";
import { listedSkill } from "../../characters/skill-list.ts";
import type { Attack, Defence } from "../../contract/attack.ts";
import type { CheckPlan } from "../../contract/check.ts";
import type { Harm } from "../../contract/harm.ts";
import { breakdownOf, nameOf } from "../../contract/names.ts";
import { rulesetById } from "../../contract/registry.ts";
import type { Change, ChangeRule, Json } from "../../engine/core/changes.ts";
import type { CreationStep } from "../../engine/core/creation.ts";
import { passiveValue } from "../../engine/core/d20.ts";
import { clamp, recordOf, sum } from "../../engine/core/numbers.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/disciplines/index.ts";
import type { Outlook } from "../../harm/harmable.ts";
import { withFields } from "../../platform/data-model.ts";
import { copyOf, type ItemData, storedValue } from "../../platform/documents.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { actorFields } from "./actor-fields.ts";
import { plainHarm, type Profile, trackHitBy, trackNamed } from "./attack-wounds.ts";
import { rollCasting } from "./casting.ts";
import { planDiscipline, planInitiative, planSocialAttack, planUnarmed, UNARMED } from "./checks.ts";
import { defenceOf, expectedDefence, settleDefence } from "./defence.ts";
import { DisciplinesArmour, DisciplinesWeapon } from "./items.ts";
import { ID, settings } from "./settings.ts";
import type { DisciplinesTypes, Options, Plan } from "./types.ts";
import { disciplineName } from "./words.ts";
import { gauge, harmChange, statusesOf, trackChange, WOUND_RULES, WOUNDS } from "./wounds.ts";

/** A discipline as the campaign lists it, or a bare one if the list has lost it. */
export function disciplineData(key: engine.DisciplineKey, listed?: ItemData): ItemData {
  return (
    listed ?? {
      _id: foundry.utils.randomID(),
      name: disciplineName(key),
      type: rulesetById(ID).items.skills.type,
      system: { key },
    }
  );
}

export abstract class DisciplinesActor extends withFields(ActorModel, actorFields) {
  static override LOCALIZATION_PREFIXES = [...ActorModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.disciplines.Actor"];
  static override barPath = "tracks.con";

  /** The actor as the engine sees it. */
  declare character: engine.Character;
  declare tracks: Record<engine.Ability, ReturnType<typeof gauge>>;
  /** The total of each discipline, held or not. */
  declare skills: Record<engine.DisciplineKey, { total: number; tier: engine.Tier }>;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { abilities, feats, dodge, wounds } = this;
    const inUse = <Item extends { isInUse: boolean }>(items: Item[]) => items.filter(({ isInUse }) => isInUse);
    const character: engine.Character = {
      ...{ abilities, feats, dodge, wounds },
      // An effect can take the level anywhere.
      level: clamp(Math.round(this.level), engine.LEVELS),
      disciplines: [...this.heldSkills.keys()].filter(engine.isDisciplineKey),
      gear: {
        armour: inUse(this.itemsOf(DisciplinesArmour)).map(({ kind, reduction, penalty }) => ({
          kind,
          reduction,
          penalty,
        })),
        weapons: inUse(this.itemsOf(DisciplinesWeapon)).map(({ heft }) => ({ heft })),
      },
      bonuses: recordOf(engine.DISCIPLINE_KEYS, (key) => this.disciplineBonuses(key)),
      stateBonus: settings.stateBonus.value,
    };
    this.character = character;
    this.tracks = recordOf(engine.ABILITIES, (track) => gauge(engine.trackOf(character, track)));
    this.skills = recordOf(engine.DISCIPLINE_KEYS, (key) => ({
      total: engine.disciplineTotal(character, key),
      tier: engine.tierOf(character, key),
    }));
  }

  disciplineBonuses(key: engine.DisciplineKey): Part[] {
    return [...this.skillBonusParts(key), ...this.bonus.parts(engine.disciplineOf(key).ability)];
  }

  protected override plainProfile(): Profile {
    return { kind: "weapon", cap: 0, lethal: true, missesTire: false };
  }

  override abilityValues(): AbilityValue[] {
    return engine.ABILITIES.map((key) => ({
      key,
      path: `abilities.${key}.magic`,
      scorePath: `abilities.${key}.value`,
      value: this.abilities[key].value + this.abilities[key].magic,
    }));
  }

  /** A bare ability stands for its use. */
  planCheck(key: string, options: Options): Plan {
    if (key === "initiative") return planInitiative(this, options);
    if (key === UNARMED) return planUnarmed(this, options);
    const discipline = engine.disciplineNamed(key) ?? engine.disciplineNamed(`${key} use`);
    if (!discipline) throw this.unknownCheck(key);
    const isSocialAttack = discipline === "chaOffense" && !options.answers;
    return isSocialAttack ? planSocialAttack(this, options) : planDiscipline(this, discipline, options);
  }

  passiveValue(key: string): number {
    return passiveValue(totalOf(this.planCheck(key, {}).parts));
  }

  defenceAgainst({ profile }: Attack<Profile>, attacker?: string): Defence {
    return expectedDefence(this, defenceOf(this, profile, attacker));
  }

  /** Armour guards the two tracks that weapons wound. */
  override plainReduction(kind: string): Part[] {
    const track = trackNamed(kind);
    if (track !== "con" && track !== "str") return [];
    return defenceOf(this, { kind: "weapon", cap: 0, lethal: track === "con", missesTire: false }).reduction ?? [];
  }

  override plainHarm(harm: Harm, kind: string): Harm {
    return plainHarm(harm, kind);
  }

  override rollDefence(defence: Defence) {
    return settleDefence(this, defence);
  }

  override rollExtra({ check }: CheckPlan<DisciplinesTypes>, faces: number[], evaluation: Roll.Options) {
    return rollCasting(check, faces, evaluation);
  }

  override get changeRules(): readonly ChangeRule[] {
    return [...super.changeRules, ...WOUND_RULES];
  }

  harmChanges(harm: Harm): Change[] {
    return [harmChange(this.character, harm)];
  }

  /** Healing that names no track is shown against all the tracks together. */
  outlook(valueAt: (path: string) => Json, harm?: Harm): Outlook {
    const character = { ...this.character, wounds: valueAt(WOUNDS) as engine.Wound[] };
    const track = trackHitBy(harm);
    const isOverall = !harm?.track && (harm?.amount ?? -1) < 0;
    const gauges = (isOverall ? engine.ABILITIES : [track]).map((each) => gauge(engine.trackOf(character, each)));
    return {
      value: sum(gauges.map(({ value }) => value)),
      max: sum(gauges.map(({ max }) => max)),
      taken: character.wounds.length,
      status: engine.trackOf(character, track).full ? engine.STATES[track] : statusesOf(character).at(0),
    };
  }

  override woundKey(values: Readonly<Record<string, Json>>): string {
    const wounds = (values[WOUNDS] ?? this.wounds) as engine.Wound[];
    return engine.ABILITIES.map((track) => engine.woundsOn(wounds, track)).join();
  }

  override get barTrack(): engine.Ability {
    return "con";
  }

  barChanges(value: number): Change[] {
    return [trackChange(this.barTrack, this.tracks[this.barTrack].max - value)];
  }

  override get woundStatuses(): string[] {
    return statusesOf(this.character);
  }

  get bar(): { value: number; max: number } {
    return this.tracks.con;
  }

  vitals(): Vital[] {
    const {
      target,
      parts,
      reduction = [],
    } = defenceOf(this, { kind: "weapon", cap: 0, lethal: true, missesTire: false });
    const initiative = planInitiative(this, {}).parts;
    return [
      { label: t("disciplines.defence"), value: numeral(target), breakdown: breakdownOf(ID, parts) },
      { label: t("disciplines.reduction"), value: numeral(totalOf(reduction)), breakdown: breakdownOf(ID, reduction) },
      {
        label: nameOf(ID, "initiative"),
        value: signed(totalOf(initiative)),
        breakdown: breakdownOf(ID, initiative),
        key: "initiative",
      },
    ];
  }

  /** As bought, without effects. */
  get build(): engine.Build {
    const { level, abilities, feats, dodge } = storedValue(this.parent, "system") as engine.Build;
    return { level, abilities, feats, dodge, disciplines: this.character.disciplines };
  }

  override get isBlank(): boolean {
    return this.parent.items.size === 0;
  }

  override creationSteps(): CreationStep[] {
    return engine.creationSteps(this.build);
  }

  newDiscipline(key: engine.DisciplineKey): ItemData {
    const listed = listedSkill(this.ruleset, key);
    return disciplineData(key, listed && copyOf(listed.parent));
  }

  override finishCreation(): Edit {
    const { abilities, disciplines } = engine.finishCreation(this.build);
    const newItems = disciplines.filter((key) => !this.heldSkills.has(key)).map((key) => this.newDiscipline(key));
    return { actor: { system: { abilities } }, newItems };
  }
}

export class DisciplinesCharacter extends DisciplinesActor {}

/** The GM may give an NPC any numbers, so it has no budgets. */
export class DisciplinesNpc extends DisciplinesActor {
  override creationSteps(): CreationStep[] {
    return [];
  }
}
