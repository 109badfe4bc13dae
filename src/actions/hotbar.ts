import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { rollCheck, rollItem } from "../checks/roll.ts";
import type { CheckOptions } from "../contract/check.ts";
import { requireText } from "../engine/core/problems.ts";
import { readOptions } from "../forms/options.ts";
import { itemModel } from "../items/item.ts";
import { type Data, findActor, findDocument, uuidOf } from "../platform/documents.ts";
import { closest, keyAt } from "../platform/dom.ts";
import { assignScript } from "../platform/macros.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { Queue } from "../platform/queue.ts";
import { iconPath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { leadsWithAction, useItem } from "./use-item.ts";

const CHECK_DRAG = "SkillwrightCheck";
const drops = new Queue();

/** An item, or an actor and the key of a check. */
interface Rollable {
  uuid: string;
  key?: string;
}

function findItem(uuid: string) {
  const found = findDocument(uuid);
  return found instanceof Item ? itemModel(found) : undefined;
}

/** What a hotbar macro calls. Where it cannot roll it tells the user why, and resolves to null. */
export async function rollMacro(given?: Rollable & CheckOptions) {
  const uuid = uuidOf(given?.uuid);
  const item = findItem(uuid);
  const actor = actorModel(findActor(uuid));
  const roll = () => {
    const { key, ...options } = readOptions(given);
    if (!uuid) throw new Refusal("Macro.noUuid");
    if (item) return leadsWithAction(item) ? useItem(item, options) : rollItem(item, options);
    if (actor) return rollCheck(actor, requireText("key", key), options);
    throw new Refusal(key ? "Hotbar.actorGone" : "Hotbar.itemGone");
  };
  return (await attempt(roll, (item ?? actor)?.ruleset?.id)) ?? null;
}

/** Foundry drags the rows of items. This drags the checks that have no item. */
export function dragCheck(event: DragEvent, { uuid }: Actor.Implementation): void {
  const source = closest(event.target, "[draggable=true]:not([data-item-id])");
  const key = source && keyAt(source);
  if (key) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: CHECK_DRAG, uuid, key }));
}

async function addMacro({ uuid, key }: Rollable, slot: number): Promise<void> {
  const item = findItem(uuid);
  const actor = actorModel(item?.parent.actor ?? findActor(uuid));
  if (!actor) throw new Refusal("Hotbar.actorGone");
  await loadSkillList(actor.ruleset);
  const { label, img } = item ? { label: item.label, img: item.parent.img } : actor.planCheck(key ?? "", {});
  // A key may be a user's text, so it enters the script only as JSON.
  const what = JSON.stringify({ uuid, key }).slice(1, -1);
  const command = `return game.system.api.rollMacro({ ${what}, dialog: !event?.shiftKey });`;
  const name = t("Dialog.title", { check: say(label), actor: actor.parent.name });
  await assignScript({ name, img: img ?? iconPath("rolling-dices"), command }, slot);
}

/** False when the drop is ours. Anything that cannot be rolled is left to Foundry, which links to its sheet. */
export function dropOnHotbar({ type, uuid, key }: Data, slot: number): boolean {
  if (typeof uuid !== "string") return true;
  const item = findItem(uuid);
  const isCheck = type === CHECK_DRAG && typeof key === "string";
  if (!isCheck && !(item?.parent.actor && (item.plan ?? item.actions.length))) return true;
  // Each drop writes the whole hotbar, so they take turns.
  void attempt(() => drops.run("hotbar", () => addMacro({ uuid, key: isCheck ? key : undefined }, slot)));
  return false;
}
