import type { Control } from "../forms/controls.ts";

/** A big number that rolls when clicked, such as an ability. */
export interface Tile {
  key?: string;
  label: string;
  value: string;
  /** Small print in play mode. */
  detail?: string;
  breakdown?: string;
  /** Takes the place of the small print on paper. */
  figures?: { label: string; value: string }[];
  /** Takes the place of the small print in edit mode. */
  control?: Control;
}

export interface RowButton {
  /** A key of the sheet's handlers. */
  action: string;
  label: string;
  icon: string;
  pressed?: boolean;
}

/** One line of a list: a skill, a weapon, a feat. */
export interface Row {
  /** Missing for a skill that the actor does not hold. */
  itemId?: string;
  /** What a click rolls when there is no item. */
  key?: string;
  label: string;
  img?: string;
  rolls?: boolean;
  tags?: string[];
  total?: string;
  breakdown?: string;
  /** An icon beside the name, with what it means. */
  badge?: { icon: string; label: string };
  /** Drawn quietly, as an untrained skill is. */
  muted?: boolean;
  /** Heads its group, as a family does, and takes the place of the group's title. */
  heads?: boolean;
  progress?: { value: number; max: number; label: string };
  warnings?: string[];
  /** The item's stored fields, shown in edit mode. */
  controls?: Control[];
  /** Shown in both modes. */
  liveControls?: Control[];
  buttons?: RowButton[];
  /** A button for each of its actions. */
  uses?: { place: number; label: string; facts: string }[];
  /** A button with words, for what the row is there for. */
  offer?: { action: string; text: string; label: string };
  /** It has a menu, and its description opens in place. */
  hasTools?: boolean;
}

export interface Section {
  label: string;
  rows: Row[];
  /** The item type that its plus button invents. */
  type?: string;
  /** The kind of item that its Add button offers. */
  itemKind?: string;

  /** Says what to drop on it. */
  empty?: string;
}

/** What a sheet shows, for plain text and for paper. */
export interface Outline {
  subtitle: string;
  tiles: Tile[];
  skills: Section[];
  gear: Section[];
}
