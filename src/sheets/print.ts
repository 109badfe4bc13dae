import type { ActorModel } from "../characters/actor.ts";
import { rulesetName } from "../contract/names.ts";
import { keyFromName } from "../engine/core/keys.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { choicesOf, type FormValues } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { printPage, usualPaper } from "../platform/printing.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { enrichForAll, render } from "../platform/templates.ts";
import { numeral, t, textFromHtml } from "../platform/text.ts";
import { moneyText, usesMoney } from "../table/currency.ts";
import { barView, poolViews, textControls } from "./actor-views.ts";
import type { Outline, Row } from "./views.ts";

const PAPERS = ["A4", "letter"] as const;
/** Room to write in, under each list. */
const SPARE_LINES = { filled: 2, blank: 4 };

function rowView({ label, total = "", tags = [], muted, heads, liveControls = [] }: Row, isBlank: boolean) {
  const quantity = Number(liveControls.find(({ name }) => name === "system.quantity")?.value ?? 1);
  return {
    label: quantity === 1 ? label : `${label} ×${quantity}`,
    facts: tags.join(", "),
    total: isBlank ? "" : total,
    isStrong: heads ?? (!isBlank && !muted),
  };
}

function figuresOf(actor: ActorModel) {
  const { label, value, max } = barView(actor);
  return [
    ...[{ label, value, max }, ...poolViews(actor)].map((pool) => ({
      label: pool.label,
      value: `${numeral(pool.value)} / ${pool.max}`,
    })),
    ...actor.vitals(),
    ...textControls(actor),
    ...(usesMoney() || actor.purse ? [{ label: t("Print.purse"), value: moneyText(actor.purse) }] : []),
  ];
}

/** A page that needs nothing else, with no notes in it, since those may be secret. */
async function pageOf(actor: ActorModel, outline: Outline, paper: string, isBlank: boolean): Promise<string> {
  const shown = (text: unknown) => (isBlank ? "" : text);
  const figure = ({ label, value }: { label: string; value: unknown }) => ({ label, value: shown(value) });
  const lists = outline.gear.map(({ label, rows }) => ({
    label,
    rows: isBlank ? [] : rows.map((row) => rowView(row, false)),
    spare: Array.from({ length: SPARE_LINES[isBlank ? "blank" : "filled"] }),
  }));
  const skills = outline.skills
    .map(({ label, rows }) => ({
      label: rows[0]?.heads ? "" : label,
      // A row with no rank and no figure, such as a forté that was not taken, would read as one that they have.
      rows: rows
        .filter(({ itemId, muted, total }) => (isBlank ? !itemId : !muted || !!total))
        .map((row) => rowView(row, isBlank)),
    }))
    .filter(({ rows }) => rows.length);
  const gameName = rulesetName(actor.ruleset.id);
  const page = await render("print/sheet", {
    paper,
    skills,
    lists,
    title: isBlank ? gameName : actor.parent.name,
    name: shown(actor.parent.name),
    subtitle: isBlank ? gameName : [actor.concept, outline.subtitle].filter(Boolean).join(" · "),
    figures: figuresOf(actor).map(figure),
    tiles: outline.tiles.map((tile) => ({
      ...figure(tile),
      figures: tile.figures?.map(figure),
      detail: tile.figures ? "" : shown(tile.detail),
    })),
    biography: shown(textFromHtml(await enrichForAll(actor.biography))),
    language: game.i18n.lang,
  });
  return `<!doctype html>\n${page}`;
}

export async function askToPrint(actor: ActorModel, outlineOf: (isBlank: boolean) => Outline): Promise<void> {
  const page = ({ paper, blank }: FormValues) =>
    pageOf(actor, outlineOf(blank === true), requireChoice("paper", paper, PAPERS), blank === true);
  const save = async (values: FormValues) => {
    const name = values.blank ? rulesetName(actor.ruleset.id) : actor.parent.name;
    foundry.utils.saveDataToFile(await page(values), "text/html", `${keyFromName(name) || SYSTEM_ID}.html`);
  };
  const values = await ask({
    title: t("Print.title"),
    rulesetId: actor.ruleset.id,
    intro: t("Print.intro"),
    confirm: { label: t("Print.title"), icon: "fa-print" },
    links: [{ label: t("Print.save"), icon: "fa-download", open: save }],
    controls: () => [
      {
        kind: "select",
        name: "paper",
        label: t("Print.paper"),
        value: usualPaper(),
        choices: choicesOf(PAPERS, (paper) => t(`Print.${paper}`)),
      },
      { kind: "switch", name: "blank", label: t("Print.blank"), value: false },
    ],
  });
  if (values) printPage(await page(values));
}
