// Plays in an ordinary room and asks for /healthz, from a thread of its own, so that the noise beside it does not delay it.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { WebSocket } from "ws";

const DIRECTIONS = ["up", "right", "down", "left"];
const socket = new WebSocket(workerData.socketUrl, { headers: { "x-forwarded-for": "192.0.2.1" } });
const newPeriod = () => ({ since: performance.now(), delays: [], skipped: 0, slowestHealthMs: 0 });
let period = newPeriod();
let lastTick = null;

socket.on("open", () => socket.send(JSON.stringify({ type: "join", protocol: 1 })));
socket.on("message", (data) => {
  const arrivedAt = performance.now();
  const { type, phase, tick, time } = JSON.parse(data);
  if (type !== "snapshot" || phase !== "playing") return;
  if (lastTick === null) {
    period = newPeriod();
    parentPort.postMessage("playing");
  }
  period.delays.push(arrivedAt - time);
  period.skipped += tick - (lastTick ?? tick - 1) - 1;
  lastTick = tick;
  if (tick % 5 === 0) socket.send(JSON.stringify({ type: "turn", direction: DIRECTIONS[(tick / 5) % 4] }));
});

// Each message asks for a report on the time since the last one.
parentPort.on("message", () => {
  const { since, delays, skipped, slowestHealthMs } = period;
  period = newPeriod();
  // The two clocks differ by a constant, so lateness is counted from the most punctual tick.
  const lateness = delays.map((delay) => delay - Math.min(...delays)).sort((a, b) => a - b);
  parentPort.postMessage({
    ticksPerSecond: (delays.length * 1000) / (period.since - since),
    skipped,
    connected: socket.readyState === WebSocket.OPEN,
    p99Ms: lateness[Math.ceil(lateness.length * 0.99) - 1],
    slowestHealthMs,
  });
});

for (;;) {
  const askedAt = performance.now();
  const healthy = await fetch(`${workerData.base}/healthz`).then(
    (answer) => answer.json(),
    () => null,
  );
  period.slowestHealthMs = Math.max(period.slowestHealthMs, healthy ? performance.now() - askedAt : Infinity);
  await sleep(100);
}
