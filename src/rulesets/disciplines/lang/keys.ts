import type english from "./en.json";

declare module "../../../platform/language.ts" {
  interface LanguageFiles {
    disciplines: typeof english;
  }
}
