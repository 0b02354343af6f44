import { describe, expect, test } from "vitest";
import { CATALOGUE, FINAL } from "../../../../server/features/cup/catalogue.ts";
import { exactSettingsFor, pickOptions, settingsFor } from "../../../../server/features/cup/programme.ts";
import { typicalListMinutes } from "../../../../shared/features/cup/timing.ts";
import { startCup } from "./night.ts";

describe("the programme", () => {
  test.each([1, 2, 6, 32])("has a seat for %i people in every game, and no long round to watch", (people) => {
    const occasion = { people, playMs: 100_000, choices: {} };
    for (const settings of [
      ...CATALOGUE.map((game) => settingsFor(game, occasion)),
      exactSettingsFor(FINAL, occasion),
    ]) {
      expect(settings).toMatchObject({ maxPlayers: 32, growsWithPlayers: true });
      expect(settings.roundMs).toBeLessThanOrEqual(settings.lives === null ? 100_000 : 45_000);
    }
  });

  test.each([2, 6, 30])(
    "offers %i people three games every time, and repeats none in the first six",
    (people) => {
      for (let seed = 0; seed < 20; seed++) {
        const played = [CATALOGUE[0]];
        while (played.length < 18) {
          const options = pickOptions(played, people, played.length === 17, seed + played.length);
          expect(options).toHaveLength(3);
          played.push(options[0]);
        }
        expect(new Set(played.slice(0, 6)).size).toBe(6);
      }
    },
  );
});

test("the next game is the one with the most votes, from players and spectators, who may change their minds", () => {
  const { play, cup, peers, until, pit, room } = startCup(2, { minutes: 10 });
  const watcher = pit.join(room, { role: "spectator" });
  play(1, 2);
  const { options } = cup();
  expect(new Set(options.map(({ preset }) => preset)).size).toBe(3);
  for (const [peer, option] of [
    [peers[0], 0],
    [peers[1], 1],
    [peers[1], 2],
    [watcher, 2],
    [watcher, 3],
  ])
    peer.send({ type: "vote", option });
  expect(cup().options.map(({ voters }) => voters)).toEqual([["p1"], [], ["p2", "p3"]]);
  expect(watcher.last("error").code).toBe("not-allowed");
  until("card");
  expect(cup().current.title).toBe(options[2].title);
});

test("the estimate for a host's list is what its games take", () => {
  const list = ["arena", "frenzy"] as const;
  const { pit, peers, cup } = startCup(2, {
    games: list.map((preset) => ({ preset, settings: { bots: 0 } })),
  });
  while (cup().stage !== "ceremony") {
    for (const peer of peers) peer.send({ type: "turn", direction: "up" });
    pit.clock.advance(5000);
  }
  expect(typicalListMinutes(list)).toBe(Math.round(pit.clock.now() / 60_000));
});
