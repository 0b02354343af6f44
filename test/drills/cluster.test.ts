// Three nodes on a real PostgreSQL, behind the nginx configuration in docs/cluster.md.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { STORE_LIMITS } from "../../server/store/limits.ts";
import { SCHEMA_VERSION } from "../../server/store/migrate.ts";
import { launchBrowser } from "../support/browser.ts";
import { until } from "../support/commands.ts";
import { FULL_DRILL, follow, getJson, hostProcess, PATIENT_FLAGS } from "../support/hosted.ts";
import { documentedConfig, edit, NGINX_PROGRAMS, startNginx } from "../support/nginx.ts";
import { press } from "../support/pages.ts";
import { freePort } from "../support/ports.ts";
import { query, startPostgres } from "../support/postgres.ts";
import { canRun } from "../support/programs.ts";
import { openSocket, postRoom } from "../support/sockets.ts";

/** At least long enough for every lease to run out. */
const OUTAGE_MS = FULL_DRILL ? 20_000 : STORE_LIMITS.leaseMs + STORE_LIMITS.renewEveryMs;

describe.runIf(canRun("PostgreSQL", "Chromium", ...NGINX_PROGRAMS))("a cluster", () => {
  async function startCluster() {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const database = await postgres.newDatabase();
    const [proxyPort, ...ports] = await Promise.all([0, 1, 2, 3].map(freePort));
    const addresses = ports.map((port, index) => [`10.0.0.${index + 1}:3000`, `127.0.0.1:${port}`]);
    const proxy = await startNginx(
      edit(documentedConfig("docs/cluster.md"), Object.fromEntries(addresses)),
      proxyPort,
    );
    onTestFinished(() => proxy.stop());
    // A running Node cannot be told to trust one more certificate, and this file talks only to its own proxy.
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    const { origin } = proxy;
    const nodes = ports.map((port, index) => {
      const urls = ["--public-url", origin, "--node-url", `${origin}/node/${index + 1}`];
      return hostProcess(port, "--database", database, ...urls, "--trust-proxy", ...PATIENT_FLAGS);
    });
    await Promise.all(nodes.map((node) => node.start()));

    const ownerOf = ({ session }) => nodes[/node\/(\d)/.exec(session.room.socketUrl)[1] - 1];
    const matchesOf = async ({ code }) =>
      (await query(database, `select id from matches where code = '${code}'`)).map(({ id }) => id);
    return { postgres, database, origin, nodes, ownerOf, matchesOf };
  }

  test("shares one board, and survives a kill, a rolling restart, a freeze and an outage", {
    timeout: 300_000,
  }, async () => {
    const { postgres, database, origin, nodes, ownerOf, matchesOf } = await startCluster();
    const figures = {};
    const migrations = await query(database, "select version from migrations order by version");
    expect(migrations).toEqual(
      Array.from({ length: SCHEMA_VERSION }, (_, index) => ({ version: index + 1 })),
    );

    // Friends who arrive through different nodes.
    const room = await postRoom(origin, { listed: true, settings: { roundMs: null } });
    const ann = await follow(room.url, "Ann");
    const bo = await follow(room.url, "Bo");
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ ignoreHTTPSErrors: true, viewport: { width: 480, height: 360 } });
    const welcomes = [];
    page.on("websocket", (socket) =>
      socket.on(
        "framereceived",
        ({ payload }) =>
          String(payload).startsWith('{"type":"welcome"') && welcomes.push(JSON.parse(payload)),
      ),
    );
    await page.goto(room.url);
    await page.getByLabel("Your name").fill("Cy");
    await press(page, "Play");
    const people = ({ last }) =>
      last.snakes.flatMap(({ name, bot, standIn }) => (bot || standIn ? [] : name)).join();
    const allPlaying = () =>
      [ann, bo].every((friend) => friend.isPlaying() && people(friend) === "Ann,Bo,Cy");
    await until(allPlaying);
    for (const { base } of nodes)
      await until(async () => (await getJson(`${base}/api/rooms`)).rooms[0]?.players.length === 3);
    for (const { base } of nodes) {
      const friend = await openSocket(base, await getJson(`${base}/api/rooms/${room.code}`), { origin });
      await friend.join({ role: "spectator" });
      // A player whom a busy machine holds up has a stand-in for a moment.
      const last = await friend.next("snapshot", ({ snakes }) => !snakes.some(({ standIn }) => standIn));
      expect(people({ last })).toBe("Ann,Bo,Cy");
      friend.send({ type: "leave" });
    }

    // The owner is killed, once the others have been in touch for long enough to take over.
    await sleep(STORE_LIMITS.leaseMs / 2);
    const killed = ownerOf(ann);
    const killedAt = performance.now();
    await killed.end("SIGKILL");
    await until(() => welcomes.length > 1 && ann.lostMs.length > 0 && allPlaying());
    Object.assign(figures, {
      backInMs: Math.round(performance.now() - killedAt),
      lostToKillMs: ann.lostMs.pop(),
    });
    expect(new Set(welcomes.map(({ playerId }) => playerId)).size).toBe(1);
    await browser.close();
    await killed.start();

    // A rolling restart.
    const shortRoom = await postRoom(origin, { settings: { roundMs: 2000 } });
    const dee = await follow(shortRoom.url, "Dee", { rematch: true });
    for (const node of nodes) {
      expect(await node.end("SIGTERM")).toBe(0);
      await node.start();
      await until(() => ann.isPlaying());
    }
    expect(new Set(ann.lostMs.splice(0))).toEqual(new Set([0]));

    // The owner is frozen past its lease, and woken after its successor has stored the match. It is a new match,
    // because one that has outlived two nodes is given up.
    ann.session.send({ type: "stop" });
    await until(() => ann.savedMatches.size === 1);
    ann.session.send({ type: "start" });
    await until(() => ann.isPlaying() && ann.last.elapsedMs > STORE_LIMITS.checkpointEveryMs);
    const frozen = ownerOf(ann);
    frozen.signal("SIGSTOP");
    await until(() => ownerOf(ann) !== frozen && ann.isPlaying() && bo.isPlaying());
    ann.session.send({ type: "stop" });
    ann.session.send({ type: "configure", name: "Moved" });
    await until(() => ann.savedMatches.size === 2);
    frozen.signal("SIGCONT");
    const { socketUrl } = ann.session.room;
    await until(async () => (await getJson(`${frozen.base}/api/rooms/${room.code}`)).name === "Moved");
    expect(await getJson(`${frozen.base}/api/rooms/${room.code}`)).toMatchObject({
      phase: "lobby",
      socketUrl,
    });

    // PostgreSQL is stopped, while one match runs on and several end.
    ann.session.send({ type: "start" });
    await until(() => ann.isPlaying() && dee.isPlaying());
    const [returns, ended] = [ann.lostMs.length + dee.lostMs.length, dee.endedMatches.size];
    await postgres.stop();
    await sleep(OUTAGE_MS);
    await until(() => dee.endedMatches.size > ended);
    expect((await fetch(`${nodes[0].base}/readyz`)).status).toBe(503);
    const endedMeanwhile = [...dee.endedMatches].slice(ended);
    await postgres.start();
    for (const { base } of nodes) await until(async () => (await fetch(`${base}/readyz`)).ok);
    for (const { base } of nodes) await fetch(`${base}/api/rooms/${room.code}`);
    expect([ann.isPlaying(), ann.lostMs.length + dee.lostMs.length]).toEqual([true, returns]);
    expect(endedMeanwhile.length).toBeGreaterThan(0);
    // Listed before the query, because Dee plays on while it runs.
    const promised = [...endedMeanwhile, ...dee.savedMatches];
    expect(await matchesOf(shortRoom)).toEqual(expect.arrayContaining(promised));
    expect(await matchesOf(room)).toEqual([...ann.savedMatches]);

    if (!FULL_DRILL) return;
    console.log({ ...figures, endedInOutage: endedMeanwhile.length });
    expect(figures.backInMs).toBeLessThan(10_000);
    expect(figures.lostToKillMs).toBeLessThanOrEqual(2000);
  });
});
