import { USERS } from "../../shared/protocol.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { Panel } from "../applications/api/panel.ts";
import type { Options } from "../applications/api/types.ts";
import { SettingsConfig } from "../applications/apps/settings-config.ts";
import { optionsMarkup, toOptions } from "../applications/forms.ts";
import { button, html, iconButton, type Markup } from "../applications/html.ts";
import { game } from "../core/globals.ts";
import { preview } from "../core/preview.ts";
import { release } from "../core/release.ts";
import { asData } from "../utils/index.ts";

const THEME_KEY = "preview.theme";
const GENERATIONS = { 13: "As V13", 14: "As V14" };

const isLight = () => localStorage.getItem(THEME_KEY) === "light";
const rollsByHand = () => asData(game.settings.get("core", "diceConfiguration")).default === "manual";

function toggleTheme(this: Toolbar) {
  localStorage.setItem(THEME_KEY, isLight() ? "dark" : "light");
  return this.render();
}

async function toggleManualDice(this: Toolbar): Promise<void> {
  await game.settings.set("core", "diceConfiguration", rollsByHand() ? {} : { default: "manual" });
  await this.render();
}

async function reset(): Promise<void> {
  const content = "<p>Delete everything in this preview world and start again?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset the world" }, content })) await preview.reset();
}

/** A choice that is part of the page's address, so that each tab can have its own. */
function addressChoice(name: string, label: string, choices: object, value: string | number): Markup {
  const options = optionsMarkup({ options: toOptions(choices, { labelAttr: "name" }), value });
  return html`<select name="${name}" aria-label="${label}" data-tooltip>
    ${options}
  </select>`;
}

export class Toolbar extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    id: "toolbar",
    tag: "header",
    window: { frame: false, positioned: false },
    actions: { toggleTheme, toggleManualDice, reset, settings: () => new SettingsConfig().render({ force: true }) },
  };

  override _renderHTML(): Markup {
    return html`
      <h1>${game.system.title}</h1>
      <p><strong>Preview</strong> A stand-in for Foundry VTT, not Foundry itself.</p>
      ${addressChoice("user", "Play as", USERS, new URLSearchParams(location.search).get("user") ?? "gm")}
      ${addressChoice("core", "Foundry generation to imitate", GENERATIONS, release.generation)}
      ${iconButton("toggleManualDice", "Enter dice by hand", "hand", rollsByHand())}
      ${iconButton("toggleTheme", "Light theme", "sun", isLight())} ${button("settings", "Settings", "gears")}
      ${game.user.isGM && button("reset", "Reset", "rotate-left")}
    `;
  }

  override async _onFirstRender(): Promise<void> {
    document.title = `${game.system.title} preview: ${game.user.name}`;
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      const address = new URL(location.href);
      address.searchParams.set(name, value);
      location.assign(address);
    });
  }

  override async _onRender(): Promise<void> {
    document.body.classList.toggle("theme-light", isLight());
    document.body.classList.toggle("theme-dark", !isLight());
  }
}
