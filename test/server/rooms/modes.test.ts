import { expect, onTestFinished, test } from "vitest";
import { ALL_MODES } from "../../../shared/games/index.ts";
import { createPit } from "../../support/pit.ts";

const lineUpOf = ({ snapshot }) =>
  [0, 1].map((team) =>
    snapshot.snakes.filter((snake) => snake.team === team).map(({ bot }) => (bot ? "bot" : "person")),
  );

test("teams are evened out with computer snakes as people come and go", () => {
  const { playing, join, ticks } = createPit();
  const [room, ann, bo] = playing(2, "teams", { bots: 0 });
  expect(lineUpOf(ann)).toEqual([["person"], ["person"]]);
  join(room);
  ticks(room);
  expect(lineUpOf(ann)).toEqual([
    ["person", "person"],
    ["bot", "person"],
  ]);
  bo.send({ type: "leave" });
  ticks(room);
  expect(lineUpOf(ann)).toEqual([
    ["person", "person"],
    ["bot", "bot"],
  ]);
});

test("friends may pick the same team in the lobby, while it has seats", () => {
  const { registry, join } = createPit();
  const room = registry.create({ preset: "teams", settings: { maxPlayers: 4, bots: 0 } });
  const [ann, bo] = [join(room), join(room)];
  bo.send({ type: "profile", team: 0 });
  const cy = join(room);
  cy.send({ type: "profile", team: 0 });
  ann.send({ type: "start" });
  expect([cy.last("error").code, lineUpOf(ann)]).toEqual([
    "not-allowed",
    [
      ["person", "person"],
      ["bot", "person"],
    ],
  ]);
});

test("rounds follow one another after a countdown of at most 3 s, and a late arrival plays from the next", () => {
  const { playing, join, until, ticks } = createPit();
  const [room, ann] = playing(1, "blockade", { maxPlayers: 4, botLevel: "easy" });
  const bo = join(room);
  ticks(room);
  expect(bo.snake).toBeUndefined();
  until(room, "countdown");
  const { outcome, tick } = ann.snapshot;
  expect(until(room, "playing")).toBeLessThanOrEqual(3000);
  expect(outcome).toMatchObject({ reason: "last-alive", matchWinners: null });
  expect(bo.snapshot).toMatchObject({ round: 2, outcome: null, snakes: { length: 4 } });
  expect([bo.snake.alive, bo.snapshot.tick > tick]).toEqual([true, true]);
});

test("a duellist who leaves mid-round gives up the match", () => {
  const { playing, ticks } = createPit();
  const [room, ann, bo] = playing(2, "duel");
  bo.send({ type: "leave" });
  ticks(room);
  expect(ann.snapshot).toMatchObject({ phase: "results", outcome: { matchWinners: [ann.id] } });
});

test("the switches of two games with rules of their own are refused together", () => {
  ALL_MODES.push({ setting: "showLevel" });
  onTestFinished(() => ALL_MODES.pop());
  const { registry, join } = createPit();
  const host = join(registry.create({ preset: "horde", settings: { autoStart: false } }));
  host.send({ type: "configure", settings: { showLevel: true } });
  expect(host.last("error")).toMatchObject({
    code: "bad-settings",
    message: expect.stringMatching(/more than one game.*\(waves, showLevel\)/),
  });
});
