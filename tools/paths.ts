import path from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "skillwright";

// The built command line sits in dist/, as deep as this file, so these paths hold there too.
export const ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");
export const DIST = path.join(ROOT, "dist");
export const BUILT_SYSTEM = path.join(DIST, SYSTEM_ID);
export const BUILT_PREVIEW = path.join(DIST, "preview");
