import { signal } from "@preact/signals";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import { ApiError } from "../../../platform/api.ts";
import { browserNetwork } from "../../../platform/socket.ts";
import { realClock } from "../../../session/clock-sync.ts";
import { Session, type SessionEvent } from "../../../session/session.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Driver } from "./driver.ts";
import { clearSeating, type Seating } from "./seating.ts";

/** A program in a room. It joins as an outside program does, once its language has loaded. */
export class ProgramSeat {
  readonly state = signal<"loading" | "seated" | "ended">("loading");
  readonly fault = signal<Fault | null>(null);
  /** Why the language could not be started, or why the room turned the program away. */
  readonly problem = signal<Error | undefined>(undefined);
  readonly #sandbox: Sandbox;
  #session: Session | null = null;

  constructor(seating: Seating) {
    this.#sandbox = new Sandbox(seating.program.language);
    this.#sandbox.prepare().then(() => this.#hasEnded || this.#join(seating), this.#fail);
  }

  leave(): void {
    this.state.value = "ended";
    this.#sandbox.close();
    if (this.#session?.hasEnded === false) this.#session.leave();
  }

  get #hasEnded(): boolean {
    return this.state.peek() === "ended";
  }

  readonly #fail = (error: Error): void => {
    if (this.#hasEnded) return;
    this.problem.value = error;
    this.leave();
  };

  #join({ code, program, secret }: Seating): void {
    const onEvent = (event: SessionEvent): void => {
      if (event.type === "welcome") this.state.value = "seated";
      if (event.type === "snapshot") driver.update().catch(this.#fail);
      if (event.type === "error" && session.status !== "online") this.problem.value = new ApiError(event);
      if (event.type === "status" && session.status === "kicked") clearSeating();
      if (event.type === "status" && session.hasEnded) this.leave();
    };
    const identity = { name: program.name, bot: true, secret };
    const network = browserNetwork(code);
    const session = new Session({
      network,
      clock: realClock,
      random: Math.random,
      identity,
      predict: false,
      onEvent,
    });
    const driver = new Driver(session, this.#sandbox, program.source, (fault) => {
      if (!this.#hasEnded) this.fault.value = fault;
    });
    this.#session = session;
  }
}
