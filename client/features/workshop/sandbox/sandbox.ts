// Runs a program in a worker, inside a frame that has no origin, storage or network. The server's policy for that
// frame is in server/features/workshop/frame.ts.
import quickJsWasm from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import pythonWasm from "pyodide/pyodide.asm.wasm?url";
import pythonLibrary from "pyodide/python_stdlib.zip?url";
import type { Position } from "../../../../shared/features/workshop/position.ts";
import {
  type Answer,
  faultyAnswer,
  type Language,
  type Runner,
} from "../../../../shared/features/workshop/program.ts";
import { msg } from "../../../../shared/words.ts";
import { ApiError, apiUrl, fetchAsset } from "../../../platform/api.ts";
import { answerSchema } from "./answer.ts";
import javascriptWorker from "./javascript-worker.ts?worker&url";
import pythonWorker from "./python-worker.ts?worker&url";
import type { Request } from "./serve.ts";

/** Each language's worker, and then the files that it needs. */
const FILES: Record<Language, string[]> = {
  javascript: [javascriptWorker, quickJsWasm],
  python: [pythonWorker, pythonWasm, pythonLibrary],
};

/** Steps bound nearly every program long before this. It ends one that is stuck inside the interpreter's own code. */
const ANSWER_WITHIN_MS = 5000;
const LOAD_WITHIN_MS = 120_000;

const SILENCE = Symbol("silence");

const fetched = new Map<Language, Promise<Blob[]>>();

function filesOf(language: Language): Promise<Blob[]> {
  const files = fetched.get(language) ?? Promise.all(FILES[language].map(fetchAsset));
  fetched.set(language, files);
  files.catch(() => fetched.delete(language));
  return files;
}

/** One frame, and the port to its worker. */
class Frame {
  readonly #element = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  #onReply: ((reply: unknown) => void) | null = null;
  isClosed = false;

  async load(language: Language): Promise<void> {
    const [worker, ...files] = await filesOf(language);
    const script = await worker?.text();
    const url = apiUrl("workshop/frame");
    // A frame that cannot be fetched reports nothing, and would be waited for in vain.
    await fetchAsset(url);
    const element = this.#element;
    element.hidden = true;
    element.sandbox.add("allow-scripts");
    element.src = url;
    element.onload = () => element.contentWindow?.postMessage(script, "*", [this.#channel.port2]);
    // A worker that speaks unasked could flood the page.
    this.#channel.port1.onmessage = ({ data }) => (this.#onReply ? this.#onReply(data) : this.close());
    if (!this.isClosed) document.body.append(element);
    if ((await this.ask(files, LOAD_WITHIN_MS)) !== true)
      throw new ApiError({
        code: "no-sandbox",
        message: msg("This browser could not start that language. Try the other one, or a newer browser."),
      });
  }

  ask(request: unknown, withinMs: number): Promise<unknown> {
    if (this.isClosed) return Promise.resolve(SILENCE);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.close(), withinMs);
      this.#onReply = (reply) => {
        clearTimeout(timer);
        this.#onReply = null;
        resolve(reply);
      };
      this.#channel.port1.postMessage(request);
    });
  }

  /** The worker ends with its frame. */
  close(): void {
    this.isClosed = true;
    this.#channel.port1.close();
    this.#element.remove();
    this.#onReply?.(SILENCE);
  }
}

/**
 * A Python program could leave things behind for the next, so a sandbox runs only one author's programs. After a
 * program has hung or crashed, `start` opens a new frame. It rejects if the language cannot be fetched or started.
 */
export class Sandbox implements Runner {
  readonly language: Language;
  #frame: Frame | null = null;
  #loaded = Promise.resolve();

  constructor(language: Language) {
    this.language = language;
  }

  /** Loads the language, so that the next `start` need not wait. */
  prepare(): Promise<void> {
    if (this.#frame && !this.#frame.isClosed) return this.#loaded;
    const frame = new Frame();
    this.#frame = frame;
    this.#loaded = frame.load(this.language);
    this.#loaded.catch(() => frame.close());
    return this.#loaded;
  }

  async start(source: string, seed: number): Promise<Answer> {
    await this.prepare();
    return this.#ask({ source, seed });
  }

  move(position: Position): Promise<Answer> {
    return this.#ask({ position });
  }

  close(): void {
    this.#frame?.close();
  }

  async #ask(request: Request): Promise<Answer> {
    const frame = this.#frame;
    const reply = frame ? await frame.ask(request, ANSWER_WITHIN_MS) : SILENCE;
    if (reply === SILENCE) return faultyAnswer({ kind: "hung" });
    const answer = answerSchema.safeParse(reply).data ?? faultyAnswer({ kind: "crashed" });
    if (answer.fault?.kind === "crashed" || Object(reply).isBroken) frame?.close();
    return answer;
  }
}
