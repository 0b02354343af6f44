import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { devNull } from "node:os";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  ADDRESS_LINE,
  CONNECTED_LINE,
  NOT_FOUND_LINE,
  RETRYING_LINE,
  standInCloudflared,
  TUNNEL_URL,
} from "../../support/cloudflared.ts";
import { BIN, launch, until } from "../../support/commands.ts";
import { getJson } from "../../support/hosted.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { openSocket, postRoom } from "../../support/sockets.ts";

function start(PATH, flags, env = {}) {
  const args = [BIN, "--host", "127.0.0.1", "--port", "0", ...flags];
  return launch(process.execPath, args, {
    env: { ...process.env, SNAKEPIT_LIMIT_PER_ADDRESS: "2000", ...env, PATH },
  });
}

async function serve(PATH, flags = ["--share"], env = {}) {
  const server = start(PATH, flags, env);
  const says = (text) => until(() => server.output.includes(text));
  await says("Ctrl+C");
  return Object.assign(server, { says, base: /http:\S+/.exec(server.output)[0] });
}

async function share(flags, env) {
  const { folder, nextRun } = await standInCloudflared();
  const server = await serve(folder, flags, env);
  const cloudflared = await nextRun();
  function connect() {
    cloudflared.print(ADDRESS_LINE + CONNECTED_LINE);
    return server.says("200 requests at once");
  }
  return { server, base: server.base, cloudflared, connect, nextRun };
}

describe.skipIf(process.platform === "win32")("--share", () => {
  test("cloudflared is pointed at the real port, without updates, the host's other tunnels or passwords", async () => {
    const env = { SNAKEPIT_SHARE: "true", SNAKEPIT_ROOM_PASSWORD: "sesame", TUNNEL_NAME: "work" };
    const { base, cloudflared } = await share([], { ...env, TUNNEL_TRANSPORT_PROTOCOL: "http2" });
    expect(cloudflared.args).toEqual([
      "tunnel",
      "--config",
      devNull,
      "--no-autoupdate",
      "--protocol",
      "http2",
      "--url",
      base,
    ]);
    expect(cloudflared.env).not.toHaveProperty("TUNNEL_NAME");
    expect(cloudflared.env).not.toHaveProperty("SNAKEPIT_ROOM_PASSWORD");
  });

  test("invitations follow the tunnel as it opens and dies, and sockets stay direct", async () => {
    const { server, base, cloudflared, connect } = await share(["--share", "--base-path", "/pit"]);
    const early = await postRoom(base);
    const look = () => getJson(`${base}/api/rooms/${early.code}`);
    const player = await openSocket(base, early);
    await player.join();
    expect(early.url).toBe(`/pit/r/${early.code}`);
    expect(await getJson(`${base}/api/site`)).toMatchObject({ publicUrl: null, tunnel: "connecting" });

    await connect();
    await server.says(renderUnicodeCompact(`${TUNNEL_URL}/pit`, { border: 2 }).replaceAll("\n", "\n  "));
    expect(server.output).toContain(`For everyone:      ${TUNNEL_URL}/pit\n`);
    expect(server.output).toContain("Anyone who has the link can play");
    expect((await look()).url).toBe(`${TUNNEL_URL}/pit/r/${early.code}`);
    expect((await look()).socketUrl).toBe(`/pit/api/rooms/${early.code}/socket`);

    cloudflared.exit();
    await server.says("Snakepit is opening another");
    expect(server.output).toContain("The tunnel has closed");
    expect((await look()).url).toBe(early.url);
    expect(await getJson(`${base}/api/site`)).toMatchObject({ publicUrl: null, linkLost: true });
    player.send({ type: "chat", text: "Still here" });
    expect((await player.next("chat")).text).toBe("Still here");
  });

  test("each visitor counts under the address that the tunnel adds, whatever they claim", async () => {
    const { base, connect } = await share(["--share", "--limit-per-address", "1"]);
    await connect();
    const room = await postRoom(base);
    const visit = async (hops) =>
      (await openSocket(base, room, { headers: { "x-forwarded-for": hops } })).join();
    await visit("203.0.113.1");
    await visit("203.0.113.2");
    await expect(visit("203.0.113.9, 127.0.0.1, 203.0.113.1")).rejects.toThrow("429");
  });

  test("a visitor gains nothing by arriving from loopback", async () => {
    const { base, connect } = await share();
    await connect();
    const visitor = { "x-forwarded-for": "127.0.0.1, 203.0.113.1" };
    const create = async (headers) => (await postRoom(base, {}, { ...visitor, ...headers })).status;
    const scrape = (headers) =>
      new Promise((resolve) =>
        get(`${base}/metrics`, { headers }, (answer) => resolve(answer.resume().statusCode)),
      );
    expect(await scrape({})).toBe(200);
    expect(await scrape(visitor)).toBe(404);
    expect(await scrape({ host: new URL(TUNNEL_URL).host })).toBe(404);
    expect(await create({ origin: TUNNEL_URL })).toBe(201);
    expect(await create({ origin: "https://other.example", "x-forwarded-host": "other.example" })).toBe(403);
    expect(await create({ origin: base.replace("127.0.0.1", "[::1]") })).toBe(403);
  });

  test("a failure is reported with cloudflared's own cause, and the game goes on", async () => {
    const { server, base, cloudflared } = await share();
    cloudflared.exit(`${ADDRESS_LINE}\x1b[2Jfailed: Post "https://api.trycloudflare.com/tunnel": EOF`);
    await server.says("Snakepit keeps trying");
    expect(server.output).toContain('with code 1.\ncloudflared said: failed: Post "https://api.');
    expect(server.output).not.toContain(TUNNEL_URL);
    expect((await postRoom(base)).status).toBe(201);
  });

  test.each([
    ["is not on PATH", () => {}],
    ["cannot be run (EACCES)", (folder) => writeFileSync(join(folder, "cloudflared"), "", { mode: 0o644 })],
  ])("if cloudflared %s, the host is told where to get it, and the game goes on", async (cause, prepare) => {
    const folder = scratchFolder(onTestFinished);
    prepare(folder);
    const server = await serve(folder);
    await server.says("Install it from https://");
    expect(await getJson(`${server.base}/api/site`)).toMatchObject({ tunnel: "closed" });
    expect(server.output).toContain(cause);
    expect((await postRoom(server.base)).status).toBe(201);
  });

  test("a tunnel that Cloudflare dropped while the computer slept is replaced, and invitations follow", async () => {
    const { server, base, cloudflared, connect, nextRun } = await share();
    await connect();
    const { code } = await postRoom(base);
    cloudflared.print(NOT_FOUND_LINE + RETRYING_LINE);
    await server.says("The tunnel has closed, and its links no longer work");
    expect(server.output).toContain("Unauthorized: Tunnel not found");
    expect(await getJson(`${base}/api/site`)).toMatchObject({ publicUrl: null, linkLost: true });
    await cloudflared.ended;

    const publicUrl = TUNNEL_URL.replace("four", "other");
    const second = await nextRun();
    expect(second.args.join(" ")).toContain("--protocol auto");
    second.print(ADDRESS_LINE.replace(TUNNEL_URL, publicUrl) + CONNECTED_LINE);
    await server.says("This link is new");
    expect(server.output).toContain(`For everyone:      ${publicUrl}\n`);
    expect(await getJson(`${base}/api/site`)).toMatchObject({ publicUrl, tunnel: "open", linkLost: true });
    expect((await getJson(`${base}/api/rooms/${code}`)).url).toBe(`${publicUrl}/r/${code}`);
    server.child.kill();
    expect(await second.ended).toBe("ended");
  });

  test.each([
    ["SIGINT", 0],
    ["SIGKILL", null],
  ])("the tunnel ends with a server that gets %s", async (signal, exitCode) => {
    const { server, cloudflared, connect } = await share();
    await connect();
    server.child.kill(signal);
    await cloudflared.ended;
    expect(await server.exited).toBe(exitCode);
    expect(server.output).not.toContain("The tunnel has closed");
  });

  test("the tunnel does not outlive its watchdog", async () => {
    const { server, cloudflared, connect } = await share();
    await connect();
    process.kill(cloudflared.watchdogPid, "SIGKILL");
    expect(await cloudflared.ended).toBe("ended");
    await server.says("The tunnel has closed");
  });

  test("SNAKEPIT_SHARE=false opens no tunnel, and the banner says how to get one", async () => {
    const server = await serve(scratchFolder(onTestFinished), [], { SNAKEPIT_SHARE: "false" });
    expect(await getJson(`${server.base}/api/site`)).not.toHaveProperty("tunnel");
    expect(server.output).toContain("For friends elsewhere, start it with: npm start -- --share");
  });

  test.each([
    [["--share", "--public-url", "https://a.example"], {}, "--public-url"],
    [["--node-url", "https://a.example"], { SNAKEPIT_SHARE: "1" }, "--node-url"],
    [[], { SNAKEPIT_SHARE: "maybe" }, "SNAKEPIT_SHARE is either true or false"],
  ])("%j with %j is refused", async (flags, env, cause) => {
    const server = start(scratchFolder(onTestFinished), flags, env);
    expect(await server.exited).toBe(1);
    expect(server.output).toContain(cause);
  });
});
