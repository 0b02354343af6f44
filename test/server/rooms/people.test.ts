import { beforeEach, describe, expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { LIMITS } from "../../../server/limits.ts";
import { Mutes } from "../../../server/rooms/members/mutes.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";

const SHORT = { preset: "arena", settings: { ...OPEN_FIELD, remains: false, roundMs: 2000 } };
const keyOf = (name) => hashSecret(person(name).secret);

let pit = null;
let room = null;
let ann = null;
let bo = null;

beforeEach(() => {
  pit = createPit(1, undefined, { query: async () => [] });
  room = pit.registry.create(SHORT);
  ann = pit.join(room, { ...person("Ann"), hostToken: room.hostToken });
  bo = pit.join(room, person("Bo"));
  return () => expect(pit.errors).toEqual([]);
});

const change = (news) => pit.players.events.emit("changed", news);
const joinPlayers = (from, to) => change({ type: "joined", from: keyOf(from), to: keyOf(to) });
/** The same person at a new address, where they have a new secret. */
const returning = (name) => pit.join(room, { ...person(`new ${name}`), name });
const rows = () => Object.fromEntries(room.describe().standings.map(({ name, matches }) => [name, matches]));
const shown = ({ id }) => room.describe().players.find((player) => player.id === id);

function finish(winner) {
  pit.until(room, "playing");
  room.match.game.snakes.find(({ id }) => id === winner.id).score = 1000;
  pit.until(room, "results");
}

function play(host, winner = host) {
  host.send({ type: "start" });
  finish(winner);
}

describe("two players who are joined", () => {
  test("have one row, and the older one's name and role, while the snake in play goes on", () => {
    play(ann);
    ann.drop();
    const again = returning("Ann");
    play(bo, again);
    expect(shown(again)).toMatchObject({ name: "Ann 2", host: false });
    bo.send({ type: "start" });
    pit.until(room, "playing");
    const snake = room.match.game.snakes.find(({ id }) => id === again.id);

    joinPlayers("new Ann", "Ann");
    pit.ticks(room, 2);
    expect(room.match.game.snakes).toContain(snake);
    expect(room.describe().players.map(({ name, host }) => [name, host])).toEqual([
      ["Bo", false],
      ["Ann", true],
    ]);
    finish(again);
    expect(rows()).toEqual({ Ann: 4, Bo: 3 });
    expect(room.describe().standings[0]).toMatchObject({ id: again.id, wins: 3 });
  });

  test.each(["left", "is away too"])(
    "have the older name on a seat that is away, if the older %s",
    (older) => {
      play(ann);
      if (older === "left") bo.send({ type: "leave" });
      else bo.drop();
      const stranger = returning("Stranger");
      stranger.drop();
      joinPlayers("new Stranger", "Bo");
      expect(pit.join(room, { ...person("Bo"), token: stranger.token }).id).toBe(stranger.id);
      expect(room.players.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
      expect(rows()).toEqual({ Ann: 1, Bo: 1 });
    },
  );

  test("have the older look, even once the older seat has been given up", () => {
    bo.send({ type: "profile", colour: "pink", pattern: "dots" });
    bo.drop();
    const again = returning("Bo");
    pit.clock.advance(LIMITS.emptyRoomMs);
    expect(shown(bo)).toBeUndefined();
    joinPlayers("new Bo", "Bo");
    expect(shown(again)).toMatchObject({ colour: "pink", pattern: "dots" });
  });

  test("have one entry in a running cup, and among the champions", () => {
    ann.send({ type: "cup", games: [SHORT] });
    finish(ann);
    ann.send({ type: "cup", games: [SHORT, SHORT, SHORT] });
    finish(ann);
    ann.send({ type: "leave" });
    const again = returning("Annie");
    finish(again);
    const pointsOf = (name) => room.describe().cup.table.find((row) => row.name === name).points;
    const total = pointsOf("Ann") + pointsOf("Annie");

    joinPlayers("new Annie", "Ann");
    expect(room.describe().cup.table).toMatchObject([
      { id: again.id, name: "Ann", points: total },
      { name: "Bo" },
    ]);
    finish(again);
    expect(room.describe().champions).toMatchObject([again, again].map(({ id }) => ({ id, name: "Ann" })));
  });

  test("are both kept out if one was kicked, unless they made the room", () => {
    ann.send({ type: "kick", id: bo.id });
    const again = returning("Bo");
    joinPlayers("new Bo", "Bo");
    expect(again.closed).toBe(CLOSE_CODES.kicked);

    const cy = pit.join(room, person("Cy"));
    ann.send({ type: "leave" });
    cy.send({ type: "kick", id: returning("Ann").id });
    joinPlayers("new Ann", "Ann");
    expect(room.describe().kicked.map(({ name }) => name)).toEqual(["Bo"]);
    expect(shown(pit.join(room, person("Ann"))).host).toBe(true);
  });
});

describe("a person with two tabs", () => {
  test("has one row, and one entry in a cup, with the better result", () => {
    const second = pit.join(room, person("Bo"));
    ann.send({ type: "cup", games: [SHORT] });
    finish(second);
    expect(room.describe().standings).toMatchObject([{ id: bo.id, matches: 1, wins: 1 }, { name: "Ann" }]);
    expect(room.describe().cup.table.map(({ id }) => id)).toEqual([bo.id, ann.id]);
    bo.send({ type: "leave" });
    expect(room.describe().standings[0].id).toBe(second.id);
  });

  test("is kicked from both, and let back in once", () => {
    const second = pit.join(room, person("Bo"));
    ann.send({ type: "kick", id: second.id });
    expect([bo.closed, second.closed]).toEqual([CLOSE_CODES.kicked, CLOSE_CODES.kicked]);
    expect(ann.room.kicked).toEqual([{ id: bo.id, name: "Bo" }]);
    ann.send({ type: "readmit", id: bo.id });
    expect(pit.join(room, person("Bo")).id).toBe(bo.id);
  });

  test("is host on both if they made the room", () => {
    expect(shown(pit.join(room, person("Ann")))).toMatchObject({ host: true });
  });
});

describe("a mute", () => {
  test("covers every seat of its target, follows them when they are joined, and is there on another device", () => {
    ann.send({ type: "mute", ids: [bo.id, "nobody"], on: true });
    const second = pit.join(room, person("Bo"));
    const again = returning("Bo");
    expect(ann.last("muted").ids).toEqual([bo.id, second.id]);
    joinPlayers("new Bo", "Bo");
    expect(ann.last("muted").ids).toEqual([bo.id, second.id, again.id]);
    expect(bo.all("muted")).toEqual([]);

    room = pit.restart(room);
    const phone = pit.join(room, person("Ann"));
    expect(phone.last("muted").ids).toContain(bo.id);
    phone.send({ type: "mute", ids: [again.id], on: false });
    expect(phone.last("muted").ids).toEqual([]);
  });

  test("is not pushed out by someone who mutes everyone", () => {
    const mutes = new Mutes([["ann", "troll"]]);
    for (let other = 0; other < 2 * LIMITS.mutesPerRoom; other++) mutes.set("troll", `${other}`, true);
    expect(mutes.save()).toHaveLength(LIMITS.mutesPerRoom);
    expect(mutes.of("ann")).toEqual(["troll"]);
  });
});

test("a withdrawn device loses its socket, its seat's token and the host token", () => {
  change({ type: "withdrawn", player: keyOf("Ann"), device: keyOf("Ann") });
  expect(ann.closed).toBe(CLOSE_CODES.kicked);
  const thief = pit.join(room, { token: ann.token, hostToken: room.hostToken });
  expect(thief.id).not.toBe(ann.id);
  expect(shown(thief).host).toBe(false);
});

test("an erased player leaves no name, even from the match and the cup that they were in", () => {
  ann.send({ type: "cup", games: [SHORT] });
  finish(bo);
  ann.send({ type: "cup", games: [SHORT, SHORT] });
  finish(bo);
  pit.until(room, "playing");
  change({ type: "erased", player: keyOf("Bo"), formerKeys: [] });
  finish(ann);
  expect(bo.closed).toBe(CLOSE_CODES.kicked);
  expect(JSON.stringify(room.save())).not.toMatch(new RegExp(`"Bo"|${keyOf("Bo")}`));
});

test("the creator can remove a row, and nobody else", () => {
  play(ann);
  bo.send({ type: "remove-standing", id: ann.id });
  expect(bo.last("error").code).toBe("not-host");
  ann.send({ type: "remove-standing", id: bo.id });
  expect(rows()).toEqual({ Ann: 1 });
  ann.send({ type: "remove-standing", id: bo.id });
  expect(ann.last("error").code).toBe("not-allowed");
});

describe("a stranger who is acting host", () => {
  let stranger = null;

  beforeEach(() => {
    play(ann);
    for (const peer of [ann, bo]) peer.send({ type: "leave" });
    stranger = pit.join(room, person("Cy"));
  });

  test("can start matches, but not clear the standings or make the room public", () => {
    expect(shown(stranger)).toMatchObject({ host: true, acting: true });
    stranger.send({ type: "reset-standings" });
    stranger.send({ type: "remove-standing", id: ann.id });
    stranger.send({ type: "configure", listed: true });
    expect(stranger.all("error").map(({ code }) => code)).toEqual(["not-host", "not-host", "not-host"]);
    play(stranger);
    expect(rows()).toEqual({ Ann: 1, Bo: 1, Cy: 1 });
  });

  test("locks the room only while they are in it", () => {
    stranger.send({ type: "configure", locked: true });
    expect(returning("Bo").last("error").code).toBe("room-locked");
    stranger.send({ type: "leave" });
    expect(returning("Bo").room.locked).toBe(false);
  });

  test("keeps a regular out for the hour, and no longer even if the room is locked", () => {
    stranger.send({ type: "kick", id: pit.join(room, person("Bo")).id });
    expect(pit.join(room, person("Bo")).last("error").code).toBe("kicked");
    pit.join(room, person("Ann")).send({ type: "configure", locked: true });
    pit.clock.advance(LIMITS.kickMs + 1);
    expect(pit.join(room, person("Bo")).id).toBe(bo.id);
  });
});
