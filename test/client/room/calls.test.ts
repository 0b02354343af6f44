import { expect, test } from "vitest";
import { Calls } from "../../../client/room/state/calls.ts";

const [ann, bo] = ["Ann", "Bo"].map((name) => ({ id: name, name }));
const LOBBY = { phase: "lobby", startsInMs: null, players: [ann], spectators: [] };

/** What the tab says after each change of the room. A star marks a chime. */
function follow(first, ...changes) {
  let room = { ...LOBBY, ...first };
  const calls = new Calls(room, false);
  return changes.map((change) => {
    room = { ...room, ...change };
    const { text, chimes } = calls.observe(room, !!change.isDue);
    return (text ?? "").replace(/[\u2068\u2069]/g, "") + (chimes ? "*" : "");
  });
}

test("a friend's arrival calls once, for as long as they stay, and a program's or a screen's does not", () => {
  const others = { players: [ann, { id: "b", bot: true }], spectators: [{ id: "s", screen: true }] };
  expect(follow({}, others, { players: [ann, bo] }, {}, { players: [ann] })).toEqual([
    "",
    "Bo is here*",
    "Bo is here",
    "",
  ]);
});

test("a start calls when it is set and when it comes, but not for each round", () => {
  const phases = ["playing", "countdown", "results"].map((phase) => ({ phase }));
  expect(
    follow(
      {},
      { startsInMs: 5000 },
      { startsInMs: 4000 },
      { startsInMs: null, phase: "countdown" },
      ...phases,
    ),
  ).toEqual([
    "Starting soon*",
    "Starting soon",
    "The match is on!*",
    "The match is on!",
    "The match is on!",
    "",
  ]);
});

test("a cup's next game calls, and a start that is called off stops calling", () => {
  expect(follow({}, { isDue: true }, { isDue: false })).toEqual(["Starting soon*", ""]);
});

test("a match that the player left calls only if it goes on after a pause", () => {
  const changes = [{ players: [ann, bo] }, { phase: "paused" }, { phase: "countdown" }];
  expect(follow({ phase: "playing" }, ...changes)).toEqual(["", "", "The match is on!*"]);
});

test("a tab that is left in a busy room stops chiming", () => {
  const matches = Array(6).fill([{ phase: "countdown" }, { phase: "results" }]);
  expect(follow({}, ...matches.flat()).filter((text) => text.endsWith("*"))).toHaveLength(3);
});
