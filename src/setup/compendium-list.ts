import { offeredRulesets } from "../contract/campaign.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { SYSTEM_ID } from "../platform/system.ts";

const HIDDEN = "sw-not-offered";

/** A ruleset has the packs that it names, and those of the system that are named after it. */
function hasPack({ id, actors, items, gearPack, adventurePack, skillSets }: Ruleset, pack: string): boolean {
  const named = [gearPack, adventurePack, ...[actors, ...Object.values(items), ...skillSets].map((kind) => kind.pack)];
  const kebab = id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return named.includes(pack) || pack.startsWith(`${SYSTEM_ID}.${kebab}-`);
}

/** Hides the packs of rulesets that the world does not play, and any folder that this leaves empty. */
export function hideOtherPacks(directory: HTMLElement): void {
  const offered = offeredRulesets();
  const isHidden = (pack: string) => {
    const holders = allRulesets().filter((ruleset) => hasPack(ruleset, pack));
    return holders.length > 0 && !holders.some((ruleset) => offered.includes(ruleset));
  };
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]")) {
    row.classList.toggle(HIDDEN, isHidden(row.dataset.pack ?? ""));
  }
  for (const folder of directory.querySelectorAll(".folder")) {
    const packs = [...folder.querySelectorAll("[data-pack]")];
    folder.classList.toggle(HIDDEN, packs.length > 0 && packs.every((row) => row.classList.contains(HIDDEN)));
  }
}
