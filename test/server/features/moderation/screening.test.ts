// Everything that a visitor can read of a room, searched for what was typed in it.

import { expect, test, vi } from "vitest";
import { NamePolicy } from "../../../../server/features/moderation/name-policy.ts";
import { isPupilName } from "../../../../server/features/moderation/pupil-names.ts";
import { newRoom } from "../../../../server/rooms/saved.ts";
import { DEFAULT_SETUP } from "../../../../server/rooms/setup.ts";
import { addPrefix } from "../../../../shared/replay/file-format.ts";
import { Playback } from "../../../../shared/replay/playback.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { createSite, secretOf } from "../../../support/moderated.ts";
import { spoil } from "../../../support/notices.ts";
import { OPEN_FIELD } from "../../../support/pit.ts";
import { CODE, endedMatch, roomWrite } from "../../../support/records.ts";

const SHORT = { preset: "arena", settings: { ...OPEN_FIELD, foodCount: 300, roundMs: 3000 } };
const TYPED = /shit/i;

/** A room with a champion, standings, someone removed and a running match, all under rude names. */
async function playEvening(site, server, listed) {
  const room = await server.create({ name: "Shit pit", listed });
  const host = await server.join(room, "Shithead", { hostToken: room.hostToken });
  await server.join(room, "Bullshit");
  const removed = await server.join(room, "Dipshit");
  host.send({ type: "kick", id: removed.id });
  host.send({ type: "cup", games: [SHORT] });
  await host.next("room", ({ room }) => room.cup);
  const live = server.registry.find(room.code);
  await site.until(() => live.describe().champions.length > 0 && live.describe().lastMatch.saved);
  const { cup, lastMatch } = live.describe();
  host.send({ type: "start" });
  await vi.waitFor(() => expect(live.inMatch).toBe(true));
  await site.until(() => live.phase === "playing");
  return { room, host, cupId: cup.id, matchId: lastMatch.id };
}

/** Returns where a typed word shows. */
async function placesWithTyped(server, { room, cupId, matchId }) {
  const { code } = room;
  const paths = {
    link: `/r/${code}`,
    preview: `/api/rooms/${code}/preview`,
    matches: `/api/rooms/${code}/matches`,
    room: `/api/rooms/${code}`,
    replay: `/api/matches/${matchId}/replay`,
    club: `/api/rooms/${code}/club`,
    clubLink: `/club/${code}`,
    evenings: `/api/rooms/${code}/club/evenings`,
    evening: `/api/rooms/${code}/club/evenings/1/matches`,
    cupLink: `/cup/${cupId}`,
    cup: `/api/cups/${cupId}`,
    csv: `/api/cups/${cupId}/table.csv`,
  };
  const seen = {};
  for (const [place, path] of Object.entries(paths)) {
    const answer = await fetch(server.base + path);
    expect(answer.status, place).toBe(200);
    seen[place] = await answer.text();
  }
  const watcher = await server.join(room, "Watcher", { role: "spectator" });
  seen.welcome = JSON.stringify(watcher.answer);
  seen.snapshot = JSON.stringify(await watcher.next("snapshot", ({ snakes }) => snakes.length > 0));
  return Object.keys(seen).filter((place) => TYPED.test(seen[place]));
}

const EVERYWHERE = [
  "link",
  "preview",
  "matches",
  "room",
  "replay",
  "club",
  "clubLink",
  "evenings",
  "evening",
  "cupLink",
  "cup",
  "csv",
  "welcome",
  "snapshot",
];

test("a classroom shows nothing that was typed before it, and loses none of it", async () => {
  const site = await createSite();
  const before = await site.serve({ wordFilter: false });
  const evening = await playEvening(site, before, true);
  await site.during(before.stop());

  const classroom = await site.serve({ classroom: true });
  expect(await placesWithTyped(classroom, evening)).toEqual([]);
  const back = await classroom.join(evening.room, "Shithead");
  back.send({ type: "configure", name: "Rude", listed: false });
  await back.next("room", ({ room }) => isPupilName(room.players[0].name));
  back.send({ type: "phrase", phrase: "hello" });
  expect((await back.next("chat")).name).toSatisfy(isPupilName);
  await site.during(classroom.stop());

  const after = await site.serve({ wordFilter: false });
  await after.ask(`GET /api/rooms/${evening.room.code}`);
  await after.join(evening.room, "Shithead");
  expect(await placesWithTyped(after, evening)).toEqual(EVERYWHERE);
  expect(await after.ask(`GET /api/rooms/${evening.room.code}`)).toMatchObject({
    name: "Shit pit",
    listed: true,
    players: [{ name: "Shithead" }, { name: "Bullshit" }],
    kicked: [{ name: "Dipshit" }],
  });
});

test("a private room shows what was typed, and none of it once it has been listed", async () => {
  const site = await createSite();
  const server = await site.serve();
  const evening = await playEvening(site, server, false);
  const { host, room, matchId } = evening;
  expect(await placesWithTyped(server, evening)).toEqual(EVERYWHERE);
  host.send({ type: "chat", text: "oh shit" });
  expect(await host.next("chat")).toMatchObject({ name: "Shithead", text: "oh shit" });

  for (const listed of [true, false]) {
    host.send({ type: "configure", listed });
    if (listed) expect((await host.next("error")).code).toBe("name-hidden");
    host.send({ type: "chat", text: `shit ${listed}` });
    const line = await host.next("chat", ({ text }) => text.endsWith(String(listed)));
    expect(line).toMatchObject({ name: "(name hidden)", text: `*** ${listed}` });
    expect(await placesWithTyped(server, evening)).toEqual([]);
  }
  expect((await server.admin("GET /rooms")).rooms).toMatchObject([{ code: room.code, name: "Shit pit" }]);
  const file = await (await fetch(`${server.base}/api/matches/${matchId}/replay`)).arrayBuffer();
  expect(() => new Playback(readReplay(new Uint8Array(file)))).not.toThrow();
});

test("a private room's replay is filtered once a score board links to it", async () => {
  const site = await createSite();
  const server = await site.serve();
  const room = await server.create({ settings: { bots: 0 } });
  const live = await server.play(room, await server.join(room, "Shithead"));
  const { id } = live.match;
  live.stopMatch({ body: {} });
  const replay = async () => (await fetch(`${server.base}/api/matches/${id}/replay`)).text();
  expect(await replay()).toMatch(TYPED);
  await site.query("writeRooms", "a node", [roomWrite(CODE, { ended: [endedMatch("m", "Ann", 10)] })]);
  await site.database.db.updateTable("scores").set({ match_id: id }).execute();
  expect(await replay()).not.toMatch(TYPED);

  await spoil(site.database, "replays", { match_id: id }, "bytes", Buffer.from(addPrefix(new Uint8Array(9))));
  expect(JSON.parse(await replay()).error.code).toBe("damaged-record");
});

test("a room's creator whom the admin removes is kept out like anyone else", async () => {
  const server = await (await createSite()).serve();
  const room = await server.create();
  const { hostToken } = room;
  const ann = await server.join(room, "Ann", { hostToken });
  await server.admin(`DELETE /rooms/${room.code}/people/${ann.id}`);
  expect((await server.knock(room, "Ann", { hostToken })).answer.code).toBe("kicked");
});

test("someone who was removed or banned is told before they join or make a room", async () => {
  const server = await (await createSite()).serve();
  const room = await server.create();
  const ann = await server.join(room, "Ann", { hostToken: room.hostToken });
  const bo = await server.join(room, "Bo");
  const as = (name, route) => server.ask(route, undefined, { "snakepit-secret": secretOf(name) });
  const open = `GET /api/rooms/${room.code}`;
  ann.send({ type: "kick", id: bo.id });
  await bo.next("error");
  expect(await as("Bo", open)).toMatchObject({ status: 403, error: { code: "kicked" } });
  expect((await as("Ann", open)).status).toBe(200);

  await server.admin(`POST /rooms/${room.code}/people/${bo.id}/ban`, { minutes: 5 });
  for (const route of [open, "POST /api/rooms", "POST /api/public-room"])
    expect(await as("Bo", route)).toMatchObject({ status: 403, error: { code: "banned" } });
  expect(server.registry.rooms).toHaveLength(1);
});

test("a classroom shows someone who comes back under one name, in their seat and in the room's past", () => {
  const { info } = newRoom("CFHK12", DEFAULT_SETUP, "host");
  const names = new NamePolicy({ classroom: true });
  const seat = { id: "p1", name: names.generatedFor("someone") };
  const standings = [
    { id: "p1", name: "Ann" },
    { id: "p2", name: "Bo" },
  ];
  const shown = names.showRoom({ ...info, players: [seat], standings, champions: [{ name: "Ann" }] });
  expect(
    [shown.players, shown.standings, shown.champions].map((rows) => rows.map(({ name }) => name)),
  ).toEqual([[seat.name], [seat.name, names.showName("Bo", false)], [seat.name]]);
});
