import { expect, test } from "vitest";
import { MAX_QUOTE_LENGTH, MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { bracketOf, championOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { renameInLog } from "../../../../shared/replay/read-file.ts";
import { BROKEN, CAREFUL, due, enterThree, headersOf, hold, open, said, visit } from "./held.ts";

test("pupils replace and withdraw until the start, and only the teacher runs it", async () => {
  const { server, held } = await hold();
  const refusal = async (answer) => (await answer).error?.message;
  await held.enter("Ann", "first try");
  expect(await refusal(held.phase("playing"))).toBe("A tournament needs at least two programs.");
  await held.enter("Bo");
  expect((await held.phase("closed")).seed).toBe(0);
  expect(await refusal(held.enter("Late"))).toContain("no new entries");
  const longest = "\0".repeat(MAX_SOURCE_LENGTH);
  await held.enter("Ann", longest);
  expect((await held.enter("Ann", `${longest} `)).error.message).toContain("source");
  expect((await held.as("Ann", "GET /programs")).programs).toEqual({
    1: { language: "javascript", source: longest },
  });
  await held.add("Absent");
  expect((await server.ask(`GET /api/tournaments/${held.code}/programs`)).programs).toEqual({});
  await held.as("Bo", "DELETE /entries/2");
  await held.phase("open");
  expect((await held.enter("Bo")).entries.map(({ id, name, isYours }) => [id, name, isYours])).toEqual([
    [1, "Ann", false],
    [3, "Absent", false],
    [4, "Bo", true],
  ]);

  const meddling = [
    held.add("Fake", "Bo"),
    held.as("Bo", "DELETE /entries/1"),
    held.as("Bo", "PUT /phase", { phase: "playing" }),
    held.as("Bo", "POST /games", { games: [] }),
    held.as("Bo", "POST /again"),
  ];
  for (const answer of meddling) expect(await refusal(answer)).toContain("Only whoever opened");
  await held.phase("playing");
  for (const answer of [held.enter("Bo"), held.as("Bo", "DELETE /entries/4"), held.phase("open")])
    expect(await refusal(answer)).toContain("already started");
  const listed = async (who) =>
    (await server.ask("GET /api/tournaments", undefined, headersOf(who))).tournaments;
  expect(await listed("Bo")).toMatchObject([{ code: held.code, entries: 3, isTeacher: false }]);
  expect(await listed("Late")).toEqual([]);
  expect((await open(server, { preset: "horde" })).status).toBe(400);
});

test("only a due game's first report counts, and a bad batch changes nothing", async () => {
  const { held } = await hold();
  await enterThree(held);
  const [game, other] = due(await held.phase("playing"));
  expect((await held.as("Ann", `GET /games/${game.id}`)).status).toBe(404);
  const report = await held.play(game);
  const worded = [...renameInLog(Uint8Array.from(report.log), () => "a message")];
  for (const log of [worded, [15]])
    expect((await held.report([said(other), { ...report, log }])).error.code).toBe("bad-replay");

  const wild = [{ kind: "error", message: "\0".repeat(5000), line: -1 }, { kind: "unheard-of" }];
  const early = ["2-3-1", "__proto__", "1-1-0"].map((id) => said({ id }));
  const { outcomes } = await held.report([...early, { ...said(game, "both-failed"), faults: wild }, report]);
  expect(outcomes).toEqual({ [game.id]: "both-failed" });
  expect((await held.as("teacher", `GET /games/${game.id}`)).faults).toEqual([
    { kind: "error", message: "\0".repeat(MAX_QUOTE_LENGTH), line: null },
    { kind: "crashed" },
  ]);
});

test("an entry that is removed after the start keeps its results, and forfeits the rest", async () => {
  const { held } = await hold();
  await enterThree(held);
  const [first, second] = due(await held.phase("playing"));
  await held.report([await held.play(first)]);
  const stale = await held.play(second);
  await held.as("teacher", "DELETE /entries/1");
  expect((await held.report([stale])).outcomes).toEqual({ "1-2-0": "first", "2-1-0": "second-failed" });
  expect(championOf(bracketOf(await held.finish()))).toBe(2);
});

test("holding it again leaves the old table whole, and lets pupils improve", async () => {
  const { server, held } = await hold();
  await enterThree(held);
  const finished = await held.finish(said);
  const [next, same] = await Promise.all([1, 2].map(() => held.as("teacher", "POST /again")));
  expect(same).toEqual(next);
  expect([next.phase, next.outcomes, next.entries]).toEqual(["open", {}, finished.entries]);
  const again = visit(server, next.code);
  expect((await again.enter("Cyrus", CAREFUL)).entries).toHaveLength(3);
  expect((await held.as("Cyrus", "GET /programs")).programs[3].source).toBe(BROKEN);
  expect(await held.as("teacher", "GET ")).toEqual({ ...finished, next: next.code });
  await again.as("teacher", "DELETE ");
  expect((await held.as("Ann", "GET ")).next).toBeNull();
});
