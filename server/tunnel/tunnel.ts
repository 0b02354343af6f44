// Keeps a quick tunnel open. cloudflared can go on running long after its tunnel has died, so its output decides whether the tunnel is open.
import type { Cancel, Clock } from "../../shared/clock.ts";
import type { Cloudflared } from "./cloudflared.ts";
import { TunnelOutput } from "./output.ts";
import type { Ending } from "./watchdog.ts";

export const TUNNEL_LIMITS = {
  /** The wait for a first connection. Then HTTP/2 is tried for as long, and then the owner is told. */
  connectMs: 20_000,
  /** A shorter break is not mentioned, and the link stays on offer. */
  blipMs: 10_000,
  /** After this long without a connection, the link is given up for a new one. */
  giveUpMs: 180_000,
  /** The wait before a new tunnel doubles with each that fails, until one stays open for the longest wait. */
  firstWaitMs: 1000,
  longestWaitMs: 60_000,
};

export interface TunnelEvents {
  /** cloudflared is running, and has no link that works. */
  connecting(): void;
  opened(url: string): void;
  /** cloudflared is not running. */
  closed(): void;
  /** `problem` is a text for the owner, with the way out. */
  warn(problem: string): void;
}

const DOWNLOADS =
  "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/";

function explainStartError(code: string): string {
  const cause = code === "ENOENT" ? "is not on PATH" : `cannot be run (${code})`;
  return `There is no tunnel, because cloudflared ${cause}.\nInstall it from ${DOWNLOADS} and start again with --share.`;
}

export class Tunnel {
  readonly #run: Cloudflared;
  readonly #clock: Clock;
  readonly #events: TunnelEvents;
  /** Left to itself, a quick tunnel may try nothing but QUIC, which needs UDP. */
  readonly #firstProtocol = process.env.TUNNEL_TRANSPORT_PROTOCOL || "auto";
  #output = new TunnelOutput();
  #stop: () => Promise<void> = async () => {};
  #cancelTimer: Cancel = () => {};
  /** When the present cloudflared first connected. */
  #openedAt: number | null = null;
  #isOnOffer = false;
  /** Whether the owner knows that there is no link. Each further attempt then fails in silence. */
  #hasWarned = false;
  #waitMs = TUNNEL_LIMITS.firstWaitMs;

  constructor(run: Cloudflared, clock: Clock, events: TunnelEvents) {
    this.#run = run;
    this.#clock = clock;
    this.#events = events;
    this.#start(this.#firstProtocol);
  }

  close(): Promise<void> {
    this.#cancelTimer();
    return this.#stop();
  }

  #after(delayMs: number, run: () => void): void {
    this.#cancelTimer();
    this.#cancelTimer = this.#clock.after(delayMs, run);
  }

  #start(protocol: string): void {
    this.#output = new TunnelOutput();
    this.#openedAt = null;
    this.#events.connecting();
    this.#stop = this.#run(protocol, {
      printed: (line) => this.#read(line),
      ended: (ending) => this.#ended(ending),
    });
    this.#after(TUNNEL_LIMITS.connectMs, () => {
      // In some versions, and on some networks, "auto" never leaves QUIC either.
      if (protocol === "auto") {
        void this.close();
        this.#start("http2");
      } else {
        this.#warn(
          "The tunnel has not connected, and is still trying.",
          "Check that this computer is online, and that its network lets out port 7844, which cloudflared uses.",
        );
        this.#giveUpLater();
      }
    });
  }

  #read(line: string): void {
    const wasConnected = this.#output.url !== null;
    this.#output.read(line);
    const { url, isForgotten } = this.#output;
    // A tunnel that has only just been made may not be known everywhere yet.
    if (isForgotten && this.#openedAt !== null) this.#replace("Cloudflare has dropped it");
    else if (url && !wasConnected) this.#connected(url);
    else if (!url && wasConnected) this.#after(TUNNEL_LIMITS.blipMs, () => this.#withdraw());
  }

  #connected(url: string): void {
    this.#cancelTimer();
    this.#openedAt ??= this.#clock.now();
    if (this.#isOnOffer) return;
    this.#isOnOffer = true;
    this.#hasWarned = false;
    this.#events.opened(url);
  }

  #withdraw(): void {
    this.#isOnOffer = false;
    this.#events.connecting();
    this.#warn(
      "The tunnel has lost its connection, so its links do not work just now.",
      "Check that this computer is online. Snakepit keeps trying, and will print the link again.",
    );
    this.#giveUpLater();
  }

  #giveUpLater(): void {
    this.#after(TUNNEL_LIMITS.giveUpMs, () => this.#replace("it could not connect"));
  }

  #ended(ending: Ending): void {
    if ("exit" in ending) {
      this.#replace(`cloudflared ended with ${typeof ending.exit === "number" ? "code " : ""}${ending.exit}`);
    } else {
      this.#cancelTimer();
      this.#events.closed();
      this.#events.warn(explainStartError(ending.startError));
    }
  }

  #replace(cause: string): void {
    void this.close();
    this.#isOnOffer = false;
    this.#events.closed();
    if (this.#openedAt === null) {
      this.#warn(
        `The tunnel could not open: ${cause}.`,
        "Check that this computer is online. Snakepit keeps trying.",
      );
    } else {
      // The owner must hear that the link is dead for good, even if already told of a lost connection.
      this.#hasWarned = false;
      this.#warn(
        `The tunnel has closed, and its links no longer work: ${cause}.`,
        "Snakepit is opening another. Send friends the new link when it appears here.",
      );
      if (this.#clock.now() - this.#openedAt >= TUNNEL_LIMITS.longestWaitMs)
        this.#waitMs = TUNNEL_LIMITS.firstWaitMs;
    }
    this.#after(this.#waitMs, () => this.#start(this.#firstProtocol));
    this.#waitMs = Math.min(2 * this.#waitMs, TUNNEL_LIMITS.longestWaitMs);
  }

  #warn(problem: string, advice: string): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const { lastError } = this.#output;
    this.#events.warn([problem, ...(lastError ? [`cloudflared said: ${lastError}`] : []), advice].join("\n"));
  }
}
