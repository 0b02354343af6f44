// Bundles the server. Node spends about a millisecond on each module that it loads, in every thread.
import { chmodSync } from "node:fs";
import { defineConfig } from "vite";

/** Where a process or a thread starts. */
const PROGRAMS = [
  "cli/main",
  "app/worker",
  "thinking/worker",
  "features/daily/medals",
  "store/sqlite-check",
  "tunnel/watchdog",
];
/** The server benchmark lends this to the frameworks that have none. */
const SCHEDULER = "workload/scheduler";

export default defineConfig({
  // npm makes the command executable only when it first links it.
  plugins: [{ name: "executable", writeBundle: () => chmodSync("dist/server/cli/main.js", 0o755) }],
  // These two come as hundreds of modules. Every other library is loaded from node_modules.
  ssr: { noExternal: ["kysely", "zod"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    // The compiler keeps its declarations there.
    emptyOutDir: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: Object.fromEntries([...PROGRAMS, SCHEDULER].map((path) => [path, `server/${path}.ts`])),
      // A chunk that imported from the command's own file would wait for ever on its top-level `await`.
      preserveEntrySignatures: "strict",
      checks: { bundlerTimings: false },
      output: { chunkFileNames: "chunks/[name].js" },
    },
  },
});
