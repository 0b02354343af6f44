import { beforeEach, expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { endedMatch } from "../../../server/store/room-write.ts";
import { createPit } from "../../support/pit.ts";

let pit: ReturnType<typeof createPit>;
beforeEach(() => {
  pit = createPit();
});

function stopped(room, host) {
  pit.ticks(room, 3);
  host.send({ type: "stop" });
  return endedMatch(room.code, pit.ended.at(-1), 0);
}
const recordHolders = ({ records }) => records.map(({ name }) => name).sort();

test("a person's seat earns a record, under their secret or else their token", () => {
  const room = pit.registry.create({});
  const [ann, bo] = [{ name: "Ann", secret: "a".repeat(16) }, { name: "Bo" }].map((fields) =>
    pit.join(room, fields),
  );
  pit.join(room, { name: "Script", bot: true });
  pit.until(room, "playing");
  const match = stopped(room, ann);
  expect(match).toMatchObject({ finished: false, company: "together", results: { length: 6 } });
  expect(match.records.map(({ player }) => player)).toEqual([
    hashSecret("a".repeat(16)),
    hashSecret(bo.token),
  ]);
});

test.each([
  [{}, true],
  [{ autoStart: false }, true],
  [{ tickMs: 150 }, true],
  [{ tickMs: 50 }, true],
  [{ tickMs: 110 }, false],
  [{ foodCount: 9 }, false],
  [{ botLevel: "easy" }, false],
])("with the settings %j, ranking is %s", (settings, ranks) => {
  const [room, ann] = pit.playing(1, "arena", settings);
  const match = stopped(room, ann);
  expect([match.company, recordHolders(match)]).toEqual(["alone", ranks ? ["Player 1"] : []]);
});

test("nobody earns a record through a stand-in", () => {
  const [room, ann, bo] = pit.playing(2);
  bo.send({ type: "away", away: true });
  pit.ticks(room, 2);
  bo.send({ type: "away", away: false });
  expect(recordHolders(stopped(room, ann))).toEqual(["Player 1"]);
});

test("a result names each player's identity, whether or not their score can rank", () => {
  const room = pit.registry.create({ settings: { bots: 1, foodCount: 9 } });
  const ann = pit.join(room, { secret: "a".repeat(16) });
  const script = pit.join(room, { secret: "b".repeat(16), bot: true });
  pit.until(room, "playing");
  script.drop();
  stopped(room, ann);
  const [{ spec, finishers }] = pit.ended;
  const finisher = (id) => finishers.find((each) => each.id === id);
  expect(spec.board).toBeNull();
  expect(finisher(ann.id)).toMatchObject({ identity: hashSecret("a".repeat(16)), assisted: false });
  expect(finisher(script.id)).toMatchObject({ identity: hashSecret("b".repeat(16)), assisted: true });
  expect(finisher("b1").identity).toBeNull();
});

test("someone who leaves keeps their score, and the match still counts as played together", () => {
  const [room, ann, bo] = pit.playing(2);
  room.match.game.snakes.find(({ id }) => id === bo.id).score = 500;
  bo.send({ type: "leave" });
  const match = stopped(room, ann);
  expect([match.company, match.results[0], recordHolders(match)]).toMatchObject([
    "together",
    { name: "Player 2", score: 500 },
    ["Player 1", "Player 2"],
  ]);
});

test("a match ends once, and one that never left its countdown is not stored", () => {
  const [room, ann] = pit.playing(1, "arena", { roundMs: 1000 });
  pit.until(room, "results");
  for (const type of ["stop", "start", "stop"]) ann.send({ type });
  expect(pit.ended).toMatchObject([{ finished: true, id: ann.room.lastMatch.id }]);
});
