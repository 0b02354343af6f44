// The server's own wiring of rooms, features and connections, on a manual clock and with no network.

import { wireRooms } from "../../server/app/wire-rooms.ts";
import { Guards } from "../../server/guards/guards.ts";
import { hashSecret, newToken } from "../../server/lib/secrets.ts";
import { draftRoom } from "../../server/rooms/directors.ts";
import { parseRoom } from "../../server/rooms/saved.ts";
import { Connection } from "../../server/socket/connection.ts";
import { Scheduler } from "../../server/workload/scheduler.ts";
import { Workload } from "../../server/workload/workload.ts";
import { solve } from "../../shared/bots/solve.ts";
import { ManualClock } from "./manual-clock.ts";

export const LOOPBACK = { address: "127.0.0.1", isProxy: false };

const noDatabase = async (name) => {
  throw new Error(`This pit was given no answer to ${name}.`);
};

/** Who a secret is on a server that has no players' records. */
export const unrecorded = (secret) => ({ player: hashSecret(secret), device: hashSecret(secret) });

/**
 * `query` stands for the database, and `options` are the server's. Nothing is stored. With `knowsPlayers`, a `join`
 * asks `query` whose its secret is, so the welcome comes later.
 */
export function createPit(
  seed = 1,
  think = (problem, _, answer) => answer(solve(problem)),
  { query = noDatabase, knowsPlayers = false, ...options } = {},
) {
  const clock = new ManualClock();
  const errors = [];
  let seeds = seed * 1000;
  const log = { error: (details) => errors.push(details) };
  const ended = [];
  const cups = [];
  const rooms = wireOn(clock, { log, think, newSeed: () => seeds++, store: { query } }, options);
  const { registry } = rooms.node;
  registry.create = (request) => {
    const hostToken = newToken();
    const saved = draftRoom(rooms.services, rooms.setUp(request), hashSecret(hostToken));
    return Object.assign(open({ room: saved, running: null }), { hostToken });
  };

  function open(stored) {
    const room = registry.open(stored);
    room.events.on("matchEnded", (result) => ended.push(result));
    room.events.on("recorded", ({ feature, data }) => feature === "cup" && cups.push(data));
    return room;
  }

  /** Closes a room, and opens it again from what the database would hold. Its sockets end as in a crash. */
  function restart(room) {
    room.close(1006, "restart");
    const checkpoint = room.checkpoint(null, true);
    const running = checkpoint && {
      state: JSON.parse(JSON.stringify(checkpoint.state)),
      log: checkpoint.log,
    };
    return open({ room: parseRoom(JSON.stringify(room.save())), running });
  }

  const { players, services } = rooms;
  const identify = knowsPlayers ? (secret) => players.identify(secret) : unrecorded;
  return { errors, ended, cups, restart, players, ...visitorsOf(registry, services, identify) };
}

export function wireOn(clock, parts, options) {
  const links = (code, nodeUrl = "") => ({
    url: `/r/${code}`,
    socketUrl: `${nodeUrl}/api/rooms/${code}/socket`,
  });
  const around = {
    clock,
    wallTime: () => clock.now(),
    scheduler: new Scheduler(clock),
    workload: new Workload(clock),
    guards: new Guards(clock),
    links,
    url: null,
  };
  return wireRooms({ ...around, ...parts }, options);
}

/** Ways to visit a registry's rooms. */
export function visitorsOf(registry, { clock, workload }, identify = unrecorded) {
  function connect(room, budget = null) {
    const peer = {
      messages: [],
      closed: null,
      answersPings: true,
      send: (message) => connection.receive(typeof message === "string" ? message : JSON.stringify(message)),
      drop: () => connection.ended(),
      all: (type) => peer.messages.filter((message) => message.type === type),
      last: (type) => peer.messages.findLast((message) => message.type === type),
      get id() {
        return peer.last("welcome").playerId;
      },
      get token() {
        return peer.last("welcome").token;
      },
      get room() {
        return peer.messages.findLast((message) => message.room).room;
      },
      get snapshot() {
        return peer.last("snapshot");
      },
      get snake() {
        return peer.snapshot.snakes.find(({ id }) => id === peer.id);
      },
      wire: {
        bufferedAmount: 0,
        send: (data) =>
          peer.messages.push(typeof data === "string" ? JSON.parse(data) : { type: "frame", bytes: data }),
        ping: () => peer.answersPings && connection.receivePong(),
        close(code) {
          peer.closed = code;
        },
        terminate() {
          peer.closed = "terminated";
          clock.after(0, () => connection.ended());
        },
      },
    };
    const connection = new Connection(peer.wire, clock, () => registry.find(room.code), {
      workload,
      budget,
      identify,
      source: LOOPBACK,
    });
    return peer;
  }

  function join(room, fields = {}, budget = null) {
    const peer = connect(room, budget);
    peer.send({ type: "join", protocol: 1, ...fields });
    return peer;
  }

  function ticks(room, count = 1) {
    const wanted = room.tick + count;
    clock.advanceUntil(() => room.tick >= wanted);
  }

  const until = (room, phase) => clock.advanceUntil(() => room.phase === phase);

  /** A room in its first tick of play, with that many people in it. */
  function playing(people, preset = "arena", settings = {}, fields = {}) {
    const room = registry.create({ preset, settings });
    const peers = Array.from({ length: people }, (_, index) =>
      join(room, { name: `Player ${index + 1}`, ...fields }),
    );
    peers[0].send({ type: "start" });
    until(room, "playing");
    return [room, ...peers];
  }

  return { clock, workload, registry, connect, join, ticks, until, playing };
}

/** What a browser shows when it joins. */
export const person = (name) => ({ name, secret: `the secret of ${name}` });

/** Nothing to run into, so that a test can let time pass. */
export const OPEN_FIELD = { edges: "wrap", bots: 0, foodCount: 0, roundMs: null };
