// Whole cups on the manual clock, with people who come and go.

import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { createPit, person } from "./pit.ts";

const STEP_MS = 100;
/** On average, something happens to someone this often. */
const MISHAP_EVERY_MS = 20_000;
const RESTART_EVERY_MS = 4 * 60_000;

/** Joins as the page does, and keeps no message after the welcome, so that a long cup fits in memory. */
function arrive(pit, room, fields) {
  const peer = pit.join(room, { stream: "deltas", deltaFormat: DELTA_FORMAT, roomChanges: true, ...fields });
  peer.wire.send = () => {};
  return peer;
}

/**
 * Plays one cup to its ceremony. People steer like `easy` computer snakes, vote at random, and now and then drop
 * out, leave, come back or arrive late. The server restarts too. Nobody touches the host's controls.
 */
export function playCup(seed, people, minutes) {
  const pit = createPit(seed);
  const random = createRandom(seed);
  const oneIn = (odds) => nextBelow(random, odds) === 0;
  let room = pit.registry.create({ preset: "teams", attended: true });
  const late = Math.floor(people / 5);
  const guests = Array.from({ length: people }, (_, index) => {
    const fields = person(`Guest ${index}`);
    return {
      fields,
      peer: index < people - late ? arrive(pit, room, fields) : null,
      backAt: 30_000 + nextBelow(random, 200_000),
    };
  });
  guests[0].peer.send({ type: "cup", minutes });

  function mishap(guest) {
    if (oneIn(2)) guest.peer.drop();
    else guest.peer.send({ type: "leave" });
    Object.assign(guest, { peer: null, backAt: pit.clock.now() + (oneIn(4) ? 90_000 : 4000) });
  }

  function restart() {
    room = pit.restart(room);
    for (const guest of guests.filter(({ peer }) => peer))
      Object.assign(guest, { peer: null, backAt: pit.clock.now() + 1000 });
  }

  const drivers = new WeakMap();
  function steer() {
    const { game } = room.match;
    if (!drivers.has(game)) drivers.set(game, new BotDriver(game, seed));
    const present = guests.flatMap(({ peer }) => peer?.id ?? []);
    drivers.get(game).steer(({ id }) => (present.includes(id) ? LEVEL_STYLES.easy : null));
  }

  let longestWatchMs = 0;
  for (let step = 0; pit.cups.length === 0 && pit.clock.now() < 3 * minutes * 60_000; step++) {
    for (const guest of guests) {
      if (guest.peer || pit.clock.now() < guest.backAt) continue;
      // A room that everyone has left goes to sleep, and is opened again by the next visitor.
      if (!pit.registry.find(room.code)) room = pit.restart(room);
      guest.peer = arrive(pit, room, guest.fields);
    }
    const guest = guests[nextBelow(random, people)];
    if (guest.peer && oneIn(MISHAP_EVERY_MS / STEP_MS)) mishap(guest);
    else if (guest.peer && room.phase === "results" && oneIn(10))
      guest.peer.send({ type: "vote", option: nextBelow(random, 3) });
    if (oneIn(RESTART_EVERY_MS / STEP_MS)) restart();
    // The driver's turns do not come by socket, so without a stray key now and then everyone would count as idle.
    if (step % 100 === 0) for (const { peer } of guests) peer?.send({ type: "turn", direction: "up" });

    const endAt = pit.clock.now() + STEP_MS;
    while (pit.clock.now() < endAt) {
      if (room.phase === "playing") steer();
      pit.clock.advance(STEP_MS / 2);
    }
    const { game, spec } = room.match ?? {};
    if (room.phase === "playing" && !spec.entrants && game.snakes.some(({ lives }) => lives === 0))
      longestWatchMs = Math.max(longestWatchMs, game.elapsedMs);
  }
  return { pit, room, record: pit.cups[0], tookMs: pit.clock.now(), longestWatchMs };
}

/** What is wrong with a cup that has been played, if anything. */
export function faultsOfCup({ pit, room, record, longestWatchMs }) {
  if (!record) return ["it never ended"];
  const { table, games, champion } = record;
  const sumFor = (id) =>
    games
      .flatMap(({ results }) => results)
      .reduce((sum, result) => sum + (result.id === id ? result.points : 0), 0);
  const counted = games.flatMap(({ matchId }) => matchId ?? []);
  const finished = pit.ended.filter((match) => match.finished);
  const checks = {
    "a room failed": pit.errors.length === 0,
    "it has more than one ceremony":
      pit.cups.length === 1 && new Set(room.describe().champions.map(({ cupId }) => cupId)).size === 1,
    "its champion is not at the top": champion === table[0].id && champion === room.describe().cup.champion,
    "its table is not the sum of its games": table.every(({ id, points }) => points === sumFor(id)),
    "its games are not the matches that were played":
      String(counted) === String(finished.map(({ id }) => id)),
    "someone has two rows": new Set(table.map(({ name }) => name)).size === table.length,
    "someone has no award": table.every(({ award }) => award),
    "someone who was out had to watch for too long": longestWatchMs <= 45_200,
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}
