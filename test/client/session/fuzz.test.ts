// Real sessions and a real room, through a seeded evening of mishaps.
// To try more seeds, set `FUZZ_RUNS=1000` and pass `--testTimeout=0`.
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { LIMITS } from "../../../server/limits.ts";
import { modeOf } from "../../../shared/games/index.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { createLedger } from "../../support/ledger.ts";
import { createPit, person } from "../../support/pit.ts";
import { runs } from "../../support/quick.ts";
import { simulatedPlayer } from "../../support/simulated-link.ts";

const PEOPLE = ["Ann", "Bo", "Cy"].map(person);
const STEP_MS = 100;
/** Until a ping has gone unanswered, a tab that died without a word looks like a second live one. */
const DEAD_TAB_MS = LIMITS.heartbeatMs * 2 + LIMITS.lagMs + 1000;

/** Short rounds with plenty of fruit, so that there are results, and points to lose. */
function eventful(preset) {
  const { width, height, foodCount, pickups } = PRESETS[preset].settings;
  return {
    botLevel: "easy",
    scoring: "flat",
    boost: false,
    pickups: pickups.filter((kind) => kind !== "golden"),
    roundMs: 9000,
    foodCount: foodCount && (width * height) >> 3,
  };
}

/** A room, three people in their browsers, and a host who only watches and keeps the ledger. */
function createEvening(seed, preset, settings) {
  const pit = createPit(seed);
  const random = createRandom(seed);
  const pick = (items) => items[nextBelow(random, items.length)];
  let room = pit.registry.create({ preset, settings, attended: pick([true, false]) });
  const hostIdentity = { ...person("Host"), role: "spectator", hostToken: room.hostToken };
  const hosts = [pit.join(room, hostIdentity)];
  const openTab = (identity) =>
    simulatedPlayer(pit, room, {
      identity,
      roundTripMs: nextBelow(random, 400),
      jitterMs: 30,
      stalls: true,
      seed: nextBelow(random, 1e6),
    });
  /** `null` while a person has no tab open. */
  const tabs = PEOPLE.map(openTab);
  /** When each person's link was last cut, which leaves the server with a socket that died without a word. */
  const cutAt = PEOPLE.map(() => -Infinity);
  const damage = (frame) =>
    frame.map((byte) => (nextBelow(random, 30) === 0 ? byte ^ (1 + nextBelow(random, 255)) : byte));

  function restart() {
    room = pit.restart(room);
    hosts.push(pit.join(room, hostIdentity));
  }

  function mishapsOf(index) {
    const { session, link, unload } = tabs[index];
    const reopen = (afterMs, kept = {}) => {
      tabs[index] = null;
      const waitMs = kept.token ? 0 : Math.max(afterMs, cutAt[index] + DEAD_TAB_MS - pit.clock.now());
      pit.clock.after(waitMs, () => tabs.splice(index, 1, openTab({ ...PEOPLE[index], ...kept })));
    };
    const cut = () => {
      cutAt[index] = pit.clock.now();
      link.cut();
    };
    return [
      () => link.drop(),
      cut,
      () => link.restore(),
      () => link.restore(),
      () => session.setHidden(pick([true, false])),
      () => Object.assign(link, { tamper: damage }),
      // A reload keeps the token. A closed tab keeps only the secret.
      () => reopen(0, unload()),
      () => unload() && reopen(pick([0, 0, 2000, 8000, 70_000])),
      () => {
        cut();
        unload({ silently: true });
        reopen(0);
      },
      () => {
        session.leave();
        reopen(pick([1000, 3000]));
      },
      () => session.send({ type: "role", role: "spectator" }),
      () => session.send({ type: "role", role: "player" }),
      () => session.send({ type: "role", role: "player" }),
      () => session.send({ type: "pause", paused: pick([true, false, false]) }),
      () => session.send({ type: "ready", ready: true }),
      () => session.send({ type: "hold", on: pick([true, false]) }),
      () => hosts.at(-1).send({ type: "start" }),
      () => hosts.at(-1).send({ type: "start" }),
      restart,
    ];
  }

  /** Each mishap comes once in `odds` steps. */
  function step(odds) {
    const index = nextBelow(random, tabs.length);
    tabs[index]?.session.steer(pick(DIRECTIONS));
    if (room.setup.settings.boost) tabs[index]?.session.boost(pick([true, false]));
    tabs[index]?.session.view();
    if (tabs[index]) mishapsOf(index)[nextBelow(random, odds)]?.();
    pit.clock.advance(STEP_MS);
  }

  /** Everyone comes back on a sound link. */
  function calmDown() {
    for (const tab of tabs) if (tab) Object.assign(tab.link, { tamper: (frame) => frame }).restore();
    pit.clock.advanceUntil(() => tabs.every(Boolean));
    pit.clock.advance(16_000);
  }

  const snapshots = () => hosts.flatMap((host) => host.all("snapshot"));
  return { pit, tabs, step, calmDown, snapshots, room: () => room };
}

function checkClients({ tabs, snapshots }) {
  const truth = snapshots();
  for (const { session } of tabs) {
    expect(session.status).toBe("online");
    expect(session.snapshot).toEqual(truth.findLast(({ tick }) => tick === session.snapshot.tick));
    expect(session.snapshot.time).toBeGreaterThan(truth.at(-1).time - 1200);
    expect(session.member).toBeDefined();
  }
}

/** Each person has had one id all evening, and so can have only one row anywhere. */
function checkPlaces({ pit, tabs, room }) {
  const { players, spectators, standings } = room().describe();
  const ids = tabs.map(({ session }) => session.playerId);
  const strangers = (rows) => rows.filter(({ id, bot }) => !bot && !ids.includes(id));
  expect(strangers([...players, ...spectators])).toMatchObject([{ name: "Host" }]);
  expect(strangers(standings)).toEqual([]);
  for (const { finishers } of pit.ended) {
    expect(strangers(finishers)).toEqual([]);
    for (const { secret } of PEOPLE)
      expect(finishers.filter(({ identity }) => identity === hashSecret(secret)).length).toBeLessThan(2);
  }
}

/** Returns how many points the people have earned in finished matches. */
function checkPoints({ pit, tabs, room, snapshots }) {
  const ledger = createLedger(room().setup.settings);
  for (const snapshot of snapshots()) {
    ledger.read(snapshot);
    const wrong = snapshot.snakes.filter(({ id, bot, score }) => !bot && score !== ledger.pointsOf(id));
    expect(wrong, `live scores at tick ${snapshot.tick}`).toEqual([]);
  }
  const scoreIn = (rows, id) => rows.find((row) => row.id === id)?.score ?? 0;
  const finished = pit.ended.filter((match) => match.finished);
  let total = 0;
  for (const { playerId } of tabs.map(({ session }) => session)) {
    const earned = ledger.matches.map((points) => points.get(playerId) ?? 0);
    const sum = earned.reduce((a, b) => a + b, 0);
    expect(finished.map(({ finishers }) => scoreIn(finishers, playerId))).toEqual(earned);
    expect(scoreIn(room().describe().standings, playerId)).toBe(sum);
    total += sum;
  }
  return total;
}

function checkReplays({ pit }) {
  for (const { spec, log, finishers } of pit.ended) {
    const stored = finishers.map(({ name, score, bot, won }) => ({ name, score, bot, won }));
    expect(new Playback({ ...spec, log }).results()).toMatchObject(stored);
  }
}

function fuzz(numRuns, check, presets = PRESET_IDS) {
  fc.assert(fc.property(fc.nat(1e6), fc.constantFrom(...presets), check), {
    seed: 2026,
    numRuns: Number(process.env.FUZZ_RUNS ?? runs(numRuns)),
    endOnFailure: true,
  });
}

function spendEvening(seed, preset, settings, { steps, odds }) {
  const evening = createEvening(seed, preset, settings);
  for (let count = 0; count < steps; count++) evening.step(odds);
  evening.calmDown();
  expect(evening.pit.errors).toEqual([]);
  checkClients(evening);
  checkPlaces(evening);
  checkReplays(evening);
  return evening;
}

test("in each game as it comes, every client ends on the server's state, in one place", () => {
  fuzz(25, (seed, preset) => void spendEvening(seed, preset, { botLevel: "easy" }, { steps: 400, odds: 60 }));
});

test("over many short matches, each person has one row, and no points go missing", () => {
  let points = 0;
  fuzz(
    16,
    (seed, preset) => {
      points += checkPoints(spendEvening(seed, preset, eventful(preset), { steps: 900, odds: 130 }));
    },
    // The ledger counts fruit and cut-offs, and a game with rules of its own scores otherwise.
    PRESET_IDS.filter((preset) => !modeOf(PRESETS[preset].settings)),
  );
  expect(points).toBeGreaterThan(0);
});
