import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { nestsText } from "../../../client/games/nests/text.ts";
import { Commentary } from "../../../client/room/state/commentary.ts";
import { composeFrame } from "../../../client/terminal/play/frame.ts";
import { MessageLine } from "../../../client/terminal/play/message-line.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { createPit } from "../../support/pit.ts";

const [, { room, snapshot, snake, id }] = createPit().playing(1, "nests");
const home = snapshot.nests[snake.team];
const away = snapshot.nests[1 - snake.team];
const mate = snapshot.snakes.find((each) => each.team === snake.team && each.id !== id);
const rival = snapshot.snakes.find(({ team }) => team !== snake.team);

const withBody = (moved, body) => ({
  ...snapshot,
  snakes: snapshot.snakes.map((each) => (each === moved ? { ...each, body } : each)),
});

test("only the team whose nest a rival lies in is warned, until its tail has left", () => {
  const leaving = withBody(rival, [[0, 0], home.cells[0]]);
  expect([id, rival.id, null].map((you) => nestsText.news(leaving, you))).toEqual([
    "Raid! Catch the thief!",
    null,
    null,
  ]);
  expect(nestsText.news(withBody(mate, [home.cells[0]]), id)).toBeNull();
  expect(nestsText.news(withBody(rival, [home.yard.slice(0, 2)]), id)).toBeNull();
});

test("at one keyboard, a raid's banner names the victim unless both are robbed", () => {
  const bannerFor = (ownIds) => {
    const commentary = new Commentary();
    commentary.observe(snapshot, ownIds, null);
    commentary.observe({ ...withBody(rival, [home.cells[0]]), tick: snapshot.tick + 1 }, ownIds, null);
    return commentary.banner.value?.text.replace(/[\u2068\u2069]/g, "");
  };
  expect(bannerFor([id, mate.id])).toBe("Raid! Catch the thief!");
  expect(bannerFor([rival.id, id])).toBe(`${snake.name} · Raid! Catch the thief!`);
  expect(bannerFor([])).toBeUndefined();
});

test.each([
  ["bank", "bank", id, home],
  ["steal", "steal", id, away],
  ["spill", "spill", id, away],
  ["robbed", "steal", rival.id, home],
  [null, "steal", mate.id, away],
  [null, "bank", mate.id, home],
])("the tune is %s for a %s by %s", (tune, type, by, nest) => {
  const events = [{ type, id: by, cell: nest.cells[0], amount: 2 }];
  expect(nestsText.sound(snapshot, { ...snapshot, events }, [id])).toBe(tune);
});

test("a terminal without colour shows whose each nest is, the hoards, the load and the way home", () => {
  const [x, y] = home.cells[4];
  const own = { ...snake, body: Array(room.settings.startLength + 5).fill([x + 6, y + 2]) };
  const teams = snapshot.teams.map((tally, team) => ({ ...tally, score: team === snake.team ? 12 : 30 }));
  const session = {
    status: "online",
    room,
    snapshot: { ...snapshot, teams, snakes: [own] },
    snake: own,
    terrain: createTerrain({ ...room.settings, width: snapshot.width, height: snapshot.height }),
    ownSnake: () => null,
    playerId: id,
    isPlayer: true,
  };
  const frame = composeFrame({ width: 100, height: 40 }, session, new MessageLine(), 0);
  const rows = frame.rows(false).map(stripVTControlCharacters);
  expect(rows.filter((row) => /~~ +H{6} +~~.*!! +N{6} +!!/.test(row)).length).toBeGreaterThan(0);
  expect(rows.at(-1)).toMatch(/Your nest 12 {2}Sharks 30.*Home 6< 2\^.*Carrying 5/);
});
