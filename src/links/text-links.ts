import { findRuleset, rulesetOf } from "../contract/registry.ts";
import { mayBeSecret } from "../engine/core/links.ts";
import { damageLabel } from "../harm/damage-card.ts";
import { postDamage } from "../harm/post-damage.ts";
import { findActor, flagsOf } from "../platform/documents.ts";
import type { Enricher } from "../platform/enrichers.ts";
import { attempt, explain, Refusal, warn } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { checkLabel, requestFromLink, rollFromLink, taskFromLink, taskLabel, type LinkHome } from "./check-link.ts";

interface Command {
  icon: string;
  label(text: string, home: LinkHome): string | Promise<string>;
  follow(text: string, home: LinkHome, press: { title?: string; dialog: boolean }): unknown;
  /** What a press does, if it is no roll. */
  hint?: () => string;
  /** A second button, with which a GM brings in the players. */
  forPlayers?: { hint: () => string; follow: Command["follow"] };
}

function sceneNamed(text: string): Scene.Implementation {
  const scene = game.scenes.get(text.trim()) ?? game.scenes.getName(text.trim());
  if (!scene || !game.user.isGM) throw new Refusal(game.user.isGM ? "Link.noScene" : "Link.sceneByGM");
  return scene;
}

function harmCommand(icon: string, healing: boolean): Command {
  return {
    icon,
    label: (text) => damageLabel(text, healing),
    follow: (text, _home, { title }) => postDamage(text, { healing, label: title }),
  };
}

const COMMANDS: Partial<Record<string, Command>> = {
  check: {
    icon: "fa-dice-d20",
    label: checkLabel,
    follow: (text, home, { dialog }) => rollFromLink(text, home, dialog),
    forPlayers: {
      hint: () => t("Tool.request"),
      follow: (text, home, { dialog }) => requestFromLink(text, home, dialog),
    },
  },
  damage: harmCommand("fa-heart-crack", false),
  heal: harmCommand("fa-heart", true),
  task: { icon: "fa-hourglass-half", label: taskLabel, follow: taskFromLink },
  chase: { icon: "fa-person-running", label: taskLabel, follow: taskFromLink },
  // Foundry's own link to a scene opens its settings.
  map: {
    icon: "fa-map",
    label: (text) => (game.user.isGM ? sceneNamed(text).name : t("Link.map")),
    hint: () => t("Link.viewScene"),
    follow: (text) => sceneNamed(text).view(),
    forPlayers: {
      hint: () => t("Link.activateScene"),
      follow: async (text) => (await sceneNamed(text).activate())?.view(),
    },
  },
};

/** Looks up from a page or an item to the journal entry or the actor that holds it. */
function homeOf(source: unknown): LinkHome {
  if (source instanceof JournalEntryPage) return homeOf(source.parent);
  if (source instanceof JournalEntry) return { ruleset: findRuleset(String(flagsOf(source).ruleset)) };
  if (source instanceof Actor)
    return { ruleset: rulesetOf({ type: String(source.type), system: source.system }), actor: findActor(source.uuid) };
  if (!(source instanceof Item)) return {};
  const owner = homeOf(source.parent);
  return { ...owner, ruleset: rulesetOf({ type: String(source.type), system: source.system }) ?? owner.ruleset };
}

/** Not a `<button>`, since Foundry disables those on a sheet that the reader cannot edit. */
function button(icon: string, text: string, hint: string): HTMLElement {
  const link = Object.assign(document.createElement("a"), { tabIndex: 0 });
  link.setAttribute("role", "button");
  link.dataset.tooltipText = hint;
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" });
  link.append(picture, text);
  if (!text) link.setAttribute("aria-label", hint);
  return link;
}

async function draw(
  [whole, typed = "", text = "", label = ""]: RegExpMatchArray,
  source: unknown,
): Promise<HTMLElement> {
  const command = typed.toLowerCase();
  const home = homeOf(source);
  const element = Object.assign(document.createElement("span"), { className: "skillwright sw-link" });
  Object.assign(element.dataset, {
    command,
    text,
    label,
    ruleset: home.ruleset?.id ?? "",
    actor: home.actor?.uuid ?? "",
  });
  try {
    const read = (await COMMANDS[command]?.label(text, home)) ?? "";
    const { icon = "", hint, forPlayers } = COMMANDS[command] ?? {};
    element.append(button(icon, label || read, hint?.() ?? (label ? read : t("Link.roll"))));
    if (forPlayers && game.user.isGM) {
      const request = element.appendChild(button("fa-bullhorn", "", forPlayers.hint()));
      request.dataset.request = "";
    }
  } catch (error) {
    element.classList.add("sw-unreadable");
    const reason = explain(error, home.ruleset?.id);
    // Both the source and the reason may hold the secret number.
    const isVeiled = !game.user.isGM && mayBeSecret(text);
    if (isVeiled) Object.assign(element.dataset, { command: "veiled", text: "" });
    const shown = isVeiled ? label || t("Link.broken") : whole;
    element.append(button("fa-triangle-exclamation", shown, isVeiled ? t("Link.askGM") : reason));
  }
  return element;
}

/** A link is read again when it is pressed, so one that cannot be read says why. Shift skips the dialog. */
function press(pressed: HTMLElement, { shiftKey }: MouseEvent | KeyboardEvent): void {
  const { command = "", text = "", label, ruleset = "", actor } = pressed.parentElement?.dataset ?? {};
  if (command === "veiled") {
    warn(t("Link.askGM"));
    return;
  }
  const home = { ruleset: findRuleset(ruleset), actor: findActor(actor) };
  const meant = "request" in pressed.dataset ? COMMANDS[command]?.forPlayers : COMMANDS[command];
  void attempt(() => meant?.follow(text, home, { title: label, dialog: !shiftKey }), ruleset);
}

/** `[[/check climb 15]]`, `[[/damage 2d6]]`, `[[/task climb 15; 4 before 3]]` and the like, each with an optional `{label}`. */
export function textLinks(): Enricher {
  return {
    pattern: /\[\[\s*\/\s*(check|damage|heal|task|chase|map)(?:ing)?(?![a-z])(.*?)]](?!])(?:{([^}]+)})?/gi,
    draw,
    press,
  };
}
