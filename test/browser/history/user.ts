// What a user does to one actor, through the API, the sheet and its dialogs.
import type { Page } from "playwright-core";
import { lendHand } from "../careless/hand.ts";

function makeUser() {
  const api = () => game.system.api;
  const actorOf = (uuid) => fromUuidSync(uuid).actor ?? fromUuidSync(uuid);
  const until = async (found) => {
    for (let tries = 0; !found(); tries++) {
      if (tries > 1500) throw new Error(`It never came: ${found}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return found();
  };
  const ledgerTab = async (uuid) => {
    const element = await hand.open(actorOf(uuid));
    await hand.press(element.querySelector(".sw-tabs [data-tab=ledger]"));
    return element;
  };
  globalThis.user = {
    /** Posts damage or, if it is negative, healing, and applies it. Gives the card's id. */
    async harm(uuid, amount, kind = "") {
      const card = await api().postDamage(`${Math.abs(amount)} ${kind}`, { targets: [uuid], healing: amount < 0 });
      await api().applyDamage(card);
      return card.id;
    },
    /** A lethal attack that hits for this much. */
    async strike(uuid, amount) {
      const attack = { targets: [uuid], modifier: 50, dialog: false };
      const card = await actorOf(uuid).items.getName("Knife").roll(attack);
      await api().applyDamage(card, { amount });
      return card.id;
    },
    undo: (_uuid, card) => api().undoDamage(card),
    redo: (_uuid, card, amount) => api().applyDamage(card, { amount }),
    async bar(uuid, value, isDelta) {
      await actorOf(uuid).modifyTokenAttribute(actorOf(uuid).system.barPath, value, isDelta);
    },
    update: async (uuid, data) => void (await actorOf(uuid).update(data)),
    /** Fills in an activity's form and leaves it open. */
    async prepare(uuid, id, values = {}) {
      const sheet = await ledgerTab(uuid);
      await hand.press(await until(() => sheet.querySelector(`[data-action=activity][data-key=${id}]`)));
      const dialog = await until(hand.dialog);
      for (const [name, value] of Object.entries(values))
        await hand.type(dialog.querySelector(`[data-field=${name}]`), value);
    },
    /** Sends the open form. Gives the new entry's id, or nothing if the form would not be sent. */
    async send() {
      let entry;
      const hook = Hooks.on("updateActor", (_actor, changed, _options, userId) => {
        if (userId === game.user.id) entry ??= Object.keys(changed.system?.history ?? {}).at(-1);
      });
      await hand.press(hand.dialog().querySelector("[type=submit]"));
      Hooks.off("updateActor", hook);
      await foundry.applications.instances.get(hand.dialog()?.id)?.close({ animate: false });
      return entry;
    },
    activity: (uuid, id, values) => user.prepare(uuid, id, values).then(user.send),
    async reverse(uuid, entry) {
      const sheet = await ledgerTab(uuid);
      await hand.press(await until(() => sheet.querySelector(`[data-key="${entry}"] [data-action=reverseEntry]`)));
    },
    async ledger(uuid) {
      const sheet = await ledgerTab(uuid);
      return [...sheet.querySelectorAll(".sw-ledger li")].map((row) => row.textContent.replace(/\s+/g, " ").trim());
    },
  };
}

export async function seatUser(page: Page) {
  await page.addInitScript(makeUser);
  await page.evaluate(makeUser);
  return lendHand(page);
}

/** `does(page, uuid).harm(4)` runs `user.harm(uuid, 4)` in the page. */
export function does(page: Page, uuid: string) {
  const run = (name, args) => page.evaluate(([name, uuid, args]) => user[name](uuid, ...args), [name, uuid, args]);
  return new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) =>
          run(name, args),
    },
  );
}

export const KNIFE = {
  name: "Knife",
  type: "skillTwentyWeapon",
  system: { damage: "1d4", lethal: true, equipped: true },
};
