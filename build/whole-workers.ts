import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

/** Pyodide has code for Node, and an `eval`, which it never runs in a browser. */
export const WORKER_OPTIONS: Rolldown.InputOptions = {
  external: [/^node:/, "ws"],
  checks: { eval: false, commonJsVariableInEsm: false, emptyImportMeta: false },
};

/** A sandbox's worker can import nothing, so even the development server must send it as one script. */
export const wholeWorkers: Plugin = {
  name: "whole-workers",
  configureServer({ middlewares, config }) {
    middlewares.use(async ({ url = "" }, response, next) => {
      const path = /^([\w/-]+-worker\.ts)\?worker_file/.exec(url)?.[1];
      if (!path) return next();
      const rolldownOptions = {
        ...WORKER_OPTIONS,
        input: join(config.root, path),
        output: { format: "iife" as const },
      };
      await build({ configFile: false, logLevel: "warn", build: { write: false, rolldownOptions } }).then(
        (built) => response.end((built as Rolldown.RolldownOutput).output[0].code),
        next,
      );
    });
  },
};
