// A host who runs `--share` once a week: each start has a new address, which to a browser is a new site.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";
import { launchBrowser } from "../support/browser.ts";
import { selfSign } from "../support/certificate.ts";
import { CONNECTED_LINE, logLine, standInCloudflared } from "../support/cloudflared.ts";
import { BIN, launch, snakepit } from "../support/commands.ts";
import { getJson, PATIENT_FLAGS } from "../support/hosted.ts";
import {
  leaveOutBackdrop,
  NO_OPTIMISER,
  paintLessOften,
  press,
  spareDevices,
  until,
} from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";
import { freePort } from "../support/ports.ts";
import { canRun } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const SMALL = { viewport: { width: 390, height: 640 }, reducedMotion: "reduce" };

/** The tunnel's far end: it takes HTTPS for the present address on loopback, and passes it on to the server. Returns its port. */
async function edgeFor(port, folder, address) {
  const [cert, key] = ["cert", "key"].map((name) => join(folder, name));
  selfSign(cert, key);
  const edge = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (outer) => {
    if (`https://${outer.servername}` !== address()) return outer.destroy();
    const inner = connect(port, "127.0.0.1").on("error", () => outer.destroy());
    outer.on("error", () => inner.destroy());
    outer.pipe(inner).pipe(outer);
  });
  await once(edge.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => edge.close());
  return edge.address().port;
}

async function share(port, folder, address) {
  const standIn = await standInCloudflared();
  const flags = [
    "--share",
    "--host",
    "127.0.0.1",
    "--port",
    port,
    "--database",
    join(folder, "db"),
    ...PATIENT_FLAGS,
  ];
  const server = launch(process.execPath, [BIN, ...flags], { env: { ...process.env, PATH: standIn.folder } });
  const cloudflared = await Promise.race([
    standIn.nextRun(),
    server.exited.then(() => Promise.reject(new Error(server.output))),
  ]);
  cloudflared.print(logLine(`|  ${address}  |`) + CONNECTED_LINE);
  await until(() => server.output).toContain(address);
  async function stop() {
    server.child.kill();
    await server.exited;
  }
  return { stop };
}

/** Runs in the page. No button asks for a cup as short as a test needs, so the test speaks on the page's socket. */
function keepSocket() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    window.say = (message) => send.call(this, JSON.stringify(message));
    send.call(this, data);
  };
}

test.runIf(canRun("Chromium", "openssl") && process.platform !== "win32")(
  "six people who played a cup are themselves again at next week's address",
  { timeout: 180_000 },
  async () => {
    const [folder, port] = [scratchFolder(onTestFinished), await freePort()];
    const [lastWeek, thisWeek] = ["last", "this"].map(
      (week) => `https://${week}-made-up-week.trycloudflare.com`,
    );
    let address = lastWeek;
    // Every name leads to the edge, so that nothing leaves this computer.
    const rules = `--host-resolver-rules=MAP * 127.0.0.1:${await edgeFor(port, folder, () => address)}, EXCLUDE 127.0.0.1`;
    const [browser, first] = await Promise.all([
      launchBrowser([rules, "--no-proxy-server", "--ignore-certificate-errors", NO_OPTIMISER]),
      share(port, folder, lastWeek),
    ]);
    onTestFinished(() => browser.close());
    const [owner, ...people] = await Promise.all([0, ...NAMES].map(() => browser.newPage(SMALL)));
    const [creator] = people;
    const faults = [];
    for (const page of [owner, ...people]) {
      page.setDefaultTimeout(20_000);
      for (const script of [paintLessOften, spareDevices]) await page.addInitScript(script);
      await leaveOutBackdrop(page);
      page.on("pageerror", (error) => faults.push(error.stack));
    }
    const secrets = new Map();
    for (const page of people)
      page.on("request", (request) => {
        secrets.set(page, request.headers()[SECRET_HEADER] ?? secrets.get(page));
        if (request.url().includes("/api/admin")) faults.push(request.url());
      });
    const printed = snakepit("owner", "--database", join(folder, "db"));
    await printed.exited;
    await owner.goto(`http://127.0.0.1:${port}${/\/admin#\S+/.exec(printed.output)[0]}`);

    await creator.addInitScript(keepSocket);
    await creator.goto(lastWeek);
    await creator.getByLabel("Your name").fill("Ann");
    await press(creator, "Create a room");
    await creator.waitForURL(/\/r\//);
    const path = new URL(creator.url()).pathname;
    const room = () => getJson(`http://127.0.0.1:${port}/api/rooms/${path.slice(3)}`);
    async function arrive(page, index) {
      await page.goto(lastWeek + path);
      await page.getByLabel("Your name").fill(NAMES[index + 1]);
      await press(page, "Play");
    }
    await Promise.all(people.slice(1).map(arrive));
    await until(async () => (await room()).players.length).toBe(6);

    async function playCup() {
      const say = (message) => creator.evaluate((each) => window.say(each), message);
      await say({ type: "cup", games: [{ preset: "frenzy", settings: { roundMs: 1000, bots: 0 } }] });
      await say({ type: "cup-control", action: "go-on" });
      await until(async () => (await room()).cup.stage).not.toBe("card");
    }
    async function endCup() {
      await until(async () => (await room()).cup.stage, 200).toBe("ceremony");
      await creator.evaluate(() => window.say({ type: "cup-control", action: "end" }));
      await until(async () => (await room()).cup).toBeNull();
    }
    await playCup();
    await endCup();
    const looksIn = ({ players }) =>
      players.map(({ name, colour, pattern }) => [name, colour, pattern]).sort();
    const before = await room();
    async function whoIs(page) {
      const headers = { [SECRET_HEADER]: secrets.get(page) };
      return (await (await fetch(`http://127.0.0.1:${port}/api/me`, { headers })).json()).id;
    }
    const ids = await Promise.all(people.map(whoIs));
    expect(new Set(ids).size).toBe(6);

    await first.stop();
    address = thisWeek;
    await share(port, folder, thisWeek);
    const pick = async (index, name = NAMES[index]) => {
      await people[index].goto(thisWeek + path);
      await people[index].getByRole("button", { name: new RegExp(`^That’s me: \\W?${name}`) }).click();
    };
    async function approve(name) {
      const yes = owner.getByRole("button", { name: new RegExp(`^Yes, \\d+ is \\W?${name}`) });
      await yes.click();
      // The other claims move up when this one goes.
      await yes.waitFor({ state: "detached" });
    }
    // The creator comes last. Each has one tap, and is in the room before the owner answers.
    await Promise.all([1, 2, 3, 4, 5].map((index) => pick(index)));
    const presentIn = ({ players, spectators }) => [...players, ...spectators].filter(({ away }) => !away);
    await until(async () => presentIn(await room())).toHaveLength(5);
    await pick(0);
    for (const [index, name] of NAMES.entries())
      await showsBriefly(people[index], "Welcome back", '[aria-label="That’s me"]', () => approve(name));

    expect(await Promise.all(people.map(whoIs))).toEqual(ids);
    await until(async () => looksIn(await room())).toEqual(looksIn(before));
    expect((await room()).players.filter(({ host }) => host)).toMatchObject([{ name: "Ann" }]);
    await creator.getByRole("button", { name: "Start a cup" }).waitFor();
    await playCup();
    await endCup();
    const rows = (await room()).standings.map(({ name, matches }) => [name, matches]);
    expect(rows.sort()).toEqual(NAMES.map((name) => [name, 2]));
    expect(faults).toEqual([]);
  },
);
