// A room from an address of its own, which a drill must not disturb.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished } from "vitest";
import { createRoom } from "./visitors.ts";

/** Plays for `quietMs` with nothing beside it. The function that it returns compares the time since then with that. */
export async function playOrdinaryRoom(base, quietMs) {
  const room = await createRoom(base, "192.0.2.1", { settings: { tickMs: 50, roundMs: null } });
  const workerData = { base, socketUrl: new URL(room.socketUrl, base).href };
  const witness = new Worker("./test/soak/witness.js", { workerData });
  onTestFinished(() => witness.terminate());
  const report = async () => {
    witness.postMessage("report");
    return (await once(witness, "message"))[0];
  };
  await once(witness, "message");
  await sleep(quietMs);
  const quiet = await report();
  return async () => {
    const seen = await report();
    return { ...seen, shareOfTicks: seen.ticksPerSecond / quiet.ticksPerSecond, quietP99Ms: quiet.p99Ms };
  };
}

export function expectUndisturbed({ shareOfTicks, slowestHealthMs }) {
  expect(shareOfTicks).toBeGreaterThanOrEqual(0.95);
  expect(slowestHealthMs).toBeLessThan(1000);
}
