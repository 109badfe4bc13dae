// One careless act, chosen by a seed. It goes through the sheets, dialogs and cards as they are drawn, so it
// finds a new button or field without being told.

/** Runs in the page, and gives words for what it did. */
export async function act({ seed, hostile }: { seed: number; hostile: string }) {
  const random = globalThis.seeded(seed);
  const pick = (all) => [...all][Math.floor(random() * [...all].length)];
  const within = (element, selector) => pick(element.querySelectorAll(`:is(${selector}):not(:disabled)`));
  CONFIG.Dice.randomUniform = random;
  const done = [];

  async function fill(input) {
    if (!input) return;
    const { kind, min, max, field } = input.dataset;
    const numbers = ["0", "1", "2", "3", "5", "12", "-1", min, max, "", "1.5", "1e99"];
    const words = [hostile, "__proto__", "constructor", "toString", "", "a.b", "2d6", "100d1000", "Science"];
    const value =
      input.type === "checkbox"
        ? !input.checked
        : input.options
          ? (pick(input.options)?.value ?? "")
          : pick(kind === "number" ? numbers : words);
    done.push(`${field} = ${value}`);
    await hand.type(input, value);
  }

  async function press(button) {
    if (!button) return;
    done.push(button.ariaLabel ?? button.textContent.replace(/\s+/g, " ").trim());
    await hand.press(button, random() < 0.5);
  }

  /** Now and then a dialog is left open, while the others change what it is about. */
  async function answerDialog() {
    const dialog = hand.dialog();
    if (!dialog || random() < 0.2) return;
    for (let edits = pick([0, 1, 2]); edits > 0; edits--) await fill(within(dialog, "[data-field]"));
    await press(dialog.querySelector("[type=submit]"));
    await foundry.applications.instances.get(dialog.id)?.close({ animate: false });
  }

  const tokens = canvas.scene.tokens.contents;
  const everyone = [...game.actors, ...tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])))];
  const actor = pick(everyone.filter(({ isOwner }) => isOwner));
  const { api } = game.system;
  const aim = () => preview.target(...tokens.filter(() => random() < 0.4));
  const cards = [...document.querySelectorAll(".chat-log .sw-card")].slice(-4);
  const pressOnCard = (selector) => press(pick(cards.flatMap((card) => [...card.querySelectorAll(selector)])));
  const rollable = () => pick(actor.items.filter(({ system }) => system.fullKey))?.system.fullKey ?? "initiative";
  const refusable = (promise) =>
    promise.catch((error) => {
      if (!["Refusal", "RuleError"].includes(error.name)) throw error;
    });

  const acts = {
    edit: async () => fill(within(await hand.open(actor, true), "[data-field]")),
    async editItem() {
      const kind = pick(new Set(actor.items.map(({ type }) => type)));
      const item = pick(actor.items.filter(({ type }) => type === kind));
      if (item) await fill(within(await hand.open(item, true), "[data-field]"));
    },
    async click() {
      const sheet = await hand.open(actor);
      const elsewhere = /^(tab|close|openRules|print|editImage|toggleControls|copyUuid|(create|edit)Effect)$/;
      const buttons = [...sheet.querySelectorAll(".window-content [data-action]:not(:disabled)")];
      const action = pick(new Set(buttons.map(({ dataset }) => dataset.action).filter((id) => !elsewhere.test(id))));
      await press(within(sheet, `[data-action=${action}]`));
    },
    advance: async () => press(within(await hand.open(actor), "[data-action=activity], [data-action=reverseEntry]")),
    roll: async () => press(within(await hand.open(actor), "[data-action=roll]")),
    async attack() {
      aim();
      const weapon = pick(actor.items.filter(({ type }) => /Weapon|Spell/.test(type)));
      await api.rollMacro({ uuid: weapon?.uuid, dialog: false, modifier: pick([0, 10]) });
    },
    async drop() {
      const own = actor.type.slice(0, 4).toLowerCase();
      const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.metadata.name.startsWith(own));
      const entries = await pick(packs).getDocuments();
      const item = pick(random() < 0.7 ? entries.sort((a, b) => a.sort - b.sort) : pick(everyone).items);
      done.push(item?.name);
      await hand.drop(await hand.open(actor), { type: "Item", uuid: item?.uuid });
    },
    card: () => (aim(), pressOnCard("[data-card-action]:not([data-scale], [data-card-action=copy])")),
    damage: () => (aim(), api.postDamage(pick(["1d6", "50", "2 str"]), { healing: random() < 0.3, label: hostile })),
    contest: () =>
      refusable(api.startContest({ actor: actor.uuid, key: rollable(), opponent: pick(tokens)?.uuid, dialog: false })),
    async use() {
      aim();
      const { id } = pick((await api.actionsOf(actor)).filter(({ group }) => group === "action")) ?? {};
      if (id) await refusable(api.runAction(actor, id, { dialog: false }));
    },
    give() {
      const goods =
        random() < 0.5
          ? { money: pick([1, 7, 9999]) }
          : { item: pick(actor.system.goods)?.parent, quantity: pick([1, 2]) };
      return refusable(api.give({ from: pick([actor, ...everyone]), to: pick(everyone), ...goods }));
    },
    async browse() {
      const { element } = await api.openBrowser({ actor, kind: pick(["weapons", "gear"]) });
      await fill(within(element, "[type=checkbox]"));
      await press(within(element, "[data-action=add], [data-action=buy]"));
    },
    undoCard: () => refusable(api.undo(pick(game.messages))),
    bar: () => actor.modifyTokenAttribute(actor.system.barPath, pick([-3, 2, 0, -9999, 0.5]), random() < 0.5),
    discard: () =>
      pick([...actor.items, ...actor.effects, ...game.messages.filter(({ isAuthor }) => isAuthor)])?.delete(),
  };
  const gmActs = {
    request: () =>
      refusable(api.requestRoll({ key: rollable(), actors: everyone.map(({ uuid }) => uuid), dialog: false })),
    task: () =>
      refusable(
        api.startTask({ title: hostile, kind: pick(["count", "points", "flee"]), key: rollable(), dialog: false }),
      ),
    squad: () =>
      refusable(
        api.squadAttack({ attackers: tokens.filter(() => random() < 0.6), targets: [pick(tokens)], dialog: false }),
      ),
    async encounter() {
      const { element } = await api.openEncounter();
      await press(within(element, ".window-content [data-action]"));
    },
    remove: () => (random() < 0.3 ? (actor.token ?? actor) : pick(tokens))?.delete(),
    place: () => preview.placeToken(pick(game.actors)),
    async party() {
      await api.openParty();
      await press(within(document, ".sw-party [data-action=activity]"));
    },
    async initiative() {
      const combat = game.combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
      const joining = tokens.filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
      const data = joining.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
      await combat.createEmbeddedDocuments("Combatant", data);
      await combat.rollAll();
      await (combat.started ? combat.nextTurn() : combat.startCombat());
    },
  };

  const all = { ...acts, ...(game.user.isGM && gmActs) };
  const isOffered = (name) => cards.some((card) => card.querySelector(`[data-card-action=${name}]`));
  const onCards = ["apply", "undo", "regrade"].filter(isOffered);
  const name = pick(onCards.length && random() < 0.3 ? onCards : [...Object.keys(all), "attack", "attack", "card"]);
  if (hand.dialog()) await answerDialog();
  else if (actor) {
    done.push(name, actor.type);
    // Open sheets are drawn again at every change, which is slow.
    if (random() < 0.5) await hand.closeAll();
    await (name in all ? all[name]() : pressOnCard(`[data-card-action=${name}]`));
    await hand.rest();
    await answerDialog();
  }
  await hand.rest();
  return `${game.user.name}: ${done.join(", ")}`;
}

/** Runs in the page. All that is stored, and the numbers that are worked out from it. */
export function stateOfTable() {
  const actors = [...game.actors, ...canvas.scene.tokens.contents.flatMap(({ actor }) => actor ?? [])];
  const state = {
    stored: [...actors, ...game.messages, ...game.combats, canvas.scene].map((document) => document.toObject()),
    derived: actors.map(({ system, statuses }) => [system.bar, system.vitals(), [...statuses].sort()]),
    order: game.combat?.turns.map(({ id }) => id),
  };
  const shown = (value) => (typeof value === "number" && !isFinite(value) ? "NaN" : value);
  // A token's delta stores no time of change, so a tab that has reloaded has an older one.
  return JSON.stringify(state, (key, value) => (key === "modifiedTime" ? undefined : shown(value)), 1);
}
