import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Connections } from "../guards/connections.ts";

/** Where the figures come from. They are read only when someone asks for the metrics. */
export interface Readings {
  rooms(): number;
  players(): number;
  sockets(): number;
  storeQueue(): number;
  connections: Connections;
  refusals: ReadonlyMap<string, number>;
}

const LATENESS_BUCKETS_MS = [1, 2, 3, 5, 7.5, 10, 15, 20, 25, 50, 100, 250];
/** The histogram is several times cheaper to fill in one go than a tick at a time. */
const TICKS_PER_BATCH = 256;

let processMetrics: Registry | null = null;

/** Heap, event-loop delay, timers and handles. Their monitors cannot be stopped, so a process has one set. */
function watchProcess(): Registry {
  if (!processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }
  return processMetrics;
}

export class Metrics {
  readonly #registry = Registry.merge([watchProcess()]);
  readonly contentType: string = this.#registry.contentType;
  readonly #lateness = new Histogram({
    name: "snakepit_tick_lateness_seconds",
    help: "How long after it was due each tick began.",
    buckets: LATENESS_BUCKETS_MS.map((ms) => ms / 1000),
    registers: [this.#registry],
    collect: () => this.#observeWaiting(),
  });
  readonly #waitingMs: number[] = [];

  constructor({ rooms, players, sockets, storeQueue, connections, refusals }: Readings) {
    this.#gauge("rooms", "Rooms open on this node.", rooms);
    this.#gauge("players", "Seats taken by players.", players);
    this.#gauge("sockets", "Open WebSockets.", sockets);
    this.#gauge("connections", "Open TCP connections, WebSockets included.", () => connections.count);
    this.#gauge("store_queue", "Writes waiting for the database.", storeQueue);
    this.#counter("received_bytes", "Bytes read.", (total) => total.inc(connections.total("bytesRead")));
    this.#counter("sent_bytes", "Bytes written.", (total) => total.inc(connections.total("bytesWritten")));
    this.#counter("refusals", "Connections, requests and messages turned down.", (total) => {
      total.inc({ code: "too-many-connections" }, connections.dropped);
      for (const [code, count] of refusals) total.inc({ code }, count);
    });
  }

  readonly observeTick = (latenessMs: number): void => {
    if (this.#waitingMs.push(latenessMs) >= TICKS_PER_BATCH) this.#observeWaiting();
  };

  text(): Promise<string> {
    return this.#registry.metrics();
  }

  #observeWaiting(): void {
    for (const latenessMs of this.#waitingMs.splice(0)) this.#lateness.observe(latenessMs / 1000);
  }

  #gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `snakepit_${name}`,
      help,
      registers: [this.#registry],
      collect() {
        this.set(read());
      },
    });
  }

  #counter(name: string, help: string, fill: (total: Counter) => void): void {
    new Counter({
      name: `snakepit_${name}_total`,
      help,
      labelNames: ["code"],
      registers: [this.#registry],
      collect() {
        this.reset();
        fill(this);
      },
    });
  }
}
