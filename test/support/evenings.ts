// A group's weekly evenings in one room, played through the server's own wiring on a manual clock. It imports nothing
// of Vitest, so that scripts can use it.

import { setImmediate } from "node:timers/promises";
import { clientOf } from "../../server/app/stored-features.ts";
import { hashSecret } from "../../server/lib/secrets.ts";
import { DEFAULT_RETENTION } from "../../server/store/limits.ts";
import { solve } from "../../shared/bots/solve.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { DIRECTIONS } from "../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { ManualClock } from "./manual-clock.ts";
import { person, visitorsOf, wireOn } from "./pit.ts";

const WEEK_MS = 7 * 86_400_000;
const STEP_MS = 1000;

/** Each browser, with the evening from which it comes. Ann is the host. */
const FIRST_EVENING = { Ann: 1, Bo: 1, Cy: 1, Dee: 1, Eve: 2, Deedee: 5, Farid: 9, Günther: 24, 花子: 40 };
const JOINED = { evening: 20, from: "Deedee", to: "Dee" };
const ERASED = { evening: 30, who: "Eve" };
const SEASON_EVENINGS = 16;

const QUICK = {
  width: 12,
  height: 12,
  startLength: 5,
  foodCount: 30,
  tickMs: 200,
  roundMs: 2000,
  autoStart: false,
};
const GAMES = [
  { preset: "arena", settings: { ...QUICK, bots: 0 } },
  { preset: "arena", settings: { ...QUICK, bots: 7, botLevel: "easy", killPoints: 10 } },
  { preset: "teams", settings: { ...QUICK, bots: 0, killPoints: 10 } },
  { preset: "duel" },
  { preset: "garden" },
];

const keyOf = (name) => hashSecret(person(name).secret);

/**
 * Plays them into an open database, the last an hour before `until`. People arrive over the weeks, two players are joined,
 * one is erased, seasons end, and the server restarts and clears up. `Date.now` is replaced meanwhile.
 *
 * `happened` lists it all in order, with each person as the name of their browser.
 */
export async function playEvenings(
  database,
  evenings,
  { seed = 1, until = Date.now(), afterEach = null } = {},
) {
  const [realNow, random] = [Date.now, createRandom(seed)];
  const below = (bound) => nextBelow(random, bound);
  const { query } = clientOf(database);
  const happened = [];
  const errors = [];
  const browsers = new Map(Object.keys(FIRST_EVENING).map((name) => [keyOf(name), name]));
  const waiting = new Set();
  const store = {
    query(...call) {
      const answer = query(...call).finally(() => waiting.delete(answer));
      waiting.add(answer);
      return answer;
    },
  };
  let [seeds, clock, startedAt] = [seed * 1_000_000, new ManualClock(), 0];
  let [server, room, made, peers] = [null, null, null, new Map()];

  /** No time passes while a query is under way. */
  async function passUntil(done) {
    for (let waited = 0; ; waited += STEP_MS) {
      do await Promise.allSettled([...waiting]).then(() => setImmediate());
      while (waiting.size > 0);
      if (errors.length > 0) throw new Error(`The server logged: ${errors.join("; ")}`);
      if (done()) return;
      if (waited > 600_000) throw new Error(`Still waiting for ${done}`);
      for (const peer of peers.values())
        if (room.phase === "playing" && room.players.some(({ id }) => id === peer.id))
          peer.send({ type: "turn", direction: DIRECTIONS[below(4)] });
      clock.advance(STEP_MS);
    }
  }

  async function during(promise) {
    let isSettled = false;
    promise.finally(() => (isSettled = true)).catch(() => {});
    await passUntil(() => isSettled);
    return promise;
  }

  function watch() {
    room.events.on("matchEnded", ({ id, spec, finished, finishers }) => {
      const people = finishers.filter(({ bot }) => !bot);
      const results = people.map(({ identity, ...result }) => ({ ...result, who: browsers.get(identity) }));
      const houseRules = spec.settings.foodCount === QUICK.foodCount;
      if (finished)
        happened.push({ kind: "match", id, at: Date.now(), preset: spec.preset, houseRules, results });
    });
    room.events.on("recorded", ({ feature, data }) => {
      if (feature !== "cup") return;
      const whose = (id) => browsers.get(room.players.find((player) => player.id === id).identity);
      const winners = data.table.filter(({ place }) => place === 1).map(({ id }) => whose(id));
      happened.push({ kind: "cup", id: data.id, at: data.endedAt, winners });
    });
  }

  async function start(names) {
    const log = { info() {}, error: ({ err }, message) => errors.push(`${message} ${err?.stack ?? ""}`) };
    const think = (problem, _, answer) => answer(solve(problem));
    server = wireOn(clock, { log, think, store, newSeed: () => seeds++, wallTime: () => Date.now() });
    await during(server.start());
    const host = { player: keyOf("Ann"), device: keyOf("Ann") };
    made ??= await during(server.directory.create({ name: "Friday club", ...GAMES[0] }, null, host));
    room = await during(server.directory.reach(made.code));
    watch();
    const { join } = visitorsOf(server.node.registry, server.services, (secret) =>
      server.players.identify(secret),
    );
    for (const name of names) {
      const stream = { stream: "deltas", deltaFormat: DELTA_FORMAT, roomChanges: true };
      const peer = join(room, { ...person(name), ...stream });
      await passUntil(() => peer.last("welcome"));
      peer.wire.send = (data) => {
        if (typeof data === "string" && data.startsWith('{"type":"error"')) errors.push(data);
      };
      peers.set(name, peer);
    }
  }

  async function stop() {
    peers = new Map();
    await during(server.stop());
  }

  const host = (message) => peers.get("Ann").send(message);
  const lastId = () => room.describe().lastMatch?.id;

  async function playMatch(restarts) {
    const before = lastId();
    host({ type: "configure", ...GAMES[below(GAMES.length)] });
    host({ type: "start" });
    if (restarts) {
      await passUntil(() => room.phase === "playing");
      const names = [...peers.keys()];
      await stop();
      await start(names);
    }
    await passUntil(() => room.phase === "results" && lastId() !== before && room.describe().lastMatch.saved);
  }

  async function playCup() {
    host({ type: "cup", games: [GAMES[0], GAMES[2]] });
    await passUntil(() => {
      const { stage } = room.describe().cup ?? { stage: "ceremony" };
      if (stage === "card" || stage === "table") host({ type: "cup-control", action: "go-on" });
      return stage === "ceremony";
    });
    if (room.describe().cup) host({ type: "cup-control", action: "end" });
  }

  async function playEvening(number) {
    const isGone = (name) =>
      (name === JOINED.from && number > JOINED.evening) || (name === ERASED.who && number > ERASED.evening);
    const isSpecial = number === JOINED.evening || number === ERASED.evening;
    const comes = (name) => name === "Ann" || isSpecial || number === 1 || below(4) > 0;
    await start(
      Object.keys(FIRST_EVENING).filter(
        (name) => number >= FIRST_EVENING[name] && !isGone(name) && comes(name),
      ),
    );
    await playMatch(number % 7 === 0);
    if (number === JOINED.evening) {
      await during(server.players.join(keyOf(JOINED.from), keyOf(JOINED.to)));
      peers.get(JOINED.from).send({ type: "leave" });
      peers.delete(JOINED.from);
      happened.push({ kind: "joined", ...JOINED });
    }
    if (number === ERASED.evening) {
      peers.get(ERASED.who).wire.send = () => {};
      peers.delete(ERASED.who);
      await during(
        server.players.change(() => store.query("erasePlayer", keyOf(ERASED.who), false, Date.now())),
      );
      happened.push({ kind: "erased", ...ERASED });
    }
    if (number % 3 === 1) await playCup();
    await playMatch(false);
    if (number % SEASON_EVENINGS === 0) {
      host({ type: "end-season" });
      happened.push({ kind: "season", at: Date.now() });
    }
    for (const peer of peers.values()) peer.send({ type: "leave" });
    await stop();
    if (number % 4 === 0 || number === evenings) await query("prune", DEFAULT_RETENTION, Date.now());
  }

  Date.now = () => startedAt + Math.round(clock.now());
  try {
    for (let number = 1; number <= evenings; number++) {
      [clock, startedAt] = [new ManualClock(), until - 3_600_000 - (evenings - number) * WEEK_MS];
      await playEvening(number);
      await afterEach?.({ number, code: made.code, happened });
    }
  } finally {
    Date.now = realNow;
  }
  return { code: made.code, hostToken: made.hostToken, happened };
}
