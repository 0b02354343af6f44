// The lobby shows what will happen: who plays, when it starts, and why it waits.
import { beforeEach, describe, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { createCluster } from "../../support/nodes.ts";
import { createPit, person } from "../../support/pit.ts";

let pit: ReturnType<typeof createPit>;
beforeEach(() => {
  pit = createPit();
  return () => expect(pit.errors).toEqual([]);
});

function lobby(people, preset = "arena", settings = {}, setup = {}) {
  const room = pit.registry.create({ preset, settings: { autoStart: false, ...settings }, ...setup });
  const peers = Array.from({ length: people }, (_, index) =>
    pit.join(room, { ...person(`P${index + 1}`), ...(index === 0 && { hostToken: room.hostToken }) }),
  );
  return [room, ...peers];
}

const ready = (peer) => peer.send({ type: "ready", ready: true });
const names = (list) => list.map(({ name }) => name);
const summary = (snakes) => snakes.map(({ id, name, team }) => `${id} ${name} ${team}`).sort();

describe("the line-up", () => {
  test.each(PRESET_IDS.flatMap((preset) => [1, 3].map((people) => [preset, people])))(
    "of %s with %i people is who then plays",
    (preset, people) => {
      const [, host] = lobby(people, preset);
      const promised = summary(host.room.lineUp);
      host.send({ type: "start" });
      expect(summary(host.snapshot.snakes)).toEqual(promised);
    },
  );

  const chosen = ["Fang", "Ziti"].map((name) => ({ name, level: null }));
  test.each([
    [{ bots: 2, characters: chosen }, ["Fang", "Ziti", "Nibbles"]],
    [{ bots: 0 }, ["Nibbles"]],
    [{ bots: 2, characters: chosen, evenTeams: false }, ["Fang", "Ziti"]],
    [{ bots: 0, evenTeams: false }, []],
  ])("of three people in teams with %j has the computer snakes %j", (settings, computers) => {
    const [, host] = lobby(3, "teams", settings);
    const { lineUp } = host.room;
    host.send({ type: "start" });
    expect(names(lineUp.filter(({ computer }) => computer))).toEqual(computers);
    expect(summary(host.snapshot.snakes)).toEqual(summary(lineUp));
  });

  test("of a duel between two people has no computer snake", () => {
    expect(names(lobby(2, "duel")[1].room.lineUp)).toEqual(["P1", "P2"]);
  });
});

describe("picking another game", () => {
  const pick = (host, preset, more = {}) =>
    host.send({ type: "configure", preset, keepLineUp: true, ...more });

  test("keeps the seats and computer snakes that the host chose, also by way of a duel", () => {
    const [room, host] = lobby(12);
    host.send({ type: "configure", settings: { maxPlayers: 30, bots: 0 } });
    pick(host, "survival");
    expect(room.players).toHaveLength(12);
    expect(room.setup.settings).toMatchObject({ maxPlayers: 30, bots: 0 });
    pick(host, "duel");
    expect(room.setup.settings).toMatchObject({ maxPlayers: 2, bots: 0 });
    pick(host, "arena");
    expect(room.players).toHaveLength(12);
  });

  test("rounds the seats up to even teams, and gives them up where the board is too small", () => {
    const [room, host] = lobby(1, "arena", { maxPlayers: 31 });
    pick(host, "teams");
    expect(room.setup.settings.maxPlayers).toBe(32);
    pick(host, "classic", { settings: { width: 5, height: 5 } });
    expect(room.setup.settings.maxPlayers).toBe(4);
  });

  test("takes the game's own line-up where the host chose none, or a program does not ask to keep it", () => {
    const [room, host] = lobby(1);
    pick(host, "classic");
    expect(room.setup.settings).toMatchObject({ maxPlayers: 4, bots: 0 });
    host.send({ type: "configure", settings: { maxPlayers: 30 } });
    host.send({ type: "configure", preset: "arena" });
    expect(room.setup.settings.maxPlayers).toBe(8);
  });
});

test("with six people at a duel, the winner stays on and the queue moves", () => {
  const [room, host] = lobby(6, "duel");
  const played = [];
  for (let count = 0; count < 5; count++) {
    const [champion, challenger] = room.players;
    const next = host.room.queue[0];
    played.push(champion.id, challenger.id);
    host.send({ type: "start" });
    pit.until(room, "playing");
    Object.assign(
      room.match.game.snakes.find(({ id }) => id === champion.id),
      { wins: 1 },
    );
    Object.assign(
      room.match.game.snakes.find(({ id }) => id === challenger.id),
      { health: 1 },
    );
    pit.until(room, "results");
    expect(host.room.lineUp.map(({ id }) => id)).toEqual([champion.id, next]);
    expect(host.room.queue.at(-1)).toBe(challenger.id);
  }
  expect(new Set(played).size).toBe(6);
});

describe("a start without the host", () => {
  const attended = (people) => lobby(people, "arena", {}, { attended: true });

  test("comes within a minute for one ready player among idle ones", () => {
    const [room, , , cy] = lobby(3);
    ready(cy);
    expect(cy.room.startsInMs).toBe(60_000);
    expect(pit.until(room, "countdown")).toBe(60_000);
  });

  test("is announced first while the host is away sending the link", () => {
    const [room, host, friend] = attended(2);
    host.send({ type: "away", away: true });
    ready(friend);
    expect(friend.room).toMatchObject({ phase: "lobby", startsInMs: LIMITS.readyStartMs });
    expect(pit.until(room, "countdown")).toBe(LIMITS.readyStartMs);
  });

  test("waits anew for each newcomer, but no more than a minute in all", () => {
    const [room, , friend] = attended(2);
    ready(friend);
    for (let count = 0; count < 5; count++) {
      pit.clock.advance(10_000);
      ready(pit.join(room, person(`Late ${count}`)));
      expect(room.phase).toBe("lobby");
    }
    expect(pit.until(room, "countdown")).toBe(10_000);
  });

  test.each([
    ["the host", 0],
    ["a newcomer", 2],
  ])("can be held for a minute by %s, whom everyone sees", (_, holder) => {
    const [room, ...peers] = attended(4);
    for (const index of [1, 3]) ready(peers[index]);
    pit.clock.advance(10_000);
    peers[holder].send({ type: "hold", on: true });
    expect(peers[1].room).toMatchObject({ heldBy: peers[holder].id, startsInMs: 60_000 });
    expect(pit.until(room, "countdown")).toBe(60_000);
  });

  test("is no longer held once its holder is ready", () => {
    const [room, , bo, cy] = attended(3);
    ready(bo);
    cy.send({ type: "hold", on: true });
    ready(cy);
    expect(bo.room.heldBy).toBeNull();
    expect(pit.until(room, "countdown")).toBe(LIMITS.readyStartMs);
  });

  test("stays held by the host when a guest takes back a hold of their own", () => {
    const [room, host, bo, cy] = attended(3);
    ready(bo);
    host.send({ type: "hold", on: true });
    pit.clock.advance(1000);
    cy.send({ type: "hold", on: true });
    ready(cy);
    expect(bo.room.heldBy).toBe(host.id);
    expect(pit.until(room, "countdown")).toBe(59_000);
  });

  test.each([false, true])(
    "is not up to a program where a person hosts from the page (autoStart: %s)",
    (autoStart) => {
      const room = pit.registry.create({ attended: true, settings: { autoStart } });
      const screen = pit.join(room, { role: "spectator", screen: true, hostToken: room.hostToken });
      const program = pit.join(room, { bot: true });
      ready(program);
      pit.clock.advance(30_000);
      screen.drop();
      program.send({ type: "start" });
      pit.clock.advance(50_000);
      expect(room.phase).toBe("lobby");
      expect(program.last("error").code).toBe("not-host");
    },
  );

  test("does not follow the host's stop because a program is ready again", () => {
    const [room, host] = attended(1);
    const program = pit.join(room, { bot: true });
    host.send({ type: "start" });
    host.send({ type: "stop" });
    ready(program);
    pit.clock.advance(2 * LIMITS.longestReadyWaitMs);
    expect(room.phase).toBe("lobby");
  });

  test("is up to a program in a room that was made through the API", () => {
    const room = pit.registry.create({ settings: { autoStart: false } });
    pit.join(room, { role: "spectator", hostToken: room.hostToken });
    ready(pit.join(room, { bot: true }));
    expect(room.phase).toBe("countdown");
  });
});

describe("a public game", () => {
  async function publicServer() {
    const node = await (await createCluster()).addNode();
    return {
      node,
      find: async (authorize = () => {}) => (await node.directory.findPublic(authorize, null)).code,
    };
  }

  test("is one room for people who ask together, and for the next to ask once it is empty", async () => {
    const { node, find } = await publicServer();
    const codes = await Promise.all([find(), find(), find()]);
    node.join({ code: codes[0] }).send({ type: "leave" });
    expect(new Set([...codes, await find()]).size).toBe(1);
    expect(node.registry.rooms).toHaveLength(1);
  });

  test("is never a full or a locked room, and only a new one needs the password", async () => {
    const { node, find } = await publicServer();
    const refuse = () => {
      throw new Error("wrong password");
    };
    const full = await node.create({ listed: true, settings: { maxPlayers: 1 } });
    node.join(full);
    const locked = await node.create({ listed: true });
    node.join(locked).send({ type: "configure", locked: true });
    await expect(find(refuse)).rejects.toThrow("wrong password");
    const code = await find();
    expect([full.code, locked.code]).not.toContain(code);
    expect(await find(refuse)).toBe(code);
  });
});

test("a game with fewer seats than there are players can be picked from the results", () => {
  const [room, host] = lobby(4, "arena", { roundMs: 1000 });
  host.send({ type: "start" });
  pit.until(room, "results");
  host.send({ type: "configure", preset: "duel" });
  expect(room.describe()).toMatchObject({ phase: "lobby", players: { length: 2 }, queue: { length: 2 } });
});
