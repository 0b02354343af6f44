// The built server as a process of its own, to be killed and frozen, and players who come back by themselves.
import { onTestFinished } from "vitest";
import { Session } from "../../client/session/session.ts";
import { networkFor } from "../../client/terminal/room/network.ts";
import { systemClock } from "../../server/lib/time.ts";
import { every } from "../../shared/clock.ts";
import { snakepit, until } from "./commands.ts";

/** `vitest --mode drill` runs the drills in full and times them. In `npm test`, nothing depends on speed. */
export const FULL_DRILL = import.meta.env.MODE === "drill";

/** For many rooms from one address. A busy machine's stalls count as their work, and would have them stopped. */
export const PATIENT_FLAGS = ["--limit-per-address", "2000"];

export function hostProcess(port, ...flags) {
  let running = null;
  const server = {
    base: `http://127.0.0.1:${port}`,
    get output() {
      return running.output;
    },
    async start() {
      running = snakepit("serve", "--host", "127.0.0.1", "--port", String(port), ...flags);
      const { child } = running;
      onTestFinished(() => child.kill("SIGKILL"));
      await until(() => running.output.includes("Snakepit is running") || child.exitCode !== null);
      if (child.exitCode !== null) throw new Error(running.output);
      return server;
    },
    signal: (name) => running.child.kill(name),
    /** Returns the exit code. */
    end(name) {
      server.signal(name);
      return running.exited;
    },
  };
  return server;
}

/** Plays on the browser's session code, circling so as not to be idle. With `rematch`, it starts match after match. */
export async function follow(link, name, { rematch = false } = {}) {
  const seen = {
    endedMatches: new Set(),
    savedMatches: new Set(),
    playerIds: new Set(),
    lostMs: [],
    last: null,
  };
  let isBack = false;
  const session = new Session({
    network: await networkFor(link),
    clock: systemClock,
    random: Math.random,
    identity: { name, secret: name.padEnd(16, "!") },
    predict: false,
    onEvent(event) {
      if (event.room?.lastMatch) seen.endedMatches.add(event.room.lastMatch.id);
      if (event.room?.lastMatch?.saved) seen.savedMatches.add(event.room.lastMatch.id);
      if (event.type === "welcome") {
        seen.playerIds.add(event.playerId);
        isBack = seen.last !== null;
      }
      if (event.type !== "snapshot") return;
      if (isBack) seen.lostMs.push(seen.last.elapsedMs - event.elapsedMs);
      isBack = false;
      seen.last = event;
      if (event.tick % 4 === 0) session.steer(["up", "right", "down", "left"][(event.tick / 4) % 4]);
      askForRematch();
    },
  });
  function askForRematch() {
    if (rematch && ["results", "lobby"].includes(seen.last?.phase)) session.send({ type: "start" });
  }
  // A server that is busy for a moment refuses a start, and no snapshot follows.
  onTestFinished(every(systemClock, 1000, askForRematch));
  onTestFinished(() => session.hasEnded || session.leave());
  await until(() => seen.last);
  return Object.assign(seen, {
    session,
    isPlaying: () => session.status === "online" && session.snapshot?.phase === "playing",
  });
}

export const getJson = async (url) => (await fetch(url)).json();
