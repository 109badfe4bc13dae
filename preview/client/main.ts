import { createNotifications } from "./applications/ui/notifications.ts";
import { TooltipManager } from "./applications/ui/tooltip.ts";
import { drawCanvas } from "./canvas/canvas.ts";
import { connect } from "./core/connection.ts";
import { report } from "./core/failures.ts";
import { importActors } from "./core/first-start.ts";
import { buildWorld } from "./core/game.ts";
import { game, ui } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { install, localize } from "./core/install.ts";
import { fetchTranslations, loadStyles, runScripts } from "./core/package-files.ts";
import { loadDice, preview } from "./core/preview.ts";
import { PSEUDO_LANGUAGE, pseudoTranslate } from "./core/pseudo-language.ts";
import type { Generation } from "./core/release.ts";
import { followServer, writeLog } from "./core/server-events.ts";
import coreTranslations from "./lang/en.json";
import { startTable } from "./table/index.ts";

function generationOf(query: URLSearchParams): Generation {
  const core = Number(query.get("core") ?? 14);
  if (core !== 13 && core !== 14) throw new Error("?core= must be 13 or 14.");
  return core;
}

function collectErrors(): void {
  addEventListener("unhandledrejection", (event) => report("error", event.reason));
  addEventListener(
    "error",
    ({ target, error, message }) => {
      if (target instanceof HTMLImageElement) report("image", `The image "${target.getAttribute("src")}" is missing.`);
      else if (target === window) report("error", error ?? message);
    },
    { capture: true },
  );
}

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const generation = generationOf(query);
  const welcome = await connect();
  const setup = { ...welcome, settings: welcome.documents.Setting, noCanvas: query.has("nocanvas") };
  install(generation, setup, { record: query.has("record") });
  ui.notifications = createNotifications();
  game.tooltip = new TooltipManager();
  const language = query.get("lang") ?? "en";
  const [translations] = await Promise.all([fetchTranslations(language), loadStyles(), runScripts()]);

  Hooks.callAll("init");
  game.keybindings.initialize();
  const texts = [coreTranslations, ...translations];
  localize(language === PSEUDO_LANGUAGE ? texts.map(pseudoTranslate) : texts);
  buildWorld(welcome);
  Hooks.callAll("setup");
  loadDice();
  drawCanvas();
  followServer();
  if (welcome.importActors) await importActors();
  writeLog.length = 0;
  await startTable();
  game.ready = true;
  Hooks.callAll("ready");
  await preview.settle();
  preview.started = true;
}

Object.assign(globalThis, { preview });
collectErrors();
start().catch((error: unknown) => {
  const notice = Object.assign(document.createElement("p"), { id: "start-failure", role: "alert" });
  notice.textContent = `The preview could not start. ${report("error", error).message}`;
  document.body.replaceChildren(notice);
});
