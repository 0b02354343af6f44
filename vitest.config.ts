import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time-outs only catch a hang: no test measures speed.
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/announce-skips.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
});
