import { expect, test } from "vitest";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { TOURNAMENT_LIMITS } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { isFriendlyName } from "../../../../shared/friendly-names.ts";
import { snakesIn } from "../../../../shared/replay/cast.ts";
import { createSite, from, PASSWORD } from "../../../support/moderated.ts";
import { CAREFUL, enterThree, headersOf, hold, namesIn, open, STRAIGHT, visit } from "./held.ts";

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
