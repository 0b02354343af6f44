import type { PyodideAPI } from "pyodide";
import { createHost, type Interpreter } from "./host.ts";
import prelude from "./prelude.py?raw";

export function pythonInterpreter(pyodide: PyodideAPI): Interpreter {
  const { host, answer } = createHost();
  pyodide.registerJsModule("host", host);
  pyodide.setStdin({ error: true });
  pyodide.runPython(prelude);
  const [start, move] = ["start", "move"].map((name) => pyodide.globals.get(name));
  return {
    start: (source, seed) => answer(null, () => JSON.parse(start(source, seed))),
    move(position) {
      const { game, free, jumps } = position;
      return answer(position, () => JSON.parse(move(JSON.stringify({ game, free, jumps }))));
    },
  };
}
