import { holderModel } from "../items/holder.ts";
import { floatHarm } from "../map/floating-harm.ts";
import { type Data, findItem, isActor } from "../platform/documents.ts";
import { onWrite } from "../platform/hooks.ts";
import { numberNameplates, onDropOnToken, refreshNameplates } from "../platform/map-tokens.ts";
import { attempt } from "../platform/notify.ts";
import { dropItem } from "../trade/drop-item.ts";

function dropOnToken({ actor }: TokenDocument.Implementation, { type, uuid }: Data, event: DragEvent): boolean {
  const holder = holderModel(actor);
  if (type !== "Item" || typeof uuid !== "string" || !holder) return false;
  void attempt(async () => {
    const item = await findItem(uuid);
    if (item && item.actor?.uuid !== holder.parent.uuid) await dropItem(holder, item, event);
  }, holder.ruleset?.id);
  return true;
}

export function setUpMap(): void {
  onDropOnToken(dropOnToken);
  numberNameplates();
  // A token that comes, goes or is revealed may renumber its namesakes. One that is renamed has left some behind.
  onWrite(["Token"], (token, _isOwn, changed) => {
    if (changed && "name" in changed) refreshNameplates();
    else if (token instanceof TokenDocument && (!changed || "hidden" in changed)) refreshNameplates(token.name);
  });
  // Combatants keep their numbers only as long as they last.
  Hooks.on("deleteCombat", () => refreshNameplates());
  Hooks.on("deleteCombatant", ({ token }) => refreshNameplates(token?.name));
  onWrite(["Actor"], (actor) => isActor(actor) && floatHarm(actor));
}
