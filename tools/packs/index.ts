import fs from "node:fs";
import path from "node:path";
import { asData, asText } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { listFiles } from "../files.ts";
import type { Pack, PackContext, Ruleset } from "./pack.ts";
import { checkReferences } from "./references.ts";
import { readRulesPack } from "./rules-journal.ts";
import { readRulesetPacks, readYaml } from "./ruleset-packs.ts";

const RULESET_LIST = "packs/rulesets.yml";
const THREAT_LIST = "packs/threats.yml";

function readRulesets(root: string): Ruleset[] {
  const list = readYaml(root, RULESET_LIST);
  return at(RULESET_LIST, () =>
    Object.entries(asData(list, "the file")).map(([id, entry]) => {
      const { name, colour } = asData(entry, id);
      return { id, name: asText(name, `${id}.name`), colour: asText(colour, `${id}.colour`) };
    }),
  );
}

/** An id that no actor has is passed over: the list is worked out from a build, so it can be a step behind. */
function readThreats(root: string): Map<string, number> {
  const list = fs.existsSync(path.join(root, THREAT_LIST)) ? readYaml(root, THREAT_LIST) : null;
  const rating = ([id, threat]: [string, unknown]): [string, number] => {
    if (typeof threat !== "number") throw new InputError(`${id} must be a number, not ${JSON.stringify(threat)}`);
    return [id, threat];
  };
  return new Map(at(THREAT_LIST, () => mapAll(Object.entries(asData(list ?? {}, "the file")), rating)));
}

/** A source that no ruleset claims would be left out of the build unnoticed. */
function refuseStrays(root: string, rulesets: Ruleset[]): void {
  const under = (folder: string) => listFiles(path.join(root, folder)).map((file) => `${folder}/${file}`);
  const rules = under("docs/rules").filter((file) => file.endsWith(".md") && !file.endsWith("/README.md"));
  const isClaimed = (file: string) =>
    rulesets.some(({ id }) => file.startsWith(`packs/${id}/`) || file === `docs/rules/${id}.md`);
  const stray = [...under("packs"), ...rules].find(
    (file) => ![RULESET_LIST, THREAT_LIST].includes(file) && !isClaimed(file),
  );
  if (stray) throw new InputError(`${stray}: its ruleset is not listed in ${RULESET_LIST}`);
}

/** Every pack's documents, checked and as they will be stored. Throws with all the faults that it finds. */
export function readPacks(root: string, context: PackContext): Pack[] {
  const rulesets = readRulesets(root);
  refuseStrays(root, rulesets);
  const threats = readThreats(root);
  const rulesetPacks = mapAll(rulesets, (ruleset) => readRulesetPacks(root, { ...context, ruleset, threats })).flat();
  const packs = [readRulesPack(root, rulesets, context), ...rulesetPacks].filter((pack) => pack.documents.length > 0);
  checkReferences(packs, context.icons);
  return packs;
}
