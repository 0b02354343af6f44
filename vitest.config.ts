import { availableParallelism } from "node:os";
import { defineConfig, type Plugin } from "vitest/config";

/** Tests that start another program or many servers, or wait out real time-outs. */
const SLOW = [
  "test/{browser,drills,soak,docs}/**/*.test.ts",
  "test/imports.test.ts",
  "test/server/cli/**/*.test.ts",
  "test/server/guards/edge.test.ts",
  "test/server/features/moderation/{access,orders,removal,reports,rooms}.test.ts",
  "test/client/terminal/{bot,doctor,play}.test.ts",
];

/**
 * Vitest turns each use of an imported name into a call of a getter, which slows the engine's inner loops. This reads
 * each import once instead. That is safe because imports form no circles, and no module changes what it exports.
 */
const readImportsOnce: Plugin = {
  name: "read-imports-once",
  enforce: "post",
  transform: {
    filter: { id: /\/(shared|server|client|test\/support)\/(?!.*\.test\.ts$)/ },
    handler: (code) => ({
      code: code.replace(
        /^import (\{.*\}) from ("\..*");$/gm,
        (_, names: string, source, at) =>
          `import * as import${at} from ${source}; const ${names.replaceAll(" as ", ": ")} = import${at};`,
      ),
      // No line moves.
      map: null,
    }),
  },
};

export default defineConfig(({ mode }) => {
  const slow = { name: "programs", include: [...SLOW, ...(mode === "drill" ? ["test/**/*.drill.ts"] : [])] };
  const quick = { name: "units", include: ["test/**/*.test.ts"], exclude: SLOW };
  const common = {
    // Loading the source afresh would take longer than most files' tests. So each test undoes its spies and stubs.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Keeps the commands that tests run out of the user's own data folder.
    env: { SNAKEPIT_DATABASE: ":memory:", MODE: mode },
    // The time-outs only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
  };
  return {
    test: {
      projects: (mode === "quick" ? [quick] : [slow, quick]).map((own) => ({
        plugins: [readImportsOnce],
        test: { ...common, ...own },
      })),
      globalSetup: mode === "quick" ? [] : "test/support/programs.ts",
      // Full drills measure time, so they run one at a time. Other tests mostly wait, so even two cores run four.
      maxWorkers: mode === "drill" ? 1 : Math.max(4, availableParallelism()),
    },
  };
});
