import { saveSkillList, skillListSetting } from "../characters/skill-list.ts";
import { rulesetName } from "../contract/names.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { flagsOf } from "../platform/documents.ts";
import { deltaOf, packDocuments, type Saved, showProgress } from "../platform/migration.ts";
import { inform, warn } from "../platform/notify.ts";
import { counted, t } from "../platform/text.ts";
import { dataVersion, latestVersion, migratedSystem } from "./migrations.ts";
import { migratedDelta, saveMigrated } from "./save-migrated.ts";

const MOST_NAMED = 10;

/** One write. Each stands alone, so a run that is cut short leaves the rest for the next. */
interface Job {
  name: string;
  save(): Promise<void>;
}

/** What would be saved, and the names of what cannot be. */
class Plan {
  readonly jobs: Job[] = [];
  readonly failed: string[] = [];

  fail(name: string, error: unknown): void {
    console.warn(name, error);
    this.failed.push(name);
  }

  addDocument(document: Saved, name = document.name ?? document.uuid): void {
    const state = () => flagsOf(document).migration;
    const save = async () => {
      if (state()) await saveMigrated(document);
      // Foundry answers a veto, and perhaps invalid data, by writing nothing.
      if (state()) throw new Error("Foundry did not save it.");
    };
    if (state() === "failed") this.failed.push(name);
    else if (state()) this.jobs.push({ name, save });
    if (document instanceof Actor) this.#addItems(document.items.contents, name);
  }

  addToken(token: TokenDocument.Implementation, name: string): void {
    const { actor } = token;
    if (token.actorLink || !actor) return;
    const { items = [] } = deltaOf(token);
    this.#attempt(name, () => migratedDelta(token) && (() => saveMigrated(actor)));
    const ownItems = actor.items.filter(({ id }) => items.some(({ _id }) => _id === id));
    this.#addItems(ownItems, name);
  }

  addSkillList(ruleset: Ruleset): void {
    const skills = skillListSetting(ruleset).value.skills ?? [];
    this.#attempt(t("Migration.skillList", { ruleset: rulesetName(ruleset.id) }), () => {
      const systems = skills.map((skill) => migratedSystem("Item", skill));
      const migrated = skills.map((skill, index) => ({ ...skill, system: systems[index] ?? skill.system }));
      return systems.some(Boolean) ? () => saveSkillList(ruleset, migrated) : undefined;
    });
  }

  #addItems(items: Item.Implementation[], holder: string): void {
    for (const item of items) this.addDocument(item, t("Migration.within", { name: item.name, holder }));
  }

  #attempt(name: string, saveIfDue: () => Job["save"] | undefined): void {
    try {
      const save = saveIfDue();
      if (save) this.jobs.push({ name, save });
    } catch (error) {
      this.fail(name, error);
    }
  }
}

function planWorld(): Plan {
  const plan = new Plan();
  for (const document of [...game.actors, ...game.items, ...game.messages]) plan.addDocument(document);
  for (const { name: holder, tokens } of game.scenes) {
    for (const token of tokens) plan.addToken(token, t("Migration.within", { name: token.name, holder }));
  }
  for (const ruleset of allRulesets()) plan.addSkillList(ruleset);
  return plan;
}

async function addPacks(plan: Plan): Promise<void> {
  for (const pack of game.packs) {
    const { locked, metadata, documentName, title: holder } = pack;
    if (locked || metadata.packageType !== "world" || !["Actor", "Item"].includes(documentName)) continue;
    try {
      for (const document of await packDocuments(pack)) {
        plan.addDocument(document, t("Migration.within", { name: document.name ?? "", holder }));
      }
    } catch (error) {
      plan.fail(holder, error);
    }
  }
}

async function carryOut(plan: Plan): Promise<void> {
  const { jobs } = plan;
  if (!jobs.length) return;
  const advance = showProgress(t("Migration.running"));
  let saved = 0;
  for (const [index, job] of jobs.entries()) {
    await job.save().then(
      () => saved++,
      (error: unknown) => plan.fail(job.name, error),
    );
    advance((index + 1) / jobs.length);
  }
  if (saved) inform(counted("Migration.done", saved));
}

/**
 * Saves what was migrated as it loaded. Packs take time to load, so only a `thorough` run reads them; it also
 * names what it had to leave.
 */
export async function saveMigratedData(thorough: boolean): Promise<void> {
  const plan = planWorld();
  if (thorough) await addPacks(plan);
  await carryOut(plan);
  if (!thorough) return;
  const { failed } = plan;
  const names = failed.slice(0, MOST_NAMED).join("; ") + (failed.length > MOST_NAMED ? "; …" : "");
  if (failed.length) warn(t("Migration.failed", { count: failed.length, names }), { permanent: true });
  if (dataVersion.value < latestVersion()) await dataVersion.set(latestVersion());
}
