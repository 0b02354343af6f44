// The server is bundled because Node spends most of a start finding and linking ES modules one by one.
import { chmodSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
/** These stay outside, where a host can update them. Zod is installed only for `snakepit/shared`. */
const INSTALLED = Object.keys(dependencies).filter((name) => name !== "zod");
const SHIM = /^\0require:(?<name>.+)\.cjs$/;

/** To `import` a CommonJS package, Node first compiles a parser and scans the package with it. */
const requireInstalled: Plugin = {
  name: "require-installed",
  enforce: "pre",
  resolveId(id, importer = "") {
    if (!INSTALLED.includes(id)) return null;
    return SHIM.test(importer) ? { id, external: true } : `\0require:${id}.cjs`;
  },
  load(id) {
    const name = SHIM.exec(id)?.groups?.name;
    return name && `module.exports = require("${name}");`;
  },
};

/** npm does this only when it first links the command. */
const keepExecutable: Plugin = {
  name: "keep-executable",
  writeBundle: ({ dir }) => chmodSync(`${dir}/cli/main.js`, 0o755),
};

export default defineConfig({
  plugins: [requireInstalled, keepExecutable],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      // The scheduler is for the benchmark, whose other contestants run on it too.
      input: Object.fromEntries(
        ["cli/main", "store/worker", "thinking/worker", "rooms/scheduler"].map((name) => [
          name,
          `server/${name}.ts`,
        ]),
      ),
      output: { comments: false, entryFileNames: "[name].js", chunkFileNames: "parts/[name].js" },
    },
  },
});
