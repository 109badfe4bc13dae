// What other modules offer, as far as we use it. The typings know nothing of them.

interface ItemPiles {
  addSystemIntegration(settings: object): void;
  setCurrencies(currencies: object[]): Promise<unknown>;
}

interface Babele {
  setSystemTranslationsDir(folder: string): void;
  registerMapping(mapping: object): void;
}

interface ModuleHooks {
  "item-piles-ready": [];
  "babele.init": [babele: Babele];
  "babele.ready": [];
  diceSoNiceMessageProcessed: [messageId: string, decision: { willTrigger3DRoll?: boolean }];
  diceSoNiceRollComplete: [messageId: string];
}

export function onModuleHook<Name extends keyof ModuleHooks>(
  name: Name,
  listener: (...args: ModuleHooks[Name]) => void,
): void {
  (Hooks as unknown as { on(name: string, listener: unknown): void }).on(name, listener);
}

export function itemPiles(): ItemPiles | undefined {
  return game.modules.get("item-piles")?.active
    ? (game as { itempiles?: { API: ItemPiles } }).itempiles?.API
    : undefined;
}
