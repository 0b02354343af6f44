// Saving and reopening are charged, and a match that outlives two nodes is given up.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Match } from "../../../server/rooms/match/match.ts";
import { STORE_LIMITS } from "../../../server/store/limits.ts";
import { AddressBudget } from "../../../server/workload/workload.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { createCluster } from "../../support/nodes.ts";

const LARGE_MAP = Array(200).fill(".".repeat(200)).join("\n");

let cluster: Awaited<ReturnType<typeof createCluster>>;
let server: Awaited<ReturnType<typeof cluster.addNode>>;
beforeEach(async () => {
  cluster = await createCluster();
  server = await cluster.addNode();
});

async function host(budget, setup = {}) {
  const { code, hostToken } = await server.directory.create(setup, budget);
  return [server.registry.find(code), server.join({ code }, { name: "Ann", hostToken }, budget)];
}

const storedName = async ({ code }) => (await cluster.query("readRoom", code)).info.name;

describe("saving", () => {
  test("a renamed room does not store its paused game again", async () => {
    const [room, ann] = await host(null);
    await cluster.pass(4000);
    ann.send({ type: "pause", paused: true });
    await cluster.pass(1000);
    await cluster.database.db.updateTable("checkpoints").set({ state: "untouched" }).execute();
    ann.send({ type: "configure", name: "Den" });
    await cluster.pass(2000);
    expect([room.phase, await storedName(room)]).toEqual(["paused", "Den"]);
    expect(await cluster.database.db.selectFrom("checkpoints").select("state").execute()).toEqual([
      { state: "untouched" },
    ]);
  });

  test("counts against the room and its address", async () => {
    const budget = new AddressBudget();
    const charge = vi.spyOn(budget.storage, "charge");
    const [room, ann] = await host(budget, { settings: { map: LARGE_MAP, autoStart: false } });
    await cluster.pass(20_000);
    ann.send({ type: "configure", name: "Den" });
    const before = room.load;
    charge.mockClear();
    await server.node.writer.flush();
    expect(room.load - before).toBeGreaterThan(0.5);
    expect(charge.mock.calls[0][0]).toBeGreaterThan(1);
  });

  test("costs no more if the computer freezes in the middle of it", async () => {
    const budget = new AddressBudget();
    const [room, ann] = await host(budget);
    await cluster.pass(4000);
    const { now } = server.node.clock;
    let frozenMs = 0;
    const clock = vi
      .spyOn(server.node.clock, "now")
      .mockImplementation(() => now.call(server.node.clock) + frozenMs);
    const save = room.save.bind(room);
    vi.spyOn(room, "save").mockImplementation(() => {
      frozenMs += 900;
      return save();
    });
    ann.send({ type: "configure", name: "Den" });
    await server.node.writer.flush();
    clock.mockRestore();
    expect([frozenMs, await storedName(room)]).toEqual([900, "Den"]);
    expect(room.load).toBeLessThan(10);
  });

  test("and reopening take nothing from an address's share for commands", async () => {
    const { code } = await server.create({ settings: { map: LARGE_MAP } });
    await server.stop();
    server = await cluster.addNode();
    const budget = new AddressBudget();
    const charges = [budget.commands, budget.slowCommands].map((bucket) => vi.spyOn(bucket, "charge"));
    await server.directory.describe(code, budget);
    await server.node.writer.flush();
    expect(charges.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  test("waits, but not for ever, while an address is over its share, and nobody else's does", async () => {
    const budgets = [new AddressBudget(), new AddressBudget()];
    const [[heavy, troll], [light, ann]] = [await host(budgets[0]), await host(budgets[1])];
    for (const peer of [troll, ann]) peer.send({ type: "configure", name: "Den" });
    const overdrawn = async (ms) => {
      for (let left = ms; left > 0; left -= 1000) {
        budgets[0].storage.charge(Infinity);
        await cluster.pass(1000);
      }
    };
    await overdrawn(2000);
    expect([await storedName(heavy), await storedName(light)]).toEqual(["Snakepit", "Den"]);
    await overdrawn(STORE_LIMITS.longestSaveWaitMs);
    expect(await storedName(heavy)).toBe("Den");
  });

  test("a full queue loses the heaviest payer's match, and keeps a later one of another's", async () => {
    const [heavy] = await host(new AddressBudget(), { settings: { autoStart: false } });
    const [light, ann] = await host(new AddressBudget(), { settings: { roundMs: 1000 } });
    server.fault = "down";
    const log = { length: STORE_LIMITS.unsavedBytes };
    heavy.events.emit("matchEnded", { id: "huge", log, spec: { settings: {} }, finishers: [] });
    await cluster.until(() => light.phase === "results");
    server.fault = null;
    await cluster.until(() => ann.room.lastMatch.saved);
    expect(server.logged.filter(({ match }) => match)).toMatchObject([{ match: "huge" }]);
  });
});

test("an address that is over its share cannot reopen a stored room, and another can", async () => {
  const { code } = await server.create();
  await server.stop();
  server = await cluster.addNode();
  const spent = new AddressBudget();
  spent.storage.take(0);
  spent.storage.charge(Infinity);
  await expect(server.directory.describe(code, spent)).rejects.toMatchObject({ code: "unavailable" });
  expect(await server.directory.describe(code, new AddressBudget())).toMatchObject({ code });
});

describe("a running match", () => {
  let code: string;
  let token: string;
  beforeEach(async () => {
    const [room, ann] = await host(null, { settings: { roundMs: null } });
    [code, token] = [room.code, ann.token];
    await cluster.pass(15_000);
  });

  const ENDINGS = {
    stop: () => server.stop(),
    async kill() {
      server.freeze();
      await cluster.query("retire", "all");
    },
    freeze: () => server.freeze(),
  };

  /** Ends the node, and returns the room as the next one opens it. */
  async function after(ending, playMs = 0) {
    await ENDINGS[ending]();
    server = await cluster.addNode();
    if (ending === "freeze") await cluster.pass(STORE_LIMITS.leaseMs + 2000);
    const room = await server.directory.reach(code);
    if (playMs > 0) server.join(room, { token });
    await cluster.pass(playMs);
    return room;
  }

  test.each([
    ["kill", "kill"],
    ["freeze", "freeze"],
    ["kill", "stop", "freeze"],
  ])("is stored as unfinished, without being run, after %s, %s…", async (...endings) => {
    const last = endings.pop();
    for (const ending of endings) expect((await after(ending, 3000)).phase).toBe("playing");
    const resume = vi.spyOn(Match, "resume");
    const room = await after(last);
    expect([room.phase, resume.mock.calls]).toEqual(["lobby", []]);
    resume.mockRestore();

    const [match, ...others] = await server.matches(code);
    const playback = new Playback(readReplay(await server.replay(match.id)));
    playback.survey();
    const scores = (rows) => rows.map(({ name, score }) => `${name} ${score}`).sort();
    expect([others, match.finished, scores(match.results)]).toEqual([[], false, scores(playback.results())]);
    expect(server.logged).toMatchObject([{ match: match.id, message: expect.stringMatching(/given up/) }]);

    server.join(room, { token }).send({ type: "start" });
    await cluster.pass(4000);
    expect((await after("kill")).phase).toBe("paused");
  });

  test("counts a node that hung while it reopened the room, and never wrote", async () => {
    await ENDINGS.stop();
    for (const node of ["first", "second"]) {
      await cluster.query("claim", code, node, "open");
      await cluster.query("retire", [node]);
    }
    server = await cluster.addNode();
    expect(await server.directory.describe(code)).toMatchObject({ phase: "lobby" });
  });

  test("goes on after any number of clean stops, and after deaths that a minute of play parts", async () => {
    await after("kill", STORE_LIMITS.forgiveDeathMs + 12_000);
    for (const ending of ["kill", "stop", "stop"]) expect((await after(ending, 3000)).phase).toBe("playing");
  });
});
