// A trial for each question under "Unconfirmed" in docs/foundry.md, by the words that the question begins with.
// Each runs in the page, as a GM on a scene of its own, and gives the answer in words.

export const TRIALS = {
  async "Does invalid data reject"() {
    return (await Actor.create({ name: "Trial", type: "none" })) ? "it is stored" : "it resolves to nothing";
  },

  async "Is null in a field"() {
    const actor = await Actor.create({ name: "Trial", type: "stash", system: { purse: 5 } });
    await actor.update({ "system.purse": null });
    return `a purse of 5 became ${actor.system.purse}`;
  },

  async "Can the author see a blind message"() {
    const message = await ChatMessage.create({ content: "Trial", blind: true, whisper: [foundry.utils.randomID()] });
    return `isContentVisible is ${message.isContentVisible}`;
  },

  async "Does a token bar clamp"() {
    const actor = await Actor.create({ name: "Trial", type: "skillTwentyNpc" });
    let value;
    Hooks.once("modifyTokenAttribute", (_edit, updates) => ((value = Object.values(updates)[0]), false));
    await foundry.documents.Actor.prototype.modifyTokenAttribute.call(actor, "hp", -99, true);
    return `10 less 99 gave ${value}`;
  },

  async "Does replacing `delta.system`"() {
    const actor = await Actor.create({ name: "Trial", type: "skillTwentyNpc" });
    const data = (await actor.getTokenDocument({ delta: { system: { purse: 7 } } })).toObject();
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    const { ForcedReplacement } = foundry.data.operators ?? {};
    const system = { concept: "new" };
    await token.update({
      delta: ForcedReplacement ? { system: ForcedReplacement.create(system) } : { "==system": system },
    });
    return token.actor.system.purse === 7 ? "no" : "yes";
  },

  async "Is a world document's create refused"() {
    const { id } = await Actor.create({ name: "First", type: "stash" });
    await Actor.create({ _id: id, name: "Second", type: "stash" }, { keepId: true });
    return `the ${game.actors.get(id).name.toLowerCase()} stands`;
  },

  async "Can a `Setting` be created"() {
    let heard = "no call of onChange";
    const [key, _id] = [`trial${Date.now()}`, foundry.utils.randomID()];
    const onChange = (_value, options) => (heard = `onChange ${options?.mark ? "with" : "without"} the options`);
    game.settings.register("skillwright", key, { scope: "world", type: Number, default: 0, onChange });
    const setting = await CONFIG.Setting.documentClass.create(
      { _id, key: `skillwright.${key}`, value: "1" },
      { keepId: true, mark: true },
    );
    const answer = `the id is ${setting.id === _id ? "kept" : "lost"}, and there is ${heard}`;
    await setting.delete();
    return answer;
  },

  async "Does a refused write show"() {
    let shown = false;
    const { error } = ui.notifications;
    ui.notifications.error = () => (shown = true);
    await Actor.deleteDocuments([foundry.utils.randomID()]).catch(() => undefined);
    ui.notifications.error = error;
    return shown ? "yes" : "no";
  },

  "How does core measure height"() {
    const { size, distance } = canvas.scene.grid;
    if (globalThis.preview) return "the preview has no ruler";
    const path = [
      { x: size / 2, y: size / 2, elevation: 0 },
      { x: 3.5 * size, y: size / 2, elevation: 4 * distance },
    ];
    return `3 squares across and 4 up are ${canvas.scene.grid.measurePath(path).distance / distance}; we say 5`;
  },

  async "Does V14 migrate a scene"() {
    const [adventure] = await game.packs.get("skillwright.skill-twenty-adventure").getDocuments();
    const [scene] = adventure.toObject().scenes;
    return game.release.generation < 14 ? "this is V13" : scene.levels?.[0]?.background?.src ? "yes" : "no";
  },

  async "Does importing an Adventure"() {
    const [adventure] = await game.packs.get("skillwright.skill-twenty-adventure").getDocuments();
    const { actors } = adventure.toObject();
    if (actors.some(({ _id }) => game.actors.has(_id))) return "not tried, since it would overwrite this world's copy";
    await adventure.import({ dialog: false });
    return actors.every(({ _id, ownership }) => game.actors.get(_id).ownership.default === ownership.default)
      ? "yes"
      : "no";
  },

  async "Is a scene's last template"() {
    if (game.release.generation > 13) return "this is V14";
    for (const _id of ["zzzzzzzzzzzzzzzz", "aaaaaaaaaaaaaaaa"])
      await canvas.scene.createEmbeddedDocuments("MeasuredTemplate", [{ _id, distance: 2 }], { keepId: true });
    return canvas.scene.templates.contents.at(-1).id.startsWith("a") ? "yes, until a reload at least" : "no";
  },

  async "Is the `renderContext`"() {
    const actor = await Actor.create({ name: "Trial", type: "skillTwentyNpc" });
    await actor.sheet.render({ force: true });
    const heard = new Promise((resolve) =>
      Hooks.once("renderActorSheetV2", (_sheet, _element, _context, options) => resolve(options.renderContext)),
    );
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Trial" }]);
    return heard;
  },

  async "How does V13 mark an open"() {
    const actor = await Actor.create({ name: "Trial", type: "skillTwentyNpc" });
    const editor = (await actor.sheet.render({ force: true })).element.querySelector("prose-mirror");
    editor.querySelector("button").click();
    await new Promise((resolve) => setTimeout(resolve, 300));
    return `[open] is ${editor.hasAttribute("open")}, and .active is ${editor.classList.contains("active")}`;
  },

  async "Does `ui.chat.updateMessage`"() {
    const message = await ChatMessage.create({ content: "Before" });
    const popout = await new foundry.applications.sidebar.apps.ChatPopout({ message }).render({ force: true });
    message.updateSource({ content: "After" });
    await ui.chat.updateMessage(message);
    return popout.element.textContent.includes("After") ? "yes" : "no";
  },
};

/** What only someone at the screen can find out, and how. */
export const BY_HAND = {
  "Does a tab read its name": "click the icon of a sheet's tab; the tab should open",
  "Does core skip combatants": "as a player, roll initiative for all in another system; ours does not depend on it",
  "Does `placeRegion` need": "on V14, throw a grenade as a player; an outline should follow the cursor",
  "Does a region's cone": "on V14, aim a cone; those in the outline should be ticked",
  "Does core write a nameplate": "rename one of two namesake tokens and back; both should keep a number",
  "Does a sidebar tour open": "pause, collapse the sidebar and take the tour; the Actors tab should open, still paused",
  "Does the desktop client print": "press Print on a sheet in the desktop client",
  "How do Foundry's styles": "open a sheet's Notes tab and edit it",
};
