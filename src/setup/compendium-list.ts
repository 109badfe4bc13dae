import { offeredRulesets } from "../contract/campaign.ts";
import { allRulesets } from "../contract/registry.ts";

const HIDDEN = "sw-not-offered";

/** Hides the packs of rulesets that the world does not play, and any folder that this leaves empty. */
export function hideOtherPacks(directory: HTMLElement): void {
  const offered = offeredRulesets();
  const others = allRulesets().filter((ruleset) => !offered.includes(ruleset));
  const hidden = others.flatMap(({ actors, items }) =>
    [actors, ...Object.values(items)].flatMap(({ pack }) => pack ?? []),
  );
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]")) {
    row.classList.toggle(HIDDEN, hidden.includes(row.dataset.pack ?? ""));
  }
  for (const folder of directory.querySelectorAll(".folder")) {
    const packs = [...folder.querySelectorAll("[data-pack]")];
    folder.classList.toggle(HIDDEN, packs.length > 0 && packs.every((row) => row.classList.contains(HIDDEN)));
  }
}
