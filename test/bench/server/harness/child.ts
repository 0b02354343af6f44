import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pinned, type Role } from "./cores.ts";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
/** Only catches a hang. */
const PATIENCE_MS = 60_000;
const KEPT_OUTPUT_CHARACTERS = 4000;

/**
 * The shell's own settings must not reach the server: they might name a real database, or certificates that Node
 * would parse before it runs a line.
 */
const INHERITED = Object.entries(process.env).filter(
  ([name]) => !name.startsWith("SNAKEPIT_") && name !== "NODE_EXTRA_CA_CERTS",
);

/** A Node process on its role's core, with a scratch folder. Neither outlives the benchmark. */
export class Child {
  readonly #name: string;
  readonly #folder = mkdtempSync(join(tmpdir(), "snakepit-bench-"));
  readonly #process: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #ready: Promise<unknown>;
  #output = "";

  constructor(name: string, role: Role, nodeArguments: string[]) {
    const [program, ...rest] = pinned(role, [process.execPath, ...nodeArguments]);
    const env = {
      ...Object.fromEntries(INHERITED),
      NODE_ENV: "production",
      SNAKEPIT_LIMIT_PER_ADDRESS: "0",
      SNAKEPIT_DATABASE: join(this.#folder, "snakepit.db"),
    };
    this.#name = name;
    this.#process = spawn(program, rest, {
      cwd: ROOT,
      env,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    this.#closed = once(this.#process, "close");
    this.#ready = once(this.#process, "message");
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        this.#output = (this.#output + text).slice(-KEPT_OUTPUT_CHARACTERS);
      });
    }
    process.on("exit", this.#discard);
  }

  /** The first match in what the process prints. */
  printed(pattern: RegExp): Promise<string> {
    const match = new Promise<string>((resolve) => {
      this.#process.stdout?.on("data", () => {
        const found = pattern.exec(this.#output);
        if (found) resolve(found[0]);
      });
    });
    return this.#await("print its address", match);
  }

  /** One request at a time. */
  async ask<Answer>(request: string, argument?: unknown): Promise<Answer> {
    await this.#await("start", this.#ready);
    const reply = new Promise<{ answer: Answer }>((resolve) => this.#process.once("message", resolve));
    // A failure to send means that the process has ended, which `#await` reports with its output.
    this.#process.send({ request, argument }, () => {});
    return (await this.#await(`answer ${request}`, reply)).answer;
  }

  async stop(): Promise<void> {
    this.#process.kill("SIGKILL");
    await this.#closed;
    process.off("exit", this.#discard);
    this.#discard();
  }

  get lastWords(): string {
    return `${this.#name} printed:\n${this.#output.trim() || "nothing"}`;
  }

  readonly #discard = (): void => {
    this.#process.kill("SIGKILL");
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  };

  #await<Result>(task: string, result: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const fail = (how: string) => reject(new Error(`${this.#name} ${how} ${task}.\n${this.lastWords}`));
      const timer = setTimeout(() => fail("took too long to"), PATIENCE_MS);
      void this.#closed.then(() => fail("ended before it could"));
      result.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
