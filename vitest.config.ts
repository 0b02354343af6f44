import { availableParallelism } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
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

/** Tests that mock a module or a browser's globals, which must not meet modules that other tests have loaded. */
const MOCKING = [
  "test/client/{app/features,board/tags,input/key-labels,platform/visits,room/own-bests}.test.ts",
  "test/shared/games/mode.test.ts",
];

/**
 * Has Node itself load the compiled rules, in which computer snakes think a third faster than under Vitest's loader.
 * It is for `npm test` alone, which builds first: anywhere else the build may be stale.
 */
const SHARED = join(import.meta.dirname, "shared", sep);
const compiledRules: Plugin = {
  name: "compiled-rules",
  enforce: "pre",
  resolveId(id, importer = "") {
    const path = resolve(dirname(importer), id);
    if (!id.startsWith(".") || !path.startsWith(SHARED)) return undefined;
    return join(import.meta.dirname, "dist/shared", path.slice(SHARED.length).replace(/\.ts$/, ".js"));
  },
};
const isFreshlyBuilt = ["test", "test:quick"].includes(process.env.npm_lifecycle_event ?? "");

export default defineConfig(({ mode }) => {
  const slow = { name: "programs", include: [...SLOW, ...(mode === "drill" ? ["test/**/*.drill.ts"] : [])] };
  const quick = { name: "units", include: ["test/**/*.test.ts"], exclude: [...SLOW, ...MOCKING] };
  const mocking = { name: "mocking", include: MOCKING, isolate: true };
  const common = {
    // Loading the source afresh would take longer than most files' tests. So each test undoes its spies and stubs.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    env: {
      MODE: mode,
      // Keeps the commands that tests run out of the user's own data folder.
      SNAKEPIT_DATABASE: ":memory:",
      // No test leaves this computer, and reading these triples the time that Node takes to start.
      NODE_EXTRA_CA_CERTS: "",
    },
    // The time-outs only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true },
    server: { deps: { external: [/\/dist\/shared\//] } },
  };
  return {
    test: {
      projects: (mode === "quick" ? [quick, mocking] : [slow, quick, mocking]).map((own) => ({
        plugins: isFreshlyBuilt && own !== mocking ? [compiledRules] : [],
        test: { ...common, ...own },
      })),
      globalSetup: mode === "quick" ? [] : ["test/support/programs.ts", "test/support/postgres.ts"],
      // Full drills measure time, so they run one at a time. Other tests mostly wait, so even two cores run four.
      maxWorkers: mode === "drill" ? 1 : Math.max(4, availableParallelism()),
    },
  };
});
