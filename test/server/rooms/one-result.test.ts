// A match has one result, which its heading, places, points and awards all follow.
import { beforeEach, expect, test } from "vitest";
import { finalResults, placeOf, standingsOf } from "../../../client/room/state/figures.ts";
import { describeOutcome } from "../../../client/room/wording/events.ts";
import { describePlace } from "../../../client/room/wording/results.ts";
import { Match } from "../../../server/rooms/match/match.ts";
import { DELTA_FORMAT } from "../../../shared/protocol/constants.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { welcomeBack, withLeaver } from "../../../shared/replay/results.ts";
import { faultsOf } from "../../../shared/replay/versions.ts";
import { blankSnake } from "../../../shared/rules/enrol.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";
import { runs } from "../../support/quick.ts";

const SEEDS = runs(6);

let pit: ReturnType<typeof createPit>;
beforeEach(() => {
  pit = createPit();
  return () => expect(pit.errors).toEqual([]);
});

const snakeOf = (room, { id }) => room.match.game.snakes.find((snake) => snake.id === id);
const shownTo = (peer) => standingsOf(peer.snapshot, finalResults(peer));
const resultOf = (peer, { id } = peer) => peer.room.lastMatch.results.find((row) => row.id === id);

/** A short match in which people steer at random, join and leave. Returns who watched it to its end. */
function playWithChurn(preset, seed) {
  const random = createRandom(seed);
  const below = (count) => nextBelow(random, count);
  const { maxPlayers, roundsToWin } = PRESETS[preset].settings;
  const room = pit.registry.create({
    preset,
    settings: {
      roundMs: 2500,
      foodCount: 30 * below(3),
      maxRounds: roundsToWin > 1 ? 2 + below(2) : null,
      bots: Math.min(below(3), maxPlayers - 1),
      botLevel: "easy",
      characters: [],
    },
  });
  const watcher = pit.join(room, { role: "spectator" });
  const people = ["Ann", "Bo", "Cy", "Di"].map((name) => ({
    name,
    peer: pit.join(room, { ...person(name), stream: "deltas", deltaFormat: DELTA_FORMAT }),
  }));
  const sides = new Map();
  people[0].peer.send({ type: "start" });
  watcher.send({ type: "start" });
  pit.until(room, "playing");
  while (room.phase !== "results") {
    const someone = people[below(people.length)];
    const snake = someone.peer && snakeOf(room, someone.peer);
    const roll = below(20);
    if (roll === 0 && someone.peer) {
      someone.peer.send({ type: "leave" });
      someone.peer = null;
    } else if (roll === 1)
      someone.peer ??= pit.join(room, {
        ...person(someone.name),
        stream: "deltas",
        deltaFormat: DELTA_FORMAT,
      });
    else if (snake?.body) {
      someone.peer.send({ type: "turn", direction: DIRECTIONS[below(4)] });
    }
    pit.ticks(room);
    for (const { id, bot, team } of room.match.game.snakes) {
      if (bot && sides.has(id)) expect(team, `${id} keeps its side`).toBe(sides.get(id));
      sides.set(id, team);
    }
  }
  return watcher;
}

test.each(Object.keys(PRESETS))(
  "in %s, with joins and leaves, the heading, places, points and awards agree",
  (preset) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const watcher = playWithChurn(preset, seed);
      const { results } = watcher.room.lastMatch;
      const standings = shownTo(watcher);
      const heading = describeOutcome(watcher.snapshot, null);
      const stayed = results.filter(({ left }) => !left);
      const firsts = results.filter(({ place }) => place === 1);
      const firstSides = new Set(firsts.map(({ id, team }) => team ?? id));
      const says = `seed ${seed}: ${heading} ${JSON.stringify(results)}`;

      if (heading === "A draw") expect(firstSides.size, says).toBeGreaterThan(1);
      if (/ wins?$/.test(heading)) expect(firsts.every(({ won }) => won) && firstSides.size, says).toBe(1);
      if (/ wins$/.test(heading)) expect(heading, says).toContain(firsts[0].name);
      expect(stayed.map(({ id }) => id).sort(), says).toEqual(
        standingsOf(watcher.snapshot)
          .snakes.map(({ id }) => id)
          .sort(),
      );

      for (const row of results) {
        if (row.won || (preset === "horde" && !row.left)) expect(row.place, says).toBe(1);
        for (const other of results) {
          expect(Math.sign(other.points - row.points), says).toBe(Math.sign(row.place - other.place));
          if (row.left && !other.left) expect(row.place, says).toBeGreaterThan(other.place);
          if (row.team !== null && other.team !== null)
            expect(Math.sign(row.teamPlace - other.teamPlace), says).toBe(Math.sign(row.place - other.place));
        }
        if (!row.bot) expect(row.award === null, says).toBe(row.left);
        if (row.award?.feat === "comeback")
          expect(
            results.filter(({ score }) => score >= row.score),
            says,
          ).toEqual([row]);
        expect(placeOf(standings, row.id)?.place ?? null, says).toBe(
          standings.teams.length > 0 ? row.teamPlace : row.place,
        );
        expect(watcher.room.standings.find(({ id }) => id === row.id).points, says).toBe(row.points);
      }
      expect(
        standings.snakes.map(({ place }) => place),
        says,
      ).toEqual(results.map(({ place }) => place).sort((a, b) => a - b));
      const { spec, log } = pit.ended.at(-1);
      expect(results, says).toMatchObject(new Playback({ ...spec, log }).results());
    }
  },
);

test("of two losers in Survival, the one who lasted longer is second on the page as in the points", () => {
  const [room, ann, bo, cy] = pit.playing(3, "survival", { ...OPEN_FIELD, roundsToWin: 1 });
  snakeOf(room, cy).score = 50;
  for (const peer of [cy, bo]) {
    snakeOf(room, peer).health = 1;
    pit.ticks(room);
  }
  pit.until(room, "results");
  const told = [ann, bo, cy].map((peer) => [
    describePlace(placeOf(shownTo(peer), peer.id)),
    resultOf(peer).points,
  ]);
  expect(told).toEqual([
    ["1st of 3", 100],
    ["2nd of 3", 55],
    ["3rd of 3", 10],
  ]);
});

test.each([
  [0, "A draw", [1, 1, 3], false],
  [40, "You win", [1, 2, 3], false],
  [200, "You win", [1, 2, 3], true],
])(
  "the leader leaves with 100 points, and another ends with %i: %s",
  (score, heading, places, isComeback) => {
    const [room, ann, bo, leader] = pit.playing(3, "arena", { ...OPEN_FIELD, roundMs: 2000 });
    snakeOf(room, leader).score = 100;
    pit.ticks(room, 2);
    leader.send({ type: "leave" });
    snakeOf(room, ann).score = score;
    pit.until(room, "results");
    expect(describeOutcome(ann.snapshot, ann.id)).toBe(heading);
    expect([ann, bo, leader].map((peer) => resultOf(ann, peer).place)).toEqual(places);
    expect(resultOf(ann).award.feat === "comeback").toBe(isComeback);
    expect(shownTo(ann).snakes.at(-1)).toMatchObject({ id: leader.id, left: true, score: 100, award: null });
  },
);

test.each([false, true])(
  "with evenTeams %s, no computer snake changes sides when two people of one team go",
  (evenTeams) => {
    const [room, ...people] = pit.playing(4, "teams", { evenTeams, bots: 2 });
    const botsOf = () =>
      room.match.game.snakes.filter(({ bot }) => bot).map(({ id, team }) => ({ id, team }));
    const before = botsOf();
    for (const peer of people.filter(({ snake }) => snake.team === 0)) peer.send({ type: "leave" });
    pit.ticks(room, 2);
    if (!evenTeams) expect(botsOf()).toEqual(before);
    for (const bot of botsOf()) expect(before.find(({ id }) => id === bot.id) ?? bot).toEqual(bot);
  },
);

test.each([
  ["survival", "stays away"],
  ["survival", "comes back"],
  ["arena", "stays away"],
  ["arena", "comes back"],
])("in %s, someone who wins a round with no points, leaves and %s keeps that round", (preset, then) => {
  let room = pit.registry.create({
    preset,
    settings: { ...OPEN_FIELD, roundMs: 2000, roundsToWin: 3, maxRounds: 3 },
  });
  const arrive = (name) => pit.join(room, person(name));
  const [ann, bo] = ["Ann", "Bo", "Cy"].map(arrive);
  ann.send({ type: "start" });
  pit.until(room, "playing");
  // The score wins the round, and is then taken away.
  snakeOf(room, bo).score = 10;
  pit.until(room, "countdown");
  expect(bo.snake.wins).toBe(1);
  snakeOf(room, bo).score = 0;
  bo.send({ type: "leave" });
  pit.until(room, "playing");
  room = pit.restart(room);
  const [watcher] = ["Ann", "Cy", ...(then === "comes back" ? ["Bo"] : [])].map(arrive);
  pit.until(room, "results");
  const row = { id: bo.id, wins: 1, left: then === "stays away" };
  expect(resultOf(watcher, bo)).toMatchObject({ ...row, won: !row.left });
  expect(shownTo(watcher).snakes.find(({ id }) => id === bo.id)).toMatchObject(row);
});

test("a leaver keeps their cut-offs, and under older rules only their score", () => {
  const [room, ann] = pit.playing(2, "frenzy");
  const { game, roster } = room.match;
  const snake = Object.assign(snakeOf(room, ann), { score: 30, wins: 1, cutOffs: 2 });
  const leave = (rules) =>
    withLeaver([], snake, roster.badges.get(ann.id), { settings: { ...game.settings, ...faultsOf(rules) } });
  expect(leave(3)).toMatchObject([{ score: 30, wins: 0, cutOffs: 0 }]);
  const back = blankSnake(snake);
  expect(welcomeBack(leave(4), back, game)).toEqual([]);
  expect(back).toMatchObject({ score: 30, wins: 1, cutOffs: 2 });
});

test("feats outlive a checkpoint whose log reaches past its state", () => {
  const [room] = pit.playing(2, "arena", { foodCount: 200 });
  pit.ticks(room, 20);
  const stored = room.checkpoint(null, true);
  pit.ticks(room, 20);
  const resumed = Match.resume(room.match.spec, {
    state: JSON.parse(JSON.stringify(stored.state)),
    log: room.checkpoint(null, true).log,
  });
  const { feats } = room.checkpoint(null, true).state;
  expect(feats).not.toEqual(stored.state.feats);
  expect(resumed.checkpoint(null, true).state.feats).toEqual(feats);
});

test("awards reach someone who reloads on the results", () => {
  const [room, ann] = pit.playing(2, "arena", { roundMs: 2000 });
  pit.until(room, "results");
  ann.drop();
  const back = pit.join(room, { token: ann.token });
  expect(resultOf(back).award).not.toBeNull();
  expect(shownTo(back)).toEqual(shownTo(ann));
});
