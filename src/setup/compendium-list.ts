import { offeredRulesets } from "../contract/campaign.ts";
import { allRulesets, packName } from "../contract/ruleset.ts";
import { SYSTEM_ID } from "../platform/system.ts";

const HIDDEN = "sw-not-offered";

/** Hides the packs of rulesets that the world does not play, and any folder that this leaves empty. */
export function hideOtherPacks(directory: HTMLElement): void {
  const offered = offeredRulesets();
  const others = allRulesets().filter((ruleset) => !offered.includes(ruleset));
  const prefixes = others.map((ruleset) => `${SYSTEM_ID}.${packName(ruleset, "")}`);
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]")) {
    row.classList.toggle(
      HIDDEN,
      prefixes.some((prefix) => row.dataset.pack?.startsWith(prefix)),
    );
  }
  for (const folder of directory.querySelectorAll(".folder")) {
    const packs = [...folder.querySelectorAll("[data-pack]")];
    folder.classList.toggle(HIDDEN, packs.length > 0 && packs.every((row) => row.classList.contains(HIDDEN)));
  }
}
