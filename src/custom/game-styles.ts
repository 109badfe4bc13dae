import type { Game } from "../engine/custom/schema.ts";
import { editionPrefix, rulesetIdOf } from "./game-store.ts";

const STYLE_ID = "skillwright-games";
const LOOK_PARTS = ["face", "pattern", "radius", "frame", "case", "corners", "portrait"];

/** The colour and the look that a game has chosen from those in the style sheet. */
export function styleOf({ look, colour }: Game): string {
  const shades = ["deep", "bright"].map((shade) => `--sw-accent-${shade}: var(--sw-${colour}-${shade});`);
  return [...LOOK_PARTS.map((part) => `--sw-${part}: var(--sw-${look}-${part});`), ...shades].join(" ");
}

export function styleGames(games: readonly Game[]): void {
  const rules = games.map(
    (each) => `.skillwright:is(.sw-${rulesetIdOf(each)}, [class*="sw-${editionPrefix(each.id)}"]) { ${styleOf(each)} }`,
  );
  document.getElementById(STYLE_ID)?.remove();
  document.head.append(Object.assign(document.createElement("style"), { id: STYLE_ID, textContent: rules.join("\n") }));
}
