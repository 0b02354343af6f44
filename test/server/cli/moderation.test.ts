import { expect, test } from "vitest";
import { BIN, launch, snakepit, until } from "../../support/commands.ts";
import { getJson, hostProcess } from "../../support/hosted.ts";
import { freePort } from "../../support/ports.ts";
import { openSocket, postRoom } from "../../support/sockets.ts";

const LOOPBACK = ["--host", "127.0.0.1", "--port"];

test("each admin action is logged with its outcome, and no password or pass ever is", async () => {
  const server = await hostProcess(await freePort(), "--admin-password", "hunter2").start();
  async function admin(method, path, body = {}, password = "hunter2") {
    const headers = { authorization: `Bearer ${password}`, "content-type": "application/json" };
    const sent = method === "GET" ? undefined : JSON.stringify({ ...body, note: password });
    return (await fetch(`${server.base}/api/admin${path}`, { method, headers, body: sent })).json();
  }
  const room = await postRoom(server.base, { settings: { autoStart: false } });
  const [ann, bo] = [await openSocket(server.base, room), await openSocket(server.base, room)];
  await ann.join();
  await bo.join();
  ann.send({ type: "report", id: "p2" });
  await ann.next("reported");

  const { reports } = await admin("GET", "/reports");
  await admin("DELETE", `/rooms/${room.code}`, {}, "hunter3");
  const { token } = await admin("POST", `/rooms/${room.code}/pass`);
  await admin("DELETE", `/rooms/${room.code}/people/p2`);
  const ban = await admin("POST", `/rooms/${room.code}/people/p1/ban`, { minutes: 5 });
  await admin("DELETE", `/bans/${ban.id}`);
  await admin("POST", `/reports/${reports[0].id}/ban`, { minutes: 5 });
  await admin("DELETE", `/reports/${reports[0].id}`);
  await admin("POST", "/removals", { name: "Rudeword" });
  await admin("POST", "/announcements", { minutes: 5 });
  await admin("DELETE", `/rooms/${room.code}`);
  await admin("DELETE", `/rooms/${room.code}`);
  await server.end("SIGTERM");

  const entries = server.output.match(/^.*"admin action".*$/gm).map((line) => JSON.parse(line));
  expect(entries.map(({ action, outcome }) => `${action}: ${outcome}`)).toEqual([
    "watch a room: done",
    "remove a person: done",
    "ban a person: done",
    "lift a ban: done",
    "ban a reported person: done",
    "dismiss a report: done",
    "remove a name or score: done",
    "announce a restart: done",
    "close a room: done",
    "close a room: room-not-found",
  ]);
  expect(entries[2].input).toEqual({ code: room.code, id: "p1", minutes: 5, wholeAddress: false });
  expect(server.output).not.toContain("hunter");
  expect(server.output).not.toContain(token);
});

test.each([
  [["--admin-password", ""], /from 1 to 200/],
  [["--admin-password", "hunter2 "], /space/],
  [["--admin-password", "hunter2", "--room-password", "hunter2"], /must differ/],
])("%j is refused without showing the password", async (flags, cause) => {
  const command = snakepit(...LOOPBACK, "0", ...flags);
  expect(await command.exited).toBe(1);
  expect(command.output).toMatch(cause);
  expect(command.output).not.toContain("hunter2");
});

test.each([
  [["--classroom"], {}, []],
  [[], { SNAKEPIT_CLASSROOM: "true" }, []],
  [[], { SNAKEPIT_CLASSROOM: "false" }, ["(name hidden)"]],
  [["--no-word-filter"], {}, ["Shit"]],
  [[], { SNAKEPIT_NO_WORD_FILTER: "1" }, ["Shit"]],
])("with %j and %j, the public list shows %j", async (flags, variables, names) => {
  const port = await freePort();
  const env = { ...process.env, ...variables };
  const server = launch(process.execPath, [BIN, ...LOOPBACK, String(port), ...flags], { env });
  await until(() => server.output.includes("running"));
  const base = `http://127.0.0.1:${port}`;
  await postRoom(base, { name: "Shit", listed: true });
  expect((await getJson(`${base}/api/rooms`)).rooms.map(({ name }) => name)).toEqual(names);
});
