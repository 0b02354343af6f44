import { expect, test } from "vitest";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";

const SHORT_CUP = { type: "cup", games: [{ preset: "arena", settings: { ...OPEN_FIELD, roundMs: 10_000 } }] };

/** A database that has every day's medals. */
const query = async () => ({ bronze: 1, silver: 2, gold: 3 });

function enter(request, options = {}) {
  const pit = createPit(1, undefined, { query, ...options });
  const room = pit.registry.create(request);
  return { pit, room, ann: pit.join(room, person("Ann")) };
}

test.each([
  ["a preset with its own settings", {}, true, 3],
  ["a preset with other settings", { settings: { foodCount: 9 } }, false, 0],
  ["the daily challenge", { daily: true }, true, 3],
  ["a stage", { stage: "fruit" }, false, 0],
])("the room says whether %s ranks, and plays it on those terms", (_, request, ranked, pausesAllowed) => {
  const { room, ann } = enter(request);
  expect(ann.room).toMatchObject({ ranked, pausesAllowed, cup: null, champions: [] });
  expect(room.match.spec).toMatchObject({ ranked, pausesAllowed });
});

test.each([{ daily: true }, { stage: "fruit" }])(
  "an attempt at %j ends when its player leaves, and a friend who waits gets a new one",
  (request) => {
    const { pit, room, ann } = enter(request);
    const bo = pit.join(room, person("Bo"));
    ann.send({ type: "turn", direction: "up" });
    pit.until(room, "playing");
    pit.ticks(room, 2);
    const { id } = room.match;
    ann.send({ type: "leave" });
    expect(pit.ended.map((result) => result.id)).toEqual([id]);
    expect(room.match.game.snakes.filter(({ bot }) => !bot)).toMatchObject([{ id: bo.id, score: 0 }]);
  },
);

test("nothing ranks while a cup has the room, even after a restart, and free play ranks again afterwards", () => {
  const { pit, room, ann } = enter({});
  ann.send({ type: "cup", games: [{ preset: "arena" }] });
  expect(ann.room.ranked).toBe(false);
  const reopened = pit.restart(room);
  const back = pit.join(reopened, { token: ann.token });
  expect(back.room).toMatchObject({ ranked: false, cup: { stage: "card" } });
  back.send({ type: "stop" });
  expect(reopened.describe()).toMatchObject({ ranked: true, cup: null });
});

test.each([{ daily: true }, { stage: "fruit" }])(
  "a room made with %j keeps its game and its one seat",
  (request) => {
    const { pit, room, ann } = enter(request);
    const { settings } = ann.room;
    for (const command of [SHORT_CUP, { type: "configure", preset: "duel" }]) ann.send(command);
    expect(ann.all("error").map(({ message }) => message)).toEqual(
      Array(2).fill("This room plays one challenge. Create a room for other games."),
    );
    expect(room.describe()).toMatchObject({ settings, cup: null });
    expect(pit.join(room, person("Bo")).last("welcome").role).toBe("spectator");
  },
);

test("a first game stays one through a restart and a new name, until its game changes", () => {
  const { pit, room, ann } = enter({ firstGame: true, settings: { autoStart: false } });
  ann.send({ type: "configure", name: "Mine" });
  const back = pit.join(pit.restart(room), { token: ann.token });
  expect(back.room).toMatchObject({ name: "Mine", firstGame: true });
  back.send({ type: "configure", preset: "frenzy" });
  expect(back.room.firstGame).toBe(false);
});

test("a command that a guard refuses changes nothing", () => {
  const { room, ann } = enter({}, { classroom: true });
  const [before] = room.describe().players;
  ann.send({ type: "profile", name: "Typed", pattern: before.pattern === "plain" ? "stripes" : "plain" });
  expect(ann.last("error").message).toBe("On this server, everyone has a generated name.");
  expect(room.describe().players).toEqual([before]);
});
