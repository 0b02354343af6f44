import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json?raw";
import { pythonInterpreter } from "./python.ts";
import { serve } from "./serve.ts";

const MAX_MEMORY_BYTES = 128 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// Pyodide has no setting for this. When its memory cannot grow, Python raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

serve(async ([wasm, library]) => {
  // Pyodide asks for its two files by address, and the sandbox can reach none.
  const { fetch } = self;
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library);
  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    lockFileContents,
    createPyodideModule,
    jsglobals: Object.create(null),
    // So that a set of strings has the same order in every run.
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = fetch;
  return pythonInterpreter(pyodide);
});
