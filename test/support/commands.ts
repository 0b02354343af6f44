// The built `snakepit` command and what it talks to, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { openSocket, PATIENT, postRoom, serveThisTest } from "./sockets.ts";

export const BIN = "dist/server/cli/main.js";

/** The time-out only catches a hang. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 20 });

export function launch(program, args, options = {}) {
  const child = spawn(program, args, options);
  const running = { child, output: "", exited: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      running.output += text;
    });
  }
  onTestFinished(() => child.kill());
  return running;
}

export const snakepit = (...args) => launch(process.execPath, [BIN, ...args]);

/** A room on a server of its own, with its host watching. */
export async function hostedRoom(preset, settings = {}, serverOptions = {}) {
  const server = await serveThisTest({ ...PATIENT, ...serverOptions });
  const { base } = server;
  const room = await postRoom(base, { preset, settings });
  const host = await openSocket(base, room);
  await host.join({ role: "spectator", hostToken: room.hostToken });
  return { base, host, link: new URL(room.url, base).href, room: server.registry.find(room.code) };
}
