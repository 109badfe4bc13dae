import path from "node:path";
import { asData, asText } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { listFiles } from "../files.ts";
import type { Pack, PackContext, Ruleset } from "./pack.ts";
import { checkReferences } from "./references.ts";
import { readRulesPack } from "./rules-journal.ts";
import { readRulesetPacks, readYaml } from "./ruleset-packs.ts";

const RULESET_LIST = "packs/rulesets.yml";

function readRulesets(root: string): Ruleset[] {
  const list = readYaml(root, RULESET_LIST);
  return at(RULESET_LIST, () =>
    Object.entries(asData(list, "the file")).map(([id, entry]) => {
      const { name, colour } = asData(entry, id);
      return { id, name: asText(name, `${id}.name`), colour: asText(colour, `${id}.colour`) };
    }),
  );
}

/** A source that no ruleset claims would be left out of the build unnoticed. */
function refuseStrays(root: string, rulesets: Ruleset[]): void {
  const under = (folder: string) => listFiles(path.join(root, folder)).map((file) => `${folder}/${file}`);
  const rules = under("docs/rules").filter((file) => file.endsWith(".md") && !file.endsWith("/README.md"));
  const isClaimed = (file: string) =>
    rulesets.some(({ id }) => file.startsWith(`packs/${id}/`) || file === `docs/rules/${id}.md`);
  const stray = [...under("packs"), ...rules].find((file) => file !== RULESET_LIST && !isClaimed(file));
  if (stray) throw new InputError(`${stray}: its ruleset is not listed in ${RULESET_LIST}`);
}

/** Every pack's documents, checked and as they will be stored. Throws with all the faults that it finds. */
export function readPacks(root: string, context: PackContext): Pack[] {
  const rulesets = readRulesets(root);
  refuseStrays(root, rulesets);
  const rulesetPacks = mapAll(rulesets, (ruleset) => readRulesetPacks(root, { ...context, ruleset })).flat();
  const packs = [readRulesPack(root, rulesets, context), ...rulesetPacks].filter((pack) => pack.documents.length > 0);
  checkReferences(packs, context.icons);
  return packs;
}
