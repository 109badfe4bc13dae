declare module "@foundryvtt/foundryvtt-cli" {
  interface ExtractOptions {
    /** Sees each entry, and keeps it from being written by resolving to false. */
    transformEntry(entry: Record<string, unknown>): Promise<boolean>;
  }

  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string, options?: ExtractOptions): Promise<void>;
}
