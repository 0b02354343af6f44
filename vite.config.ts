import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** The server sends these files as they are, so compression costs it nothing. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (!name.startsWith("assets/")) continue;
      const contents = file.type === "chunk" ? file.code : file.source;
      writeFileSync(join(dir, `${name}.gz`), gzipSync(contents, { level: 9 }));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(contents));
    }
  },
};

const keepZodOut: Plugin = {
  name: "keep-zod-out",
  enforce: "pre",
  resolveId(source, importer) {
    if (source === "zod") this.error(`The page may import only types from ${importer}, which loads Zod.`);
  },
};

export default defineConfig({
  root: "client",
  // Relative to the page's <base>, so that one build serves any base path.
  base: "./",
  plugins: [keepZodOut, precompress],
  build: { outDir: "../dist/client", emptyOutDir: true },
  server: { proxy: { "^/api/": { target: "http://127.0.0.1:3000", ws: true } } },
});
