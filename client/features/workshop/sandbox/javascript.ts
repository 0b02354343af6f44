import {
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from "quickjs-emscripten-core";
import { HELPERS } from "../../../../shared/features/workshop/program.ts";
import { createRandom, nextFraction } from "../../../../shared/rules/random.ts";
import { createHost, type Host, type Interpreter, type Reply } from "./host.ts";
import prelude from "./prelude.js?raw";

const FILE = "program";
const LINE = new RegExp(`\\b${FILE}:(\\d+)`);
/** QuickJS looks up after every 10,000 jumps and calls. */
const MAX_INTERRUPTS = 100;
/** About a thousand calls. */
const MAX_STACK_BYTES = 200 * 1024;

/** `functions` as an object inside the interpreter. They take numbers and strings, and return a number or nothing. */
function lend(context: QuickJSContext, functions: Host & { random(): number }): QuickJSHandle {
  const object = context.newObject();
  for (const [name, run] of Object.entries(functions)) {
    const lent = context.newFunction(name, (...handles) => {
      const value = run(...handles.map((handle) => context.dump(handle)));
      return value === undefined ? undefined : context.newNumber(value);
    });
    lent.consume((handle) => context.setProp(object, name, handle));
  }
  return object;
}

export function javascriptInterpreter(quickJs: QuickJSWASMModule): Interpreter {
  const { host, answer } = createHost();
  let scope = new Scope();
  let ask: (position: string) => Reply;
  let interrupts = 0;

  function faultOf(context: QuickJSContext, thrown: QuickJSHandle): Reply {
    const isTooSlow = interrupts > MAX_INTERRUPTS;
    interrupts = 0;
    const error = thrown.consume(context.dump);
    const line = Number(LINE.exec(error?.stack)?.[1]) || null;
    if (isTooSlow) return { fault: { kind: "too-slow", line } };
    if (HELPERS.includes(error?.helper)) return { fault: { kind: "misuse", helper: error.helper, line } };
    const message = error?.name ? `${error.name}: ${error.message}` : String(error);
    return { fault: { kind: "error", message, line } };
  }

  function start(source: string, seed: number): Reply {
    scope.dispose();
    scope = new Scope();
    interrupts = 0;
    const runtime = scope.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(MAX_STACK_BYTES);
    runtime.setInterruptHandler(() => ++interrupts > MAX_INTERRUPTS);
    const context = scope.manage(runtime.newContext());
    const run = (code: string): QuickJSHandle => scope.manage(context.evalCode(code).unwrap());
    const random = createRandom(seed);
    const lent = scope.manage(lend(context, { ...host, random: () => nextFraction(random) }));
    const askForMove = scope.manage(context.callFunction(run(prelude), context.undefined, lent).unwrap());

    const started = context.evalCode(source, FILE, { type: "global" });
    if (started.error) return faultOf(context, started.error);
    started.dispose();
    const move = run("typeof move === 'function' && move");
    if (context.typeof(move) !== "function") return { fault: { kind: "no-function" } };

    ask = (position) => {
      interrupts = 0;
      const result = context
        .newString(position)
        .consume((text) => context.callFunction(askForMove, context.undefined, move, text));
      return result.error ? faultOf(context, result.error) : result.value.consume(context.dump);
    };
    return { move: null };
  }

  return {
    start: (source, seed) => answer(null, () => start(source, seed)),
    move: (position) => answer(position, () => ask(JSON.stringify(position))),
  };
}
