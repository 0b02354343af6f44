import { expect, onTestFinished, test } from "vitest";
import { storedTournaments } from "../../../../server/features/workshop/tournament/queries.ts";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { DAY_MS } from "../../../../server/lib/time.ts";
import { MAX_QUOTE_LENGTH, MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import {
  bracketOf,
  championOf,
  fixturesOf,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { playGame } from "../../../../shared/features/workshop/tournament/play.ts";
import { TOURNAMENT_LIMITS } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { isFriendlyName } from "../../../../shared/friendly-names.ts";
import { snakesIn } from "../../../../shared/replay/cast.ts";
import { Cursor } from "../../../../shared/replay/cursor.ts";
import { renameInLog } from "../../../../shared/replay/read-file.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { runnerOf } from "../../../support/interpreters.ts";
import { createSite, from, PASSWORD, secretOf } from "../../../support/moderated.ts";

const CAREFUL = `function move(game) { // careful
  return ["up", "left", "down", "right"].find((way) => game.free(game.ahead(way))) ?? "up";
}`;
const STRAIGHT = `function move() { return "up"; } // straight`;
const BROKEN = `function move() { throw new Error("a private note"); }`;
const TABLES = ["tournaments", "tournament_entries", "tournament_replays"];

const headersOf = (who) => ({ "snakepit-secret": secretOf(who) });
const due = (tournament) => fixturesOf(tournament).filter(({ outcome }) => !outcome);
const said = ({ id }, outcome = "first") => ({ id, outcome, faults: [null, null], log: null });
const namesIn = ({ entries }) => entries.map(({ name }) => name);

/** What people can do with one tournament on one server. */
function visit(server, code) {
  const as = (who, route, body) =>
    server.ask(route.replace(" ", ` /api/tournaments/${code}`), body, headersOf(who));
  const text = async (path, who) =>
    (await fetch(server.base + path, { headers: who && headersOf(who) })).text();
  const report = (games) => as("teacher", "POST /games", { games });

  async function play(game) {
    const { programs } = await as("teacher", "GET /programs");
    const side = async (id, seat) =>
      programs[id] && { ...programs[id], runner: await runnerOf("javascript", seat) };
    return (await playGame("duel", game, await Promise.all(game.sides.map(side)))).report;
  }

  async function finish(reportOf = play) {
    let tournament = await as("teacher", "PUT /phase", { phase: "playing" });
    while (tournament.phase === "playing") {
      const games = [];
      for (const game of due(tournament).slice(0, TOURNAMENT_LIMITS.gamesPerBatch))
        games.push(await reportOf(game));
      tournament = await report(games);
    }
    expect(tournament.phase).toBe("finished");
    return tournament;
  }

  return {
    code,
    as,
    report,
    play,
    finish,
    enter: (who, source = STRAIGHT, name = who) =>
      as(who, "PUT /entry", { name, language: "javascript", source }),
    add: (name, who = "teacher") =>
      as(who, "POST /entries", { name, language: "javascript", source: STRAIGHT }),
    phase: (phase) => as("teacher", "PUT /phase", { phase }),
    csv: (who) => text(`/api/tournaments/${code}/table.csv`, who),
    page: () => text(`/tournament/${code}`),
  };
}

const open = (server, terms = {}, who = "teacher") =>
  server.ask("POST /api/tournaments", { name: "Year 9", preset: "duel", ...terms }, headersOf(who));

async function hold(location, terms = { isClassroom: false }) {
  const site = await createSite(location);
  const server = await site.serve();
  const held = visit(server, (await open(server, terms)).code);
  const rows = () =>
    Promise.all(TABLES.map((table) => site.database.db.selectFrom(table).selectAll().execute()));
  const me = (who, route, body) => server.ask(route.replace(" ", " /api/me"), body, headersOf(who));
  const link = async (who, to) => me(who, "POST /link", { code: (await me(to, "POST /link-code")).code });
  return { site, server, held, rows, me, link };
}

async function enterThree(held) {
  await held.enter("Ann", CAREFUL);
  await held.enter("Bo", STRAIGHT);
  return held.enter("Cyrus", BROKEN);
}

onBothDatabases((newLocation) => {
  test("real programs play to a champion, and code and faults reach only their author and the teacher", async () => {
    const { site, held, rows } = await hold(await newLocation());
    await enterThree(held);
    const finished = await held.finish();
    expect(championOf(bracketOf(finished))).toBe(1);

    // Another node, or the same after a restart.
    const later = visit(await site.serve(), held.code.toLowerCase());
    expect((await later.csv()).split("\r\n").slice(1, 4)).toEqual([
      expect.stringMatching(/^1,"Ann","javascript",\d+,4,.*"Champion"$/),
      expect.stringMatching(/^2,"Bo",.*"Final"$/),
      '3,"Cyrus","javascript",0,4,0,0,4,4,"Semi-final"',
    ]);
    expect(await later.page()).toContain("Ann won · Year 9");

    const { replay } = await later.as("Bo", "GET /games/2-1-0");
    const log = Uint8Array.from(replay.log);
    expect(snakesIn(log).map(({ name }) => name)).toEqual(["Bo", "Ann"]);
    const cursor = new Cursor({ ...replay, log });
    while (!cursor.atEnd) cursor.advance();
    expect(cursor.game.outcome.winners).toEqual(["b"]);

    const secretsSeenBy = async (who) => {
      const answers = await Promise.all(
        ["", "/programs", "/games/1-3-0"].map((path) => later.as(who, `GET ${path}`)),
      );
      const [shown, programs, game] = answers.map((answer) => JSON.stringify(answer));
      const code = ["careful", "straight", "private"].filter((word) => (shown + programs).includes(word));
      return [code, game.includes("a private note")];
    };
    expect(await secretsSeenBy("teacher")).toEqual([["careful", "straight", "private"], true]);
    expect(await secretsSeenBy("Cyrus")).toEqual([["private"], true]);
    expect(await secretsSeenBy("Ann")).toEqual([["careful"], false]);
    expect(await secretsSeenBy("stranger")).toEqual([[], false]);

    const [[{ size, payer }], , replays] = await rows();
    expect(size).toBeGreaterThan(replays.reduce((sum, { bytes }) => sum + bytes.byteLength, 0));
    expect(payer).toBeTruthy();
    expect((await held.as("Ann", "DELETE ")).error.code).toBe("not-allowed");
    await held.as("teacher", "DELETE ");
    expect(await rows()).toEqual([[], [], []]);
  });

  test("a class enters at once on two nodes, and two tabs that disagree leave one whole tournament", async () => {
    const { site, held } = await hold(await newLocation());
    const tabs = [held, visit(await site.serve(), held.code)];
    const answers = await Promise.all(
      Array.from({ length: 34 }, (_, n) => tabs[n % 2].enter(`${n}`, "", "Sam")),
    );
    expect(answers.flatMap(({ error }) => error?.message ?? [])).toEqual(
      Array(2).fill("This tournament is full: it takes 32 programs."),
    );
    const starts = await Promise.all(tabs.map((tab) => tab.phase("playing")));
    expect(starts[0]).toEqual(starts[1]);
    expect(new Set(namesIn(starts[0])).size).toBe(32);

    const ends = await Promise.all(
      tabs.map((tab, n) => tab.finish((game) => said(game, n ? "first" : "second"))),
    );
    expect(ends[0]).toEqual(ends[1]);
    expect(Object.keys(ends[0].outcomes).sort()).toEqual(
      fixturesOf(ends[0])
        .map(({ id }) => id)
        .sort(),
    );
  });

  test("entries follow players who are joined, renamed or erased", async () => {
    const { site, held, rows, me, link } = await hold(await newLocation());
    await held.enter("Ann's phone", "old");
    site.clock.advance(10);
    await enterThree(held);
    await held.enter("Dee");
    await held.enter("Gone");
    await me("Gone", "DELETE ");
    await link("Ann", "Ann's phone");
    await link("teacher", "projector");
    expect(namesIn(await held.as("projector", "GET "))).toEqual(["Ann", "Bo", "Cyrus", "Dee"]);
    expect((await held.as("projector", "PUT /phase", { phase: "playing" })).phase).toBe("playing");
    await link("Bo", "Dee");
    const finished = await held.finish();
    expect(Object.keys((await held.as("Bo", "GET /programs")).programs)).toHaveLength(2);
    const again = await held.as("teacher", "POST /again");
    expect(again.entries).toHaveLength(3);

    const { kept } = await me("Cyrus", "GET /data");
    expect(kept.tournaments.map(({ entries }) => entries[0].source)).toEqual([BROKEN, BROKEN]);
    expect(JSON.stringify(kept)).not.toMatch(/Ann|careful|Year 9/);

    await site.query("removeName", "Ann");
    await me("Cyrus", "DELETE ");
    expect(JSON.stringify((await rows()).slice(0, 2))).not.toMatch(/"Ann\\"|Cyrus|private/);
    const after = await held.as("Bo", "GET ");
    expect([namesIn(after), after.outcomes]).toEqual([
      ["Removed", "Bo", "Removed", "Dee"],
      finished.outcomes,
    ]);
    const { replay } = await held.as("Bo", "GET /games/2-4-0");
    expect(snakesIn(Uint8Array.from(replay.log)).map(({ name }) => name)).toEqual(["Removed", "Removed"]);

    await me("projector", "DELETE ");
    expect(await rows()).toEqual([[], [], []]);
  });

  test("a tournament stays for as long as people come back to it", async () => {
    const { site, server, held, rows } = await hold(await newLocation());
    const forgotten = visit(server, (await open(server)).code);
    await enterThree(forgotten);
    await forgotten.finish();
    await site.database.write((trx) =>
      trx
        .updateTable("tournaments")
        .set({ used_at: Date.now() - 9 * DAY_MS })
        .execute(),
    );
    await held.as("Ann", "GET ");
    await forgotten.page();
    await storedTournaments.prune(site.database, Date.now(), Date.now() - 5 * DAY_MS);
    expect(await rows()).toEqual([[expect.objectContaining({ code: held.code })], [], []]);
  });

  test("beyond the bound on all, the address that holds most loses its stalest, with entries and replays", async () => {
    const { site, server, held, rows } = await hold(await newLocation());
    const asFlood = { ...headersOf("teacher"), ...from("192.0.2.9") };
    const openMore = async () =>
      visit(server, (await server.ask("POST /api/tournaments", { name: "", preset: "duel" }, asFlood)).code);
    const [stale, fresh] = [await openMore(), await openMore()];
    for (const each of [held, stale, fresh]) {
      site.clock.advance(10);
      await enterThree(each);
      await each.report([await each.play(due(await each.phase("playing"))[0])]);
    }
    const { bytes } = TOURNAMENT_LIMITS;
    onTestFinished(() => void Object.assign(TOURNAMENT_LIMITS, { bytes }));
    TOURNAMENT_LIMITS.bytes = (await rows())[0].reduce((sum, { size }) => sum + size, 0) - 1;
    await storedTournaments.prune(site.database, Date.now(), 0);
    expect((await rows()).map((table) => new Set(table.map(({ code }) => code)))).toEqual(
      Array(3).fill(new Set([held.code, fresh.code])),
    );
  });
});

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

/** All the text that someone can get of a finished tournament. */
async function allSeenBy(held, who) {
  const { replay } = await held.as(who, "GET /games/1-2-0");
  const shown = [
    await held.as(who, "GET "),
    await held.as(who, "GET /programs"),
    snakesIn(Uint8Array.from(replay.log)),
  ];
  return JSON.stringify(shown) + (await held.csv(who)) + (await held.page());
}

test("by default names are generated, and only the teacher is told who is who", async () => {
  const { held } = await hold(undefined, {});
  const before = await held.enter("1", STRAIGHT, "Typed");
  expect(namesIn(await held.enter("1", STRAIGHT, "=Typed()"))).toEqual(namesIn(before));
  await held.add("Typed too");
  const finished = await held.finish();
  expect(namesIn(finished).filter(isFriendlyName)).toHaveLength(2);
  expect(finished.entries.map(({ label }) => label)).toEqual(["=Typed()", "Typed too"]);
  expect(await held.csv("teacher")).toContain(`"'=Typed()"`);
  expect(await allSeenBy(held, "pupil")).not.toContain("Typed");
});

test("a classroom's server leaves tournaments to its owner, and uses the names that it deals", async () => {
  const { site, held: earlier, rows } = await hold();
  await earlier.enter("1", CAREFUL, "Typed");
  await earlier.add("Typed too");
  await earlier.finish();
  const server = await site.serve({ classroom: true });
  const old = visit(server, earlier.code);
  expect(await allSeenBy(old, "teacher")).not.toMatch(/Typed|Year 9|careful/);
  for (const { error } of [await open(server), await old.as("teacher", "POST /again")])
    expect(error.message).toContain("only whoever runs the server");
  await old.as("teacher", "DELETE ");

  const terms = { name: "Year 9", preset: "duel", isClassroom: false };
  const asOwner = { ...headersOf("teacher"), authorization: `Bearer ${PASSWORD}` };
  const held = visit(server, (await server.ask("POST /api/admin/tournaments", terms, asOwner)).code);
  const entered = await held.enter("Ann", CAREFUL, "Typed");
  const { room } = (await server.join(await server.create(), "Ann")).answer;
  expect([entered.name, namesIn(entered)]).toEqual(["Year 9", [room.players[0].name]]);
  expect(JSON.stringify(await rows())).not.toContain("Typed");
  await held.add("Absent");
  await held.finish();
  await server.admin(`PUT /pupils/${encodeURIComponent(entered.entries[0].name)}`, { label: "=Ann Lee" });
  expect(await allSeenBy(held, "Ann")).not.toMatch(/Absent|Ann Lee/);
  expect(await allSeenBy(held, "teacher")).toMatch(/Absent.*careful/);

  // The labels need the owner's key, which can be replaced while a teacher's secret lives on.
  const ownersCsv = async (headers) =>
    (await fetch(`${server.base}/api/admin/tournaments/${held.code}/table.csv`, { headers })).text();
  expect((await ownersCsv(asOwner)).split("\r\n").slice(0, 3)).toEqual([
    expect.stringContaining('"Place","Name","Label","Language"'),
    expect.stringContaining(`"${entered.entries[0].name}","'=Ann Lee","javascript"`),
    expect.stringContaining('"Absent","javascript"'),
  ]);
  expect((await held.csv("teacher")) + (await ownersCsv(headersOf("teacher")))).not.toContain("Ann Lee");
});

test("a barred name is hidden, and a banned player can only withdraw", async () => {
  const { server, held } = await hold();
  await enterThree(held);
  const room = await server.create();
  const bo = await server.join(room, "Bo", { address: "192.0.2.2" });
  await server.admin(`POST /rooms/${room.code}/people/${bo.id}/ban`, { minutes: 5 });
  await server.admin("POST /names", { name: "Ann", verdict: "barred" });
  expect((await held.enter("Bo")).error.code).toBe("banned");
  expect((await open(server, {}, "Bo")).error.code).toBe("banned");
  expect(namesIn(await held.as("Bo", "DELETE /entries/2"))).toEqual(["(name hidden)", "Cyrus"]);
});

test("opening takes the server's password, and no route is a way to guess codes", async () => {
  const site = await createSite();
  const server = await site.serve({ roomPassword: "chalk" });
  expect((await open(server)).error.code).toBe("wrong-password");
  const { code } = await open(server, { password: "chalk" });
  const ask = (route, address) => server.ask(route, undefined, { ...headersOf("Ann"), ...from(address) });
  const routes = ["GET ", "GET /programs", "GET /table.csv", "GET /games/1-2-0", "DELETE ", "POST /again"];
  const guess = (route, guessed) => ask(route.replace(" ", ` /api/tournaments/${guessed}`), "192.0.2.7");
  for (let n = 0; n < EDGE_LIMITS.rates.wrongCodes.burst; n++)
    await guess(routes[n % routes.length], 100_000 + n);
  for (const route of routes) expect((await guess(route, code)).status).toBe(429);
  expect((await ask(`GET /api/tournaments/${code}`, "192.0.2.8")).code).toBe(code);
});

test("a teacher keeps only so many", async () => {
  const server = await (await createSite()).serve({ limitPerAddress: 0 });
  for (let n = 0; n < TOURNAMENT_LIMITS.perTeacher; n++) await open(server);
  expect((await open(server)).error.message).toBe("You can keep 100 tournaments. Delete one first.");
});
