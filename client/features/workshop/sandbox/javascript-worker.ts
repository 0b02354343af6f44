import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { javascriptInterpreter } from "./javascript.ts";
import { serve } from "./serve.ts";

/** In pages of 64 KiB, so it starts with 16 MiB and may have 64. QuickJS's own limit does not hold in WebAssembly. */
const MEMORY = { initial: 256, maximum: 1024 };

serve(async ([wasm]) => {
  const options = {
    wasmBinary: await wasm?.arrayBuffer(),
    wasmLocation: "quickjs.wasm",
    wasmMemory: new WebAssembly.Memory(MEMORY),
  };
  return javascriptInterpreter(await newQuickJSWASMModuleFromVariant(newVariant(variant, options)));
});
