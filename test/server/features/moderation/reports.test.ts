import { expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../../server/features/moderation/options.ts";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { Playback } from "../../../../shared/replay/playback.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo } from "../../../support/moderated.ts";
import { DAY } from "../../../support/records.ts";

function report(from, about, reason = undefined) {
  from.send({ type: "report", id: about.id, reason });
  return from.next("reported");
}

async function say(client, text) {
  client.send({ type: "chat", text });
  await client.next("chat", (line) => line.text === text);
}

test("a report points at its moment in the replay", async () => {
  const { site, server, admin, room, ann, bo } = await annAndBo();
  const { match } = await server.play(room, ann);
  const { elapsedMs } = match.game;
  await report(ann, bo);
  await site.until(() => match.game.elapsedMs > elapsedMs + 300);
  ann.send({ type: "stop" });
  await ann.next("room", ({ room }) => room.lastMatch);

  const [{ replay }] = (await admin("GET /reports")).reports;
  const file = await fetch(`${server.base}/api/matches/${replay.matchId}/replay`);
  const playback = new Playback(readReplay(new Uint8Array(await file.arrayBuffer())));
  playback.survey();
  expect(playback.snapshotAt(replay.tick).elapsedMs).toBe(elapsedMs);
});

test("a report carries only the latest lines of chat", async () => {
  const { site, admin, ann, bo } = await annAndBo();
  const lines = Array.from(
    { length: MODERATION_LIMITS.reportedChatLines + 2 },
    (_, index) => `Line ${index}`,
  );
  for (const line of lines) {
    site.clock.suspend(1000);
    await say(bo, line);
  }
  await report(ann, bo);
  expect((await admin("GET /reports")).reports[0].chat.map(({ text }) => text)).toEqual(lines.slice(2));
});

test("a report about oneself or a stranger is refused", async () => {
  const { admin, ann } = await annAndBo();
  for (const id of [ann.id, "p99"]) {
    ann.send({ type: "report", id });
    expect((await ann.next("error")).code).toBe("not-allowed");
  }
  expect((await admin("GET /reports")).reports).toEqual([]);
});

test("reports have a rate for each address", async () => {
  const { admin, ann, bo } = await annAndBo();
  const { burst } = EDGE_LIMITS.rates.reports;
  for (let count = 0; count < burst; count++) await report(ann, bo);
  ann.send({ type: "report", id: bo.id });
  expect((await ann.next("error")).code).toBe("too-fast");
  await report(bo, ann);
  expect((await admin("GET /reports")).reports).toHaveLength(burst + 1);
});

test("a server with no admin password takes reports, and tells its owner of the newest", async () => {
  const { site, server, ann, bo } = await annAndBo(undefined, { adminPassword: undefined });
  const owner = server.adminWith(await site.ownerKey());
  expect(ann.answer.room.reports).toBe(true);
  expect((await owner("GET /reports/newest")).at).toBeNull();
  ann.send({ type: "report", id: bo.id });
  await ann.next("reported");
  expect((await owner("GET /reports/newest")).at).toBe((await owner("GET /reports")).reports[0].at);
});

onBothDatabases((newLocation) => {
  test("someone who has left is reported with the chat, and is banned from the report after a restart", async () => {
    const { site, server, room, ann, bo } = await annAndBo(await newLocation());
    expect(ann.answer.room.reports).toBe(true);
    await say(bo, "Something nasty");
    bo.send({ type: "leave" });
    await bo.closed;
    expect(await report(ann, bo, " Rude\0 ")).toEqual({ type: "reported", id: bo.id });

    await server.stop();
    const { admin, knock } = await site.serve();
    const { reports } = await admin("GET /reports");
    expect(reports).toEqual([
      {
        id: expect.any(String),
        at: Date.now(),
        room: { code: room.code, name: "The den" },
        from: { name: "Ann" },
        about: { id: bo.id, name: "Bo" },
        reason: "Rude",
        chat: [{ id: bo.id, name: "Bo", text: "Something nasty" }],
        replay: null,
      },
    ]);
    await admin(`POST /reports/${reports[0].id}/ban`, { minutes: 5, wholeAddress: true });
    expect((await knock(room, "Bo")).answer.code).toBe("banned");
    expect((await knock(room, "Cy", { address: "192.0.2.2" })).answer.code).toBe("banned");
    await admin(`DELETE /reports/${reports[0].id}`);
    expect((await admin("GET /reports")).reports).toEqual([]);
  });

  test("a report is kept for 14 days", async () => {
    const { site, admin, ann, bo } = await annAndBo(await newLocation());
    const storedAfterPruning = async () => {
      await site.query("prune", DEFAULT_RETENTION, Date.now());
      return site.database.db.selectFrom("reports").selectAll().execute();
    };
    await report(ann, bo);
    site.clock.suspend(14 * DAY - 1);
    expect(await storedAfterPruning()).toHaveLength(1);
    expect((await admin("GET /reports")).reports).toHaveLength(1);
    site.clock.suspend(1);
    expect((await admin("GET /reports")).reports).toEqual([]);
    expect(await storedAfterPruning()).toEqual([]);
  });

  test("when there are too many reports, the oldest goes", async () => {
    const { site, admin, ann, bo } = await annAndBo(await newLocation());
    const rows = Array.from({ length: MODERATION_LIMITS.reports }, (_, age) => {
      const [key, cy] = [{ id: `r${age}`, at: Date.now() - 1 - age }, { name: "Cy" }];
      const stored = { ...key, room: cy, from: cy, about: cy, reason: "", chat: [] };
      return { ...key, player: "", address: "", report: JSON.stringify(stored) };
    });
    await site.database.db.insertInto("reports").values(rows).execute();
    await report(ann, bo);
    const { reports } = await admin("GET /reports");
    expect(reports).toHaveLength(MODERATION_LIMITS.reports);
    expect(reports[0].about.name).toBe("Bo");
    expect(reports.at(-1).id).toBe(`r${MODERATION_LIMITS.reports - 2}`);
  });
});
