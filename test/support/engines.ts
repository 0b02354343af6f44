// Firefox and WebKit, as a system installs them. Playwright drives only its own builds of the two, so these are
// sent WebDriver's commands: Firefox over its Marionette socket, and WebKit over HTTP.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { signalGroup } from "../../server/lib/system.ts";
import { freePort } from "./ports.ts";
import { pathOf } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

/** Each command's route over HTTP, by its name in Marionette. */
const ROUTES = {
  Navigate: "POST url",
  Refresh: "POST refresh",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  TakeScreenshot: "GET screenshot",
};

/** Sends one command to a browser, and returns its value. */
export type Driver = (command: keyof typeof ROUTES, parameters?: object) => Promise<unknown>;

const STARTING = { timeout: 60_000, interval: 100 };

/** Starts a program that keeps its files in `home`. It and all that it starts end with the test. */
function run(program: Parameters<typeof pathOf>[0], args: string[], home: string, env: object = {}) {
  const child = spawn(pathOf(program), args, {
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home, ...env },
  });
  const closed = once(child, "close");
  onTestFinished(async () => {
    // Xvfb is given the chance to remove its socket, which is not in `home`.
    signalGroup(child.pid, program === "Xvfb" ? "SIGTERM" : "SIGKILL");
    await closed;
  });
  return child.stdout.resume();
}

const OFFLINE_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // Whatever else Firefox wants from outside fails, because it can look up no name.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

/** Marionette's messages. Each is its length in bytes, a colon, and JSON. */
async function* readMessages(chunks: AsyncIterable<Buffer[]>) {
  let unread = Buffer.alloc(0);
  for await (const [chunk] of chunks) {
    unread = Buffer.concat([unread, chunk]);
    // No message comes until the one before has been answered, so there is at most one here.
    const start = unread.indexOf(":") + 1;
    if (!start || unread.length < start + Number.parseInt(unread.toString("utf8", 0, start), 10)) continue;
    yield JSON.parse(unread.toString("utf8", start));
    unread = Buffer.alloc(0);
  }
}

export async function startFirefox(): Promise<Driver> {
  const [home, port] = [scratchFolder(onTestFinished), await freePort()];
  const preferences = Object.entries({ ...OFFLINE_PREFERENCES, "marionette.port": port });
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  run("Firefox", ["--headless", "--marionette", "--no-remote", "--profile", home], home, {
    MOZ_CRASHREPORTER_DISABLE: "1",
  });

  const { socket, messages } = await vi.waitFor(async () => {
    const socket = connect(port, "127.0.0.1");
    const messages = readMessages(on(socket, "data"));
    // Firefox speaks first.
    await messages.next();
    return { socket, messages };
  }, STARTING);
  onTestFinished(() => void socket.destroy());

  async function send(command: string, parameters = {}) {
    const json = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession");
  return send;
}

export async function startWebKit(): Promise<Driver> {
  const [home, port] = [scratchFolder(onTestFinished), await freePort()];
  // WebKit has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
  const [display] = await once(run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], home), "data");
  run("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], home, {
    DISPLAY: `:${String(display).trim()}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // Otherwise GTK starts a message bus, which would outlive the test.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  });

  async function request(method: string, path: string, parameters = {}) {
    const body = method === "POST" ? JSON.stringify(parameters) : null;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => request("GET", "status"), STARTING);
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, parameters) => {
    const [method, path] = ROUTES[command].split(" ");
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}
