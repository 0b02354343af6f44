import { expect, test } from "vitest";
import { createPit } from "../../support/pit.ts";

function party(attended = true) {
  const pit = createPit();
  const room = pit.registry.create({ attended, settings: { autoStart: false, roundMs: 10_000 } });
  const screen = pit.join(room, { role: "spectator", screen: true, hostToken: room.hostToken });
  const [ann, bo] = ["Ann", "Bo"].map((name) => pit.join(room, { name }));
  const refusal = (peer, message) => {
    const before = peer.all("error").length;
    peer.send(message);
    return peer.all("error")[before]?.code ?? null;
  };
  return { pit, room, screen, ann, bo, refusal };
}

const DUEL = { type: "configure", preset: "duel" };

test("a party's first phone picks the game, and the next takes over when it goes", () => {
  const { room, ann, bo, refusal } = party();
  expect(room.describe().pickerId).toBe(ann.id);
  expect([refusal(bo, DUEL), refusal(ann, DUEL), room.describe().preset]).toEqual(["not-host", null, "duel"]);
  ann.drop();
  expect(room.describe().pickerId).toBe(bo.id);
});

test("it has none of the host's other powers, and can end only a match that is over", () => {
  const { pit, room, screen, ann, bo, refusal } = party();
  for (const message of [
    { type: "configure", locked: true },
    { ...DUEL, name: "Mine" },
    { type: "kick", id: bo.id },
  ])
    expect(refusal(ann, message)).toBe("not-host");
  screen.send({ type: "start" });
  pit.until(room, "playing");
  expect(refusal(ann, { type: "stop" })).toBe("not-host");
  pit.until(room, "results");
  expect([refusal(ann, { type: "stop" }), room.phase]).toEqual([null, "lobby"]);
});

test("in a room that a program made, only the host picks", () => {
  const { room, ann, refusal } = party(false);
  expect([room.describe().pickerId, refusal(ann, DUEL)]).toEqual([null, "not-host"]);
});
