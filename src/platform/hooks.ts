import { SYSTEM_ID } from "./system.ts";

const hooks = Hooks as unknown as {
  on(name: string, listener: (document: object, ...rest: unknown[]) => void): number;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
};

/** False when a module's listener has cancelled the action. */
export function isAllowedBy(hook: "preCheck" | "preApplyDamage", ...args: unknown[]): boolean {
  return hooks.call(`${SYSTEM_ID}.${hook}`, ...args);
}

/** Foundry's own hook for an edit of a token's bar, which an override of `modifyTokenAttribute` has to call. */
export function mayEditBar(edit: object, updates: object, actor: object): boolean {
  return hooks.call("modifyTokenAttribute", edit, updates, actor);
}

export function announce(hook: "check" | "applyDamage" | "renderCard" | "registerRulesets", ...args: unknown[]): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, ...args);
}

/** Hears of every create, update and delete. These hooks run on all clients, and end with the writer's id. */
export function onWrite(
  documentNames: readonly string[],
  listener: (document: object, isOwnWrite: boolean, changed?: object) => void,
): void {
  for (const name of documentNames.flatMap((document) => [
    `create${document}`,
    `update${document}`,
    `delete${document}`,
  ])) {
    hooks.on(name, (document, ...rest) =>
      listener(document, rest.at(-1) === game.user.id, name.startsWith("update") ? (rest[0] as object) : undefined),
    );
  }
}
