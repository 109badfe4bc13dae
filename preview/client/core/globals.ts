import type { UiApplications } from "../applications/config.ts";
import type { Notifications } from "../applications/ui/notifications.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Game } from "./game.ts";

export interface Ui extends UiApplications {
  notifications: Notifications;
}

/** These start empty and are filled in stage by stage, as Foundry's are. */
export const game = {} as Game;
export const ui = {} as Ui;
export const canvas = {} as Canvas;

/** The same objects, for code that may also run before they are complete. */
export const early: { game: Partial<Game>; ui: Partial<Ui>; canvas: Partial<Canvas> } = { game, ui, canvas };
