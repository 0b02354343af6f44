// The workshop's real interpreters under Node, without the sandbox. So give them only the tests' own programs.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { loadPyodide } from "pyodide";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { javascriptInterpreter } from "../../client/features/workshop/sandbox/javascript.ts";
import { pythonInterpreter } from "../../client/features/workshop/sandbox/python.ts";

const loaders = {
  javascript: async () => javascriptInterpreter(await newQuickJSWASMModuleFromVariant(variant)),
  python: async () => pythonInterpreter(await loadPyodide({ env: { PYTHONHASHSEED: "0" } })),
};
const loaded = new Map();

/** Python takes seconds to load, so tests share each runner. Two programs in one game each need their own `seat`. */
export async function runnerOf(language, seat = 0) {
  const key = `${language} ${seat}`;
  if (!loaded.has(key)) loaded.set(key, loaders[language]());
  const interpreter = await loaded.get(key);
  return {
    start: async (source, seed) => interpreter.start(source, seed),
    move: async (position) => interpreter.move(position),
  };
}
