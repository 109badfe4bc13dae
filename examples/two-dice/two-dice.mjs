import { mechanic } from "./mechanic.mjs";

const { NumberField, StringField } = foundry.data.fields;
const number = (initial) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial });
const localize = (key) => game.i18n.localize(`SKILLWRIGHT.${key}`);
const withOurWords = (base) => [...base.LOCALIZATION_PREFIXES, "SKILLWRIGHT.twoDice"];

// The base classes exist from this hook on, so ours are made inside it.
Hooks.once("skillwright.registerRulesets", (register) => {
  const { classes, helpers, defineRuleset } = game.system.api;
  const { bonusFields, fieldControl, hitPointHarm, rest, totalOf } = helpers;

  class TwoDiceRoll extends classes.CheckRoll {
    static fromCheck(check) {
      return new this(`2d6 ${check.modifier < 0 ? "-" : "+"} ${Math.abs(check.modifier)}`, {}, { check });
    }

    get mechanic() {
      return mechanic;
    }

    impliedCheck() {
      return { modifier: this.total - this.faces[0] - this.faces[1] };
    }
  }

  class Skill extends classes.SkillModel {
    static LOCALIZATION_PREFIXES = withOurWords(classes.SkillModel);

    static defineSchema() {
      return { ...super.defineSchema(), ranks: number(0) };
    }

    get personalFields() {
      return [...super.personalFields, "ranks"];
    }

    controls() {
      return this.fieldControls("ranks");
    }
  }

  class Weapon extends classes.DiceWeaponModel {
    static LOCALIZATION_PREFIXES = withOurWords(classes.DiceWeaponModel);

    static defineSchema() {
      return { ...super.defineSchema(), skill: new StringField({ required: true, initial: "fight" }) };
    }

    plan() {
      const owner = this.parent.actor.system;
      const damage = { formula: this.damage, parts: owner.bonus.withWeapon("damage", this) };
      return { ...owner.planCheck(this.skill), label: this.label, attack: { profile: {}, damage } };
    }

    controls() {
      return [...this.fieldControls("skill", "damage"), ...super.controls()];
    }
  }

  class Armour extends classes.ArmourModel {
    static LOCALIZATION_PREFIXES = withOurWords(classes.ArmourModel);

    static defineSchema() {
      return { ...super.defineSchema(), protection: number(1) };
    }

    controls() {
      return [...this.fieldControls("protection"), ...super.controls()];
    }
  }

  class Person extends classes.HitPointActor {
    static LOCALIZATION_PREFIXES = withOurWords(classes.HitPointActor);

    static defineSchema() {
      return { ...super.defineSchema(), grit: number(2), bonuses: bonusFields(["checks", "damage", "hitPoints"]) };
    }

    hitPointParts() {
      return [
        { key: "base", value: 6 },
        { key: "grit", value: this.grit },
      ];
    }

    planCheck(key) {
      const skillKey = key === "initiative" ? "notice" : key;
      const skill = this.findSkill(skillKey);
      if (!skill) throw this.unknownCheck(key);
      const parts = [
        { key: "ranks", value: skill.ranks },
        ...this.skillBonusParts(skillKey),
        ...this.bonus.parts("checks"),
      ];
      const label = key === "initiative" ? localize("Check.initiative") : skill.label;
      return { key, label, parts, check: { modifier: totalOf(parts) } };
    }

    passiveValue(key) {
      return 7 + totalOf(this.planCheck(key).parts);
    }

    defenceAgainst() {
      const parts = [
        { key: "base", value: 7 },
        { key: "ranks", value: this.heldSkills.get("dodge")?.ranks ?? 0 },
      ];
      return { target: totalOf(parts), parts, reduction: this.plainReduction() };
    }

    plainReduction() {
      const worn = this.itemsOf(Armour).filter((armour) => armour.isInUse);
      return worn.map(({ label, protection }) => ({ key: "armour", name: label, value: protection }));
    }

    vitals() {
      return [{ label: localize("twoDice.Part.defence"), value: String(this.defenceAgainst().target) }];
    }
  }

  // It takes harm without being a character.
  class Door extends classes.HitPointThing {
    hitPointParts() {
      return [{ key: "base", value: 10 }];
    }

    defenceAgainst() {
      return { target: 2, parts: [{ key: "base", value: 2 }] };
    }
  }

  class TwoDiceSheet extends classes.SkillwrightActorSheet {
    tiles() {
      const control = fieldControl(this.document, "grit");
      return [{ label: control.label, value: String(this.model.grit), control }];
    }

    skillSections(skills) {
      const rows = skills.map((skill) => ({
        ...this.skillRow(skill),
        total: TwoDiceRoll.fromCheck(this.model.planCheck(skill.key).check).formula,
        controls: skill.parent.actor ? [fieldControl(skill.parent, "ranks")] : [],
      }));
      return [{ label: localize("Sheet.skills"), rows }];
    }
  }

  const skills = ["Climb", "Dodge", "Fight", "Notice", "Talk"].map((name) => ({ name }));

  register(
    defineRuleset({
      id: "twoDice",
      actors: {
        character: { type: "two-dice.character", model: Person },
        npc: { type: "two-dice.npc", model: Person },
        others: [{ type: "two-dice.door", model: Door }],
        sheet: TwoDiceSheet,
      },
      items: {
        skills: { type: "two-dice.skill", model: Skill, entries: skills },
        weapons: { type: "two-dice.weapon", model: Weapon, entries: [{ name: "Club", system: { damage: "1d6" } }] },
        armour: { type: "two-dice.armour", model: Armour, entries: [{ name: "Thick Coat" }] },
      },
      rules: {
        mechanic,
        Roll: TwoDiceRoll,
        targetNumberField: "target",
        targetNumberRange: { min: 0, max: 30 },
        ladder: Object.entries({ easy: 5, fair: 7, hard: 9 }).map(([key, target]) => ({ key, target })),
        tones: { failure: "bad", success: "good", triumph: "great" },
        score: ({ total }) => total,
        describeTargetNumber: (_check, target) => game.i18n.format("SKILLWRIGHT.twoDice.against", { target }),
        harm(hit) {
          const { grade } = hit.result;
          return grade === "failure"
            ? null
            : hitPointHarm(hit, [{ key: "triumph", value: grade === "triumph" ? 2 : 0 }]);
        },
      },
      passiveKeys: ["notice"],
      activities: [rest],
    }),
  );
});
