// The worker's side of a sandbox. Its frame hands it a port to the page, which sends it its files and then each request.
import type { Position } from "../../../../shared/features/workshop/position.ts";
import { type Fault, faultyAnswer } from "../../../../shared/features/workshop/program.ts";
import type { Interpreter } from "./host.ts";

export type Request = { source: string; seed: number } | { position: Position };

/** Why an interpreter broke. The thread's stack may run out before the interpreter's own does. */
const faultOf = (error: unknown): Fault =>
  /call stack|recursion/.test(String(error))
    ? { kind: "error", message: "InternalError: stack overflow", line: null }
    : { kind: "crashed" };

/** Answers the files with `true` once the interpreter has loaded, and otherwise with `false`. */
export function serve(load: (files: Blob[]) => Promise<Interpreter>): void {
  // Python could otherwise find its way to starting more threads.
  Reflect.deleteProperty(self, "Worker");
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const answerWith = (interpreter: Interpreter): true => {
      port.onmessage = ({ data }: MessageEvent<Request>) => {
        try {
          port.postMessage(
            "source" in data ? interpreter.start(data.source, data.seed) : interpreter.move(data.position),
          );
        } catch (error) {
          port.postMessage({ ...faultyAnswer(faultOf(error)), isBroken: true });
        }
      };
      return true;
    };
    port.onmessage = async ({ data }) => port.postMessage(await load(data).then(answerWith, () => false));
  };
}
