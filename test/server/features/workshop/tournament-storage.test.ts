import { expect, onTestFinished, test } from "vitest";
import { storedTournaments } from "../../../../server/features/workshop/tournament/queries.ts";
import { DAY_MS } from "../../../../server/lib/time.ts";
import {
  bracketOf,
  championOf,
  fixturesOf,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { TOURNAMENT_LIMITS } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { snakesIn } from "../../../../shared/replay/cast.ts";
import { Cursor } from "../../../../shared/replay/cursor.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { from } from "../../../support/moderated.ts";
import { BROKEN, due, enterThree, headersOf, hold, namesIn, open, said, visit } from "./held.ts";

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
