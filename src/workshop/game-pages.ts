import { campaignConditions } from "../conditions/campaign-conditions.ts";
import { ARMOUR_ROLES, COLOURS, LOOKS, TONES, UNTRAINED_USES } from "../engine/custom/schema.ts";
import { choicesOf } from "../forms/controls.ts";
import { t } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import type { Draft } from "./draft.ts";
import { additionBlocks, type Block, choicesFrom, field, namedList, number, type Page, select } from "./form-layout.ts";

function checkBlocks({ dice }: Draft): Block[] {
  const labelled = { name: "label", key: "id" };
  const groups = dice.map((_dice, value) => ({ value, label: t("Workshop.group", { number: value + 1 }) }));
  return [
    {
      id: "dice",
      list: { path: "dice", blank: { count: 1, sides: 6, explode: "no", keep: "all", kept: 1 } },
      fields: [
        field("count", "formula"),
        field("sides", "formula"),
        select(
          "explode",
          choicesOf(["no", "add", "extra"], (id) => t(`Workshop.Explode.${id}`)),
        ),
        select(
          "keep",
          choicesOf(["all", "highest", "lowest"], (id) => t(`Workshop.Keep.${id}`)),
        ),
        ...(dice.some(({ keep }) => keep !== "all") ? [field("kept", "formula")] : []),
      ],
    },
    {
      id: "readings",
      list: { path: "readings", blank: { key: "", group: 0, formula: "face" } },
      fields: [field("name", "text", "key"), select("group", groups), field("formula", "formula")],
    },
    {
      id: "results",
      list: { path: "results", blank: { key: "", formula: "" } },
      fields: [field("name", "text", "key"), field("formula", "formula")],
    },
    {
      id: "grades",
      list: {
        path: "check.grades",
        naming: labelled,
        keepsLast: true,
        blank: { id: "", label: "", when: "", succeeds: true, tone: "good" },
      },
      fields: [
        field("name", "text", "label"),
        field("when", "formula"),
        select(
          "tone",
          choicesOf(TONES, (id) => t(`Workshop.Tone.${id}`)),
        ),
        field("succeeds", "switch"),
      ],
    },
    {
      id: "flags",
      list: { path: "check.flags", naming: labelled, blank: { id: "", label: "", when: "" } },
      fields: [field("name", "text", "label"), field("when", "formula")],
    },
    {
      id: "numbers",
      fields: [
        field("score", "formula", "check.score"),
        field("attributeCheck", "formula", "check.attribute"),
        field("passive", "formula", "check.passive"),
        { ...number("usualTarget", -99, 999, "check.usualTarget"), optional: true },
        { ...number("pointWorth", 0, 20, "check.pointWorth"), fractions: true },
      ],
    },
  ];
}

function gearBlocks({ skills, weaponClasses }: Draft): Block[] {
  const goods = [number("price", 0, 1e9), { ...number("weight", 0, 1e6), fractions: true }];
  const classes = weaponClasses.length ? [select("weaponClass", choicesFrom(weaponClasses, true))] : [];
  const subskill = skills.some(({ subskills }) => subskills.length) ? [field("subskill", "text")] : [];
  const against = weaponClasses
    .filter(({ key }) => key)
    .map(({ key, name }) => ({
      ...number("protection", -100, 100, `against.${key}`),
      optional: true,
      label: t("Item.against", { name }),
    }));
  return [
    namedList(
      "weapons",
      [
        select("skill", choicesFrom(skills)),
        ...subskill,
        field("damage", "text"),
        field("range", "text"),
        ...classes,
        ...goods,
      ],
      { skill: skills[0]?.key ?? "", subskill: "", damage: "1d6", range: "", weaponClass: "", price: 0, weight: 0 },
    ),
    namedList("armour", [number("protection", -100, 100), ...against, ...goods], {
      protection: 1,
      against: {},
      price: 0,
      weight: 0,
    }),
  ];
}

/** The forms of a whole game. */
export function gamePages(draft: Draft): Page[] {
  const shared = additionBlocks(choicesFrom(draft.skills), true);
  const ids = ["outOfAction", "dead", ...campaignConditions().map(({ id }) => id)];
  const statuses = [{ value: "", label: t("Action.none") }, ...choicesOf(ids, statusName)];
  const [first] = draft.attributes;
  return [
    {
      id: "basics",
      blocks: [
        {
          id: "basics",
          fields: [
            field("name", "text"),
            field("about", "textarea"),
            select(
              "colour",
              choicesOf(COLOURS, (id) => t(`Workshop.Colour.${id}`)),
            ),
            select(
              "look",
              choicesOf(LOOKS, (id) => t(`Workshop.Look.${id}`)),
            ),
          ],
        },
        shared.texts,
      ],
    },
    {
      id: "attributes",
      blocks: [
        namedList(
          "attributes",
          [number("start", -999, 999), number("min", -999, 999), number("most", -999, 999, "max")],
          { start: first?.start ?? 0, min: first?.min ?? 0, max: first?.max ?? 5 },
        ),
        { id: "bonus", fields: [field("attributeBonus", "formula")] },
        namedList("derived", [field("formula", "formula")], { formula: "" }),
      ],
    },
    {
      id: "pools",
      blocks: [
        shared.pools,
        {
          id: "states",
          list: { path: "states", blank: { name: "", pool: draft.pools[0]?.key ?? "", at: 0, status: "", penalty: 0 } },
          fields: [
            field("name", "text"),
            select("pool", choicesFrom(draft.pools)),
            field("at", "formula"),
            select("status", statuses),
            number("penalty", -99, 99),
          ],
        },
      ],
    },
    {
      id: "skills",
      blocks: [
        namedList(
          "skills",
          [
            select("attribute", choicesFrom(draft.attributes, true)),
            field("base", "formula"),
            select(
              "untrained",
              choicesOf(UNTRAINED_USES, (id) => t(`Game.Untrained.${id}`)),
            ),
            field("subskills", "list"),
          ],
          { attribute: "", base: 0, untrained: "free", subskills: [] },
        ),
        { id: "untrained", fields: [number("untrainedPenalty", -99, 0)] },
        shared.groups,
      ],
    },
    { id: "check", blocks: [shared.ladder, ...checkBlocks(draft)] },
    {
      id: "combat",
      blocks: [
        {
          id: "attacks",
          fields: [
            field("initiative", "formula", "combat.initiative"),
            field("defence", "formula", "combat.defence"),
            field("dealt", "formula", "combat.damage"),
            select(
              "armour",
              choicesOf(ARMOUR_ROLES, (id) => t(`Workshop.Armour.${id}`)),
              "combat.armour",
            ),
          ],
        },
        shared.weaponClasses,
        ...gearBlocks(draft),
      ],
    },
    {
      id: "creation",
      blocks: [
        {
          id: "creation",
          fields: [
            field("attributePoints", "formula", "creation.attributePoints"),
            field("attributeCost", "formula", "creation.attributeCost"),
            field("skillPoints", "formula", "creation.skillPoints"),
            number("specialties", 0, 20, "creation.specialties"),
            field("rankCap", "formula", "creation.rankCap"),
          ],
        },
        {
          id: "prices",
          fields: [
            number("skillPointPrice", 0, 999, "prices.skillPoint"),
            field("attributePrice", "formula", "prices.attribute"),
          ],
        },
      ],
    },
  ];
}
