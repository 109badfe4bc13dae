import type { Details } from "../engine/core/problems.ts";
import type { Game } from "../engine/custom/schema.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import type { Handlers } from "../platform/dom.ts";
import type { KeyIn } from "../platform/language.ts";
import { templatePath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { NO_GAME } from "./game-field.ts";
import { rulesetIdOf } from "./game-store.ts";
import { diceText, labelOfGrade } from "./game-words.ts";

/** A game's rules in words, made from its data. */
export function rulesView(rules: Game) {
  const { check, combat, creation, prices } = rules;
  const nameIn = (list: readonly { key: string; name: string }[], key: string) =>
    list.find((each) => each.key === key)?.name ?? "";
  const table = (section: KeyIn<"Game.Page.Table">, columns: KeyIn<"Workshop.Field">[], rows: unknown[][]) =>
    rows.length
      ? [
          {
            title: t(`Game.Page.Table.${section}`),
            columns: columns.map((column) => t(`Workshop.Field.${column}`)),
            rows: rows.map((row) => row.map(String)),
          },
        ]
      : [];
  const grades = check.grades.map((grade, place) => [
    labelOfGrade(grade),
    place < check.grades.length - 1 ? grade.when : t("Workshop.otherwise"),
    t(grade.succeeds ? "List.yes" : "List.no"),
  ]);
  const named = [...check.dice.flatMap(({ read }) => Object.entries(read)), ...Object.entries(check.results ?? {})];
  const chain = rules.pools
    .filter(({ takesHarm }) => takesHarm)
    .map(({ name }) => name)
    .join(", ");
  const section = (id: KeyIn<"Game.Page.Title">, details: Details, tables: ReturnType<typeof table>[]) => ({
    title: t(`Game.Page.Title.${id}`),
    text: t(`Game.Page.Text.${id}`, details),
    tables: tables.flat(),
  });
  return {
    id: rulesetIdOf(rules),
    name: rules.name,
    about: rules.about.split("\n").filter(Boolean),
    sections: [
      section("checks", { dice: diceText(rules, true), score: check.score, passive: check.passive }, [
        table("readings", ["name", "formula"], named),
        table("grades", ["name", "when", "succeeds"], grades),
        table(
          "flags",
          ["name", "when"],
          (check.flags ?? []).map((flag) => [labelOfGrade(flag), flag.when]),
        ),
        table(
          "ladder",
          ["name", "target"],
          rules.ladder.map(({ name, target }) => [name, target]),
        ),
      ]),
      section("characters", { bonus: rules.attributeBonus, penalty: rules.untrainedPenalty }, [
        table(
          "attributes",
          ["name", "key", "min", "max"],
          rules.attributes.map(({ name, key, min, max }) => [name, key, min, max]),
        ),
        table(
          "derived",
          ["name", "formula"],
          rules.derived.map(({ name, formula }) => [name, formula]),
        ),
        table(
          "skills",
          ["name", "attribute", "base", "untrained"],
          rules.skills.map((skill) => [
            skill.name,
            nameIn(rules.attributes, skill.attribute),
            skill.base,
            t(`Game.Untrained.${skill.untrained}`),
          ]),
        ),
      ]),
      section("combat", { ...combat, armour: t(`Workshop.Armour.${combat.armour}`), chain }, [
        table(
          "pools",
          ["name", "max", "rest"],
          rules.pools.map(({ name, max, rest }) => [name, max, rest]),
        ),
        table(
          "states",
          ["name", "pool", "at", "penalty"],
          rules.states.map(({ name, pool, at, penalty }) => [name, nameIn(rules.pools, pool), at, penalty]),
        ),
        table(
          "weapons",
          ["name", "skill", "damage", "range"],
          rules.weapons.map(({ name, skill, damage, range }) => [name, nameIn(rules.skills, skill), damage, range]),
        ),
        table(
          "armour",
          ["name", "protection"],
          rules.armour.map(({ name, protection, against }) => [
            name,
            [
              protection,
              ...Object.entries(against).map(([key, value]) => `${nameIn(rules.weaponClasses, key)} ${value}`),
            ].join(", "),
          ]),
        ),
      ]),
      section("creation", { ...creation, ...prices }, []),
    ],
  };
}

export class RulesPage extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-game-rules",
    window: { title: "SKILLWRIGHT.Welcome.rules" },
    position: { width: 640, height: 700 },
  };
  static override PARTS = { body: { template: templatePath("workshop/rules"), scrollable: [""] } };
  static #shown = NO_GAME;

  static show(rules: Game): Promise<RulesPage> {
    RulesPage.#shown = rules;
    return RulesPage.open();
  }

  protected context(): object {
    return rulesView(RulesPage.#shown);
  }

  protected handlers(): Handlers {
    return {};
  }
}
