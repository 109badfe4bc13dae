export type Generation = 13 | 14;

const BUILDS = { 13: 351, 14: 367 } as const;

/** The generation of Foundry that the host plays. It is set before any document or system code runs. */
export const release = {
  generation: 14 as Generation,
  get build(): number {
    return BUILDS[this.generation];
  },
  get version(): string {
    return `${this.generation}.${this.build}`;
  },
};

export const isV14 = (): boolean => release.generation >= 14;
