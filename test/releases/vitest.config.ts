import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/releases/record-*.ts"],
    globalSetup: ["tools/test-setup.ts", "test/support/api-setup.ts"],
    testTimeout: 600_000,
  },
});
