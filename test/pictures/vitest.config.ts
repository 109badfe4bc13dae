import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/pictures/take.ts"], globalSetup: ["tools/test-setup.ts", "test/support/api-setup.ts"] },
});
