// A stand-in for cloudflared, which prints what the test tells it to. It opens no tunnel, and nothing contacts its address.
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.ts";

export const TUNNEL_URL = "https://four-made-up-words.trycloudflare.com";
export const logLine = (text, level = "INF") => `2025-01-01T00:00:00Z ${level} ${text}\n`;
export const ADDRESS_LINE = logLine(`|  ${TUNNEL_URL}      |`);
export const CONNECTED_LINE = logLine("Registered tunnel connection connIndex=0 protocol=quic");
export const RETRYING_LINE = logLine("Retrying connection in up to 2s connIndex=0");
export const NOT_FOUND_LINE = logLine(
  'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0',
  "ERR",
);

/** Like the real one with requests under way, it does not end on SIGTERM. */
const program = (port) => `#!${process.execPath}
const test = require("node:net").connect(${port}, "127.0.0.1");
test.write(JSON.stringify({ args: process.argv.slice(2), env: process.env, watchdogPid: process.ppid }) + "\\n");
test.on("data", (bytes) => process.stderr.write(bytes)).on("close", () => process.exit(1));
process.on("SIGTERM", () => {});
`;

/** `folder` is to be the whole PATH, so that a real cloudflared is never found. `nextRun` settles when it runs. */
export async function standInCloudflared() {
  const folder = scratchFolder(onTestFinished);
  const control = createServer().listen(0, "127.0.0.1");
  await once(control, "listening");
  writeFileSync(join(folder, "cloudflared"), program(control.address().port), { mode: 0o755 });
  const sockets = [];
  const connections = on(control, "connection");
  control.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    control.close();
  });
  async function nextRun() {
    const [socket] = (await connections.next()).value;
    const ended = new Promise((resolve) => socket.on("close", () => resolve("ended")));
    const [hello] = await once(
      createInterface(socket).on("error", () => {}),
      "line",
    );
    return {
      ...JSON.parse(hello),
      ended,
      print: (text) => socket.write(text),
      exit: (text = "") => socket.end(text),
    };
  }
  return { folder, nextRun };
}
