import type { SkillListStep } from "../characters/skill-list-steps.ts";
import { shippedSkills, skillListSetting } from "../characters/skill-list.ts";
import { isOfKind } from "../contract/registry.ts";
import { LIST_KINDS, type ListKind, type Ruleset, type SkillSet } from "../contract/ruleset.ts";
import { isSame } from "../engine/core/changes.ts";
import { type FormValues, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { setTakenOff } from "../items/equipment-list.ts";
import { copyOf, type ItemData, packItems } from "../platform/documents.ts";
import { createWithIds } from "../platform/ids.ts";
import { keyFromData } from "../platform/language.ts";
import { t } from "../platform/text.ts";
import { CampaignList } from "./campaign-list.ts";
import { asWorldItem, worldTwin } from "./world-items.ts";
import { writePlan } from "./write-plan.ts";

/** What a skill set would do to one list. It leaves alone every entry that no set names. */
interface ListChange {
  list: CampaignList;
  add: ItemData[];
  putBack: ItemData[];
  takeOff: ItemData[];
}

const keyOf = ({ system }: ItemData) => String(system?.key);
const originOf = (data: ItemData): unknown => foundry.utils.getProperty(data, "_stats.compendiumSource");

export function skillSetWords({ id }: Ruleset, set: SkillSet): { name: string; hint: string } {
  const words = (key: string) => t(keyFromData(`${id}.SkillSet.${set.id}.${key}`));
  return { name: words("name"), hint: words("hint") };
}

async function entriesOf(ruleset: Ruleset, { pack }: SkillSet, kind: ListKind): Promise<ItemData[]> {
  return (await packItems(pack)).filter((item) => isOfKind(item, ruleset.items[kind])).map(copyOf);
}

async function changeTo(ruleset: Ruleset, set: SkillSet, kind: ListKind): Promise<ListChange> {
  const others = ruleset.skillSets.filter((other) => other !== set);
  const list = await CampaignList.load(ruleset, kind);
  const own = await entriesOf(ruleset, set, kind);
  const foreign = (await Promise.all(others.map((other) => entriesOf(ruleset, other, kind)))).flat();
  const shipped = kind === "skills" ? await shippedSkills(ruleset) : [];

  const kept = new Set([...shipped, ...own].map(keyOf));
  // The GM may have a Spear of their own, so another set's is known by where it came from.
  const origins = new Set(foreign.filter((data) => !kept.has(keyOf(data))).map(originOf));
  const leftOver = list.entries.filter(({ data }) => origins.has(originOf(data))).map(({ key }) => key);
  const unwanted = new Set([...(set.without?.[kind] ?? []), ...leftOver]);
  const wanted = new Set([...own.map(keyOf), ...others.flatMap(({ without }) => without?.[kind] ?? [])]);
  return {
    list,
    add: own.filter((data) => !list.known.some(({ key }) => key === keyOf(data))),
    putBack: list.known
      .filter(({ key, isOff }) => isOff && wanted.has(key) && !unwanted.has(key))
      .map(({ data }) => data),
    takeOff: list.entries.filter(({ key }) => unwanted.has(key)).map(({ data }) => data),
  };
}

function changesTo(ruleset: Ruleset, set: SkillSet): Promise<ListChange[]> {
  return Promise.all(LIST_KINDS.map((kind) => changeTo(ruleset, set, kind)));
}

/** Swaps each listed skill for the set's version of it, unless the GM has edited it. */
async function versionSteps(ruleset: Ruleset, set: SkillSet): Promise<SkillListStep[]> {
  const shipped = await shippedSkills(ruleset);
  const versions = await Promise.all(ruleset.skillSets.map((each) => entriesOf(ruleset, each, "skills")));
  const preferred = [...(await entriesOf(ruleset, set, "skills")), ...shipped];
  const isAlike = (a: ItemData, b: ItemData) => a.name === b.name && isSame(a.system, b.system);
  return (skillListSetting(ruleset).value.skills ?? shipped).flatMap((listed) => {
    const skill = preferred.find((each) => keyOf(each) === keyOf(listed));
    const isUnedited = [shipped, ...versions].flat().some((each) => isAlike(each, listed));
    return skill && isUnedited && !isAlike(skill, listed) ? [{ kind: "put", skill }] : [];
  });
}

async function changeSkills({ list, add, putBack, takeOff }: ListChange, set: SkillSet): Promise<void> {
  const edit = async (steps: SkillListStep[]) => steps.length && (await skillListSetting(list.ruleset).edit(steps));
  await edit([
    ...putBack.toReversed().map((data) => ({ kind: "putBack" as const, key: keyOf(data) })),
    ...takeOff.map((data) => ({ kind: "takeOff" as const, key: keyOf(data) })),
    ...add.map((skill) => ({ kind: "put" as const, skill })),
  ]);
  await edit(await versionSteps(list.ruleset, set));
}

async function changeEquipment({ list, add, putBack, takeOff }: ListChange): Promise<void> {
  await writePlan(() => add.filter((data) => !worldTwin(data)).map((data) => asWorldItem(data)), createWithIds);
  const listed = [...add, ...putBack];
  if (listed.length) await setTakenOff(list.itemKind, listed.map(keyOf), false);
  if (takeOff.length) await setTakenOff(list.itemKind, takeOff.map(keyOf), true);
}

/** Fits the campaign's lists to a skill set. Nothing is deleted, and no actor changes. */
export async function useSkillSet(ruleset: Ruleset, set: SkillSet): Promise<void> {
  for (const change of await changesTo(ruleset, set)) {
    await (change.list.kind === "skills" ? changeSkills(change, set) : changeEquipment(change));
  }
}

async function offerOf(ruleset: Ruleset, set: SkillSet) {
  const changes = await changesTo(ruleset, set);
  const gained = changes.flatMap(({ add, putBack }) => [...add, ...putBack]);
  const lost = changes.flatMap(({ takeOff }) => takeOff);
  const names = (entries: ItemData[]) => ({ names: entries.map(({ name }) => name).join(", ") });
  const lines = [
    ...(gained.length ? [t("List.SkillSet.adds", names(gained))] : []),
    ...(lost.length ? [t("List.SkillSet.takesOff", names(lost))] : []),
  ];
  return { set, ...skillSetWords(ruleset, set), lines, size: gained.length + lost.length };
}

/** It starts on the set that the lists are nearest to. */
export async function askAboutSkillSet(ruleset: Ruleset): Promise<void> {
  const offers = await Promise.all(ruleset.skillSets.map((set) => offerOf(ruleset, set)));
  const [nearest] = offers.toSorted((a, b) => a.size - b.size);
  const chosen = (values: FormValues) => offers.find(({ set }) => set.id === textIn(values, "set"));
  const choices = offers.map(({ set, name }) => ({ value: set.id, label: name }));
  const label = t("List.SkillSet.title");
  const values = await ask({
    title: label,
    rulesetId: ruleset.id,
    intro: t("List.SkillSet.intro"),
    confirm: { label: t("List.SkillSet.use"), icon: "fa-check" },
    controls: () => [{ kind: "select", name: "set", label, value: nearest?.set.id ?? "", choices }],
    preview: (entered) => {
      const { hint = "", lines = [] } = chosen(entered) ?? {};
      return { lines: [hint, ...(lines.length ? lines : [t("List.SkillSet.inUse")])] };
    },
  });
  const offer = values && chosen(values);
  if (offer) await useSkillSet(ruleset, offer.set);
}
