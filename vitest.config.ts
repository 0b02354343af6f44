import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Tests that start another program or many servers, or wait out real time-outs. */
const SLOW = [
  "test/{browser,drills,soak,docs}/**",
  "test/imports.test.ts",
  "test/server/cli/**",
  "test/server/guards/edge.test.ts",
  "test/server/moderation/{access,orders,removal,reports,rooms}.test.ts",
  "test/client/terminal/{bot,doctor,play}.test.ts",
];

export default defineConfig(({ mode }) => ({
  test: {
    include: ["test/**/*.test.ts", ...(mode === "drill" ? ["test/**/*.drill.ts"] : [])],
    exclude: ["**/node_modules/**", ...(mode === "quick" ? SLOW : [])],
    globalSetup: mode === "quick" ? [] : "test/support/announce-skips.ts",
    // Full drills measure time, so they run one at a time. Other tests often wait, so even two cores run two.
    maxWorkers: mode === "drill" ? 1 : Math.max(2, availableParallelism() - 1),
    // Loading the source afresh for each file would double the quick run.
    isolate: mode !== "quick",
    // Keeps the commands that tests run out of the user's own data folder.
    env: { SNAKEPIT_DATABASE: ":memory:" },
    // The time-outs only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  },
}));
