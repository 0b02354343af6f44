import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  // The time-outs only catch a hang: no test measures speed.
  test: {
    include: ["test/**/*.test.ts", ...(mode === "drill" ? ["test/**/*.drill.ts"] : [])],
    globalSetup: "test/support/announce-skips.ts",
    // Drills do measure it, so they run one at a time. Tests mostly wait, so even two cores run two.
    maxWorkers: mode === "drill" ? 1 : Math.max(2, availableParallelism() - 1),
    // Keeps the commands that tests run out of the user's own data folder.
    env: { SNAKEPIT_DATABASE: ":memory:" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
}));
