import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { WORKER_OPTIONS, wholeWorkers } from "./build/whole-workers.ts";
import { words } from "./build/words-plugin.ts";
import { OLDEST_BROWSERS } from "./client/compatibility/oldest-browsers.ts";

/** The build rewrites syntax that these browsers lack. It adds no missing functions. */
const targetsFor = (browsers: Record<string, string>): string[] =>
  Object.entries(browsers).map(([name, version]) => name.replace("safari_", "") + version);

const cssTarget = targetsFor(OLDEST_BROWSERS);
// Safari 15 has the syntax of 16, with one bug in class fields, which a test of the build rules out. Naming 15
// here would turn every private field into a WeakMap, which is slower and 2 KB larger in every browser.
const target = targetsFor({ ...OLDEST_BROWSERS, safari: "16", safari_ios: "16" });

/** The best compression of files above this size would add a minute to the build. */
const LARGE_FILE_BYTES = 400_000;

/** The server sends these files as they are, so compression costs it nothing. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (!name.startsWith("assets/") || name.endsWith(".zip")) continue;
      const contents = file.type === "chunk" ? file.code : file.source;
      const isLarge = contents.length > LARGE_FILE_BYTES;
      writeFileSync(join(dir, `${name}.gz`), gzipSync(contents, { level: isLarge ? 4 : 9 }));
      if (!isLarge) writeFileSync(join(dir, `${name}.br`), brotliCompressSync(contents));
    }
  },
};

/** Only what opens a replay is worth Zod's size, and only what runs a match needs the games' rules and computer snakes. */
const NOT_AT_FIRST = /node_modules.zod\b|shared.games.(engine|[\w-]+.(rules|bots))\.ts/;

const guardFirstLoad: Plugin = {
  name: "guard-first-load",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk" || file.name !== "index") continue;
      const stray = file.moduleIds.find((id) => NOT_AT_FIRST.test(id));
      if (stray) this.error(`The first load may import only types from files that load ${stray}.`);
    }
  },
};

/** The page's scripts. A module goes to the first chunk that takes it. Each language is a chunk too. */
const chunks: Rolldown.CodeSplittingGroup[] = [
  // The first load: all that main.tsx reaches without an `import()`.
  { name: "index", tags: ["$initial"] },
  // All other styles are one sheet, which follows the first. So the cascade never depends on which chunk loads first.
  // Only the workshop's, which no room needs, follow in a third.
  { name: "later-styles", test: /^(?!.*features.workshop).*\.css$/ },
  // What checks a replay's file, which several features read.
  { name: "replay-file", test: /node_modules.zod|no-eval\.ts|read-file\.ts|rules.settings\.ts/ },
  // Clips need the engine, which the rest of the club does without.
  { name: "clips", test: /client.features.club.clips/ },
  { name: "interpreters", test: /node_modules.(pyodide|@jitl)/ },
  { name: "code-editor", test: /node_modules.(@codemirror|@lezer|@marijn|crelt|style-mod|w3c-keyname)/ },
  // The rest of each feature, under its folder's name.
  { name: (id) => /(?:client|shared).features.([\w-]+)/.exec(id)?.[1] },
  // The rest of each game's art.
  { name: (id) => /client.games.([\w-]+)[\\/]/.exec(id)?.[1] },
  { name: "sound", test: /client.sound|client.room.(call-back|state.calls)/ },
  { name: "results", test: /client.room.(results|panels.totals)/ },
  { name: "lobby", test: /client.room.(lobby|panels)/ },
  // The rules and the computer snakes, for the games that are played in the page.
  { name: "engine", test: /shared.(rules|bots|games|protocol|replay)/ },
];

export default defineConfig({
  root: "client",
  // Relative to the page's <base>, so that one build serves any base path.
  base: "./",
  plugins: [words, guardFirstLoad, precompress, wholeWorkers],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    target,
    cssTarget,
    license: { fileName: "licenses.md" },
    // The largest is the code editor, which only the workshop loads.
    chunkSizeWarningLimit: 600,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: chunks, includeDependenciesRecursively: false } },
    },
    // A browser that cannot preload a module still fetches it when it is imported.
    modulePreload: { polyfill: false },
  },
  worker: { rolldownOptions: WORKER_OPTIONS },
  server: { proxy: { "^/api/": { target: "http://127.0.0.1:3000", ws: true } } },
});
