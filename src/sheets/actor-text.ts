import type { ActorModel } from "../characters/actor.ts";
import { numeral, t, term } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import type { Outline, Row, Section, Tile } from "./views.ts";

function rowText({ label, total, tags = [], muted, liveControls = [] }: Row, withTags: boolean): string {
  const live = (path: string) => liveControls.find(({ name }) => name === `system.${path}`);
  const [quantity, rounds] = [live("quantity")?.value ?? 1, live("ammunition.value")];
  const all = [
    ...tags,
    ...(rounds ? [t("Text.ammunition", { left: String(rounds.value) })] : []),
    ...(muted && live("quantity") ? [t("Effects.suppressed")] : []),
  ];
  const facts = withTags && all.length ? `(${all.join(", ")})` : "";
  return [label, quantity === 1 ? "" : `×${String(quantity)}`, total, facts].filter(Boolean).join(" ");
}

function tileLine(tiles: readonly Tile[]): string {
  return tiles.map(({ label, value, detail }) => `${label} ${value}${detail ? ` (${detail})` : ""}`).join(", ");
}

function sectionLines(sections: readonly Section[], withTags: boolean): string[] {
  return sections
    .filter(({ rows }) => rows.length)
    .map(({ label, rows }) => `${label}: ${rows.map((row) => rowText(row, withTags)).join(", ")}`);
}

/** A whole character as it would be pasted into a forum post or an email. */
export function actorText(actor: ActorModel, { subtitle, tiles, skills, gear }: Outline): string {
  const bar = `${term(actor.ruleset.id, "Sheet.bar")} ${numeral(actor.bar.value)}/${actor.bar.max}`;
  const vitals = actor.vitals().map(({ label, value }) => `${label} ${value}`);
  // A quiet row with no total is something that the actor could learn, and has not.
  const isHeld = ({ itemId, muted, total }: Row) => itemId && (total !== undefined || !muted);
  const held = skills.map((section) => ({ ...section, rows: section.rows.filter(isHeld) }));
  const effects = actor.parent.appliedEffects.flatMap(({ name, statuses }) => (statuses.size ? [] : { label: name }));
  return [
    `${actor.parent.name} (${subtitle})`,
    [bar, ...vitals, ...Array.from(actor.parent.statuses, statusName)].join(", "),
    tileLine(tiles),
    ...sectionLines(held, false),
    ...sectionLines([...gear, { label: t("Tab.effects"), rows: effects }], true),
  ].join("\n");
}
