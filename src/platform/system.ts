export const SYSTEM_ID = "skillwright";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The name must be listed in `src/icons.json`, so that the build ships the file. */
export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The typings are told to assume that it is, which holds for all but the hooks that fire during start-up. */
export function isReady(): boolean {
  return game.ready;
}
