// Plays in a normal room from a thread of its own, so that the noise beside it does not delay its timing.
import { parentPort, workerData } from "node:worker_threads";
import { WebSocket } from "ws";

const DIRECTIONS = ["up", "right", "down", "left"];
const socket = new WebSocket(workerData);
const delays = [];
let [lastTick, missed] = [null, 0];

socket.on("open", () => socket.send(JSON.stringify({ type: "join", protocol: 1 })));
socket.on("message", (data) => {
  const arrivedAt = performance.now();
  const { type, phase, tick, time } = JSON.parse(data);
  if (type !== "snapshot" || phase !== "playing") return;
  if (delays.push(arrivedAt - time) === 5) parentPort.postMessage("playing");
  missed += tick - (lastTick ?? tick - 1) - 1;
  lastTick = tick;
  if (tick % 5 === 0) socket.send(JSON.stringify({ type: "turn", direction: DIRECTIONS[(tick / 5) % 4] }));
});

// The two clocks differ by a constant, so lateness is counted from the most punctual tick.
parentPort.once("message", () => {
  const lateness = delays.map((delay) => delay - Math.min(...delays)).sort((a, b) => a - b);
  const [p99Ms, worstMs] = [lateness[Math.ceil(lateness.length * 0.99) - 1], lateness.at(-1)];
  parentPort.postMessage({
    ticks: delays.length,
    missed,
    connected: socket.readyState === WebSocket.OPEN,
    p99Ms,
    worstMs,
  });
  socket.terminate();
});
