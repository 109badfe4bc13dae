import * as v from "valibot";
import { askToRemove } from "../forms/ask-to-remove.ts";
import { textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { findDocument, uuidOf } from "../platform/documents.ts";
import { inform } from "../platform/notify.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
import { compareText, t } from "../platform/text.ts";
import { withEntries, type SideEntry } from "./sides.ts";

export interface SavedEncounter {
  name: string;
  opponents: SideEntry[];
}

const isNamed = (name: string) => (saved: SavedEncounter) => saved.name.toLowerCase() === name.trim().toLowerCase();

/** A step saves an encounter under its name or, with no opponents, deletes it. */
export const encounterStore = new SharedSetting<{ encounters: SavedEncounter[] }, SavedEncounter>(
  "encounters",
  { encounters: [] },
  (value, step) => ({
    encounters: [
      ...readable(value).filter((each) => !isNamed(step.name)(each)),
      ...(step.opponents.length ? [step] : []),
    ],
  }),
);

const storeSchema = v.object({
  encounters: v.array(
    v.object({ name: v.string(), opponents: v.array(v.object({ uuid: v.string(), count: v.number() })) }),
  ),
});

/** A macro can store anything in a setting. */
function readable(value: unknown): SavedEncounter[] {
  return v.is(storeSchema, value) ? value.encounters : [];
}

export function savedEncounters(): SavedEncounter[] {
  return readable(encounterStore.value).toSorted((a, b) => compareText(a.name, b.name));
}

/** A token stands for the actor that it was made from, which outlasts it. */
export function asActors(entries: readonly SideEntry[]): SideEntry[] {
  const actors = entries.map(({ uuid, count }) => {
    const token = findDocument(uuid);
    return { uuid: token instanceof TokenDocument ? uuidOf(token.baseActor) : uuid, count };
  });
  return withEntries([], actors);
}

/** Resolves to the name that it was saved under. */
export async function askToSaveEncounter(opponents: readonly SideEntry[], name = ""): Promise<string | undefined> {
  const values = await ask({
    title: t("Encounter.save"),
    confirm: { label: t("Encounter.save"), icon: "fa-floppy-disk" },
    controls: () => [{ kind: "text", name: "name", label: t("Sheet.name"), value: name }],
    preview: (entered) => {
      const earlier = savedEncounters().find(isNamed(textIn(entered, "name")));
      return {
        blocks: !textIn(entered, "name").trim(),
        warnings: earlier ? [t("Encounter.replaces", { name: earlier.name })] : [],
      };
    },
  });
  if (!values) return undefined;
  const saved = { name: textIn(values, "name").trim(), opponents: asActors(opponents) };
  await encounterStore.edit([saved]);
  inform(t("Encounter.saved", { name: saved.name }));
  return saved.name;
}

export async function deleteEncounter(name: string): Promise<void> {
  if (await askToRemove("encounter", { name })) await encounterStore.edit([{ name, opponents: [] }]);
}
