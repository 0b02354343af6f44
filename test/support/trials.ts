// Plays a generated setup in a real room, and checks all that must hold whatever the game.
import assert from "node:assert/strict";
import fc from "fast-check";
import { CrashRecorder } from "../../client/features/coach/recorder.ts";
import { RescueSearch } from "../../client/features/coach/rescue.ts";
import { slowMotion } from "../../client/features/coach/slow-motion.ts";
import { Forecast } from "../../client/session/forecast.ts";
import { gap } from "../../client/session/view.ts";
import { solve } from "../../shared/bots/solve.ts";
import { ALL_MODES, modeIdOf } from "../../shared/games/index.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { applyDelta } from "../../shared/protocol/deltas/decoder.ts";
import { Refusal } from "../../shared/refusal.ts";
import { Cursor } from "../../shared/replay/cursor.ts";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { grownTo } from "../../shared/rules/crowd.ts";
import { DIRECTIONS } from "../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { restoreGame, saveGame } from "../../shared/rules/saved-game.ts";
import { HELPS } from "../../shared/rules/setting-values.ts";
import { createTerrain } from "../../shared/rules/terrain.ts";
import { BoostSchedule } from "../../shared/rules/turns.ts";
import { withoutHanging } from "./games.ts";
import { setupsOf } from "./generated.ts";
import { faultsOf, inspect } from "./invariants.ts";
import { createPit } from "./pit.ts";

/** Ticks of play before the server restarts, and again after it. A game whose ticks cost more gets fewer. */
const TICKS = { fewest: 5, most: 25, budget: 2500 };
const costOf = ({ width, height, food, snakes }) =>
  snakes.reduce((sum, { body }) => sum + 25 + body.length, food.length + (width * height) / 40);

const DELTAS = { stream: "deltas", deltaFormat: DELTA_FORMAT };

/** Searches as on a busy server: not deeply, and for the first few snakes only. */
function think(problem, _, answer) {
  let looksAtClock = 0;
  answer(solve(problem, { effort: 0.01, hasTime: () => looksAtClock++ < 2 }));
}

/** Some people play for a while, watched on both streams. With `tokens`, they come back to their seats. */
function playSpell(pit, room, { hostToken, tokens }, random) {
  const pick = (items) => items[nextBelow(random, items.length)];
  const host = pit.join(room, { role: "spectator", hostToken });
  const watcher = pit.join(room, { ...DELTAS, role: "spectator" });
  const players = tokens.map((token) => pit.join(room, { ...DELTAS, token }));
  if (!room.inMatch) {
    while (players.length < Math.min(pick([1, 1, 2, 3]), room.setup.settings.maxPlayers))
      players.push(pit.join(room, DELTAS));
    const helpingHands = [{ id: players[0].id, help: pick(HELPS) }];
    if (nextBelow(random, 6) === 0) host.send({ type: "configure", settings: { helpingHands } });
    host.send({ type: "start" });
  }
  const deeds = [
    () => pick(players).send({ type: "turn", direction: pick(DIRECTIONS) }),
    () => pick(players).send({ type: "boost", on: pick([true, false]) }),
  ];
  const rareDeeds = [
    () => pick(players).send({ type: "away", away: pick([true, true, false]) }),
    () => pick(players).send({ type: "away", away: true }),
    () => pit.join(room, DELTAS).send({ type: "turn", direction: pick(DIRECTIONS) }),
    () => players.length > 1 && players.pop().send({ type: "leave" }),
  ];
  const ticks = Math.max(TICKS.fewest, Math.min(TICKS.most, TICKS.budget / costOf(host.snapshot)));
  for (let left = ticks; left > 0 && room.inMatch; left--) {
    pit.clock.advanceUntil(() => room.phase !== "countdown");
    if (room.phase === "paused") for (const player of players) player.send({ type: "away", away: false });
    if (nextBelow(random, 2) === 0) pick(nextBelow(random, 6) === 0 ? rareDeeds : deeds)();
    pit.clock.advance(host.snapshot.tickMs);
  }

  const snapshots = host.all("snapshot");
  const frames = watcher.all("frame");
  assert.equal(frames.length, snapshots.length - 1);
  let decoded = watcher.all("snapshot")[0];
  for (const [index, { bytes }] of frames.entries()) {
    decoded = applyDelta(decoded, bytes);
    // Little changes in a countdown, and a slip there would still show at its end.
    if (decoded.phase !== "countdown" || index % 16 === 0) assert.deepEqual(decoded, snapshots[index + 1]);
  }
  return { host, tokens: players.map(({ token }) => token), playerId: players[0].id, snapshots };
}

/** The page predicts the player's snake at each tick of play, and explains its first crash. */
function checkPage(settings, { snapshots, playerId }) {
  const recorder = new CrashRecorder();
  let terrain = null;
  let isExplained = false;
  for (const snapshot of snapshots.filter(({ phase }) => phase !== "lobby")) {
    if (terrain?.width !== snapshot.width || terrain.height !== snapshot.height)
      terrain = createTerrain(grownTo(settings, snapshot));
    const snake = snapshot.snakes.find(({ id, alive }) => id === playerId && alive);
    if (snake && snapshot.phase === "playing") {
      const state = { settings, terrain, snapshot, snake, bodyBefore: snake.body };
      const forecast = new Forecast(state, [], new BoostSchedule());
      const { points } = forecast.drawnAt(snapshot.time + 2.5 * snapshot.tickMs);
      assert(points.length > 0 && points.flat().every(Number.isFinite), "the forecast is not on the board");
    }
    if (!recorder.observe(snapshot, playerId) || isExplained) continue;
    isExplained = true;
    new RescueSearch(recorder.crash, { settings, terrain }).latest();
    slowMotion(recorder.crash, terrain)(Infinity);
  }
}

const MODE_FIELDS = ALL_MODES.flatMap(({ status, layers }) => Object.keys({ ...status, ...layers }));

const momentOf = ({ round, elapsedMs }) => `${round} ${Math.round(elapsedMs)}`;
const pictureOf = ({ snakes, teams, food, items, ...rest }) => ({
  snakes: snakes.map(({ id, body, score, lives }) => ({ id, body, score, lives })),
  teams,
  food,
  items,
  ...Object.fromEntries(MODE_FIELDS.map((name) => [name, rest[name]])),
});

/** The replay shows what the players saw, keeps the rules at every tick, and can be saved and restored. */
function checkReplay({ spec, log }, snapshots) {
  const seen = new Map(snapshots.toReversed().map((snapshot) => [momentOf(snapshot), snapshot]));
  const cursor = new Cursor(readReplay(writeReplay({ ...spec, endedAt: 0, log })));
  const { game } = cursor;
  let steps = 0;
  while (!cursor.atEnd) {
    const before = game.elapsedMs;
    cursor.advance();
    if (game.elapsedMs <= before) continue;
    assert.deepEqual(faultsOf(game), []);
    const replayed = JSON.parse(JSON.stringify(cursor.snapshot()));
    assert.deepEqual(pictureOf(replayed), pictureOf(seen.get(momentOf(replayed))));
    if (++steps % 20 !== 1) continue;
    const saved = JSON.parse(JSON.stringify(saveGame(game)));
    assert.equal(inspect(restoreGame(game.matchSettings, saved)), inspect(game));
  }
  return steps;
}

/** A room with this setup, or `null` if the rules refuse it. */
function openRoom(pit, setup) {
  try {
    return pit.registry.create(setup);
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad-settings") return null;
    throw error;
  }
}

/** What came up in play. A test asks for each, so that the trials cannot go hollow unnoticed. */
function* sightsIn(settings, snapshots) {
  if (settings.bots > 0) yield settings.botLevel;
  if (modeIdOf(settings)) yield modeIdOf(settings);
  for (const snapshot of snapshots) {
    for (const { type } of snapshot.events) yield type;
    for (const { standIn, part, body } of snapshot.snakes) {
      if (standIn) yield "stand-in";
      if (part) yield part;
      if (body.length > 1 && gap(snapshot, body[0], body[1]) > 1) yield "portal";
    }
  }
}

/** Returns the number of ticks that were played and what came up, or `null` if the rules refuse the setup. */
function tryOut(setup, seed) {
  const pit = createPit(seed, think);
  let room = openRoom(pit, setup);
  if (!room) return null;
  const { hostToken } = room;
  const random = createRandom(seed);
  const spells = [playSpell(pit, room, { hostToken, tokens: [] }, random)];
  assert.deepEqual(pit.errors, []);
  if (room.inMatch) {
    room = pit.restart(room);
    spells.push(playSpell(pit, room, { hostToken, tokens: spells[0].tokens }, random));
    spells[1].host.send({ type: "stop" });
  }
  assert.deepEqual(pit.errors, []);
  assert.equal(pit.ended.length, 1);
  const [result] = pit.ended;
  for (const spell of spells) checkPage(result.spec.settings, spell);
  const snapshots = spells.flatMap((spell) => spell.snapshots);
  return {
    ticks: checkReplay(result, snapshots),
    sights: new Set(sightsIn(result.spec.settings, snapshots)),
  };
}

/** Tries this many setups that the rules accept, and throws at the first fault. */
export function runTrials(count, seed, presets) {
  const totals = { ticks: 0, trialsWith: {} };
  const property = fc.property(setupsOf(presets), fc.nat(1e6), (setup, gameSeed) => {
    const trial = withoutHanging(() => tryOut(setup, gameSeed));
    fc.pre(trial !== null);
    totals.ticks += trial.ticks;
    for (const sight of trial.sights) totals.trialsWith[sight] = (totals.trialsWith[sight] ?? 0) + 1;
  });
  // Shrinking a hang would wait for it again at each step.
  fc.assert(property, { seed, numRuns: count, endOnFailure: true, unbiased: true });
  return totals;
}
