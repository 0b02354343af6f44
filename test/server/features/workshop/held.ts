// A tournament on a real server, and what its teacher and pupils can do with it.
import { expect } from "vitest";
import { fixturesOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { playGame } from "../../../../shared/features/workshop/tournament/play.ts";
import { TOURNAMENT_LIMITS } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { runnerOf } from "../../../support/interpreters.ts";
import { createSite, secretOf } from "../../../support/moderated.ts";

export const CAREFUL = `function move(game) { // careful
  return ["up", "left", "down", "right"].find((way) => game.free(game.ahead(way))) ?? "up";
}`;
export const STRAIGHT = `function move() { return "up"; } // straight`;
export const BROKEN = `function move() { throw new Error("a private note"); }`;
const TABLES = ["tournaments", "tournament_entries", "tournament_replays"];

export const headersOf = (who) => ({ "snakepit-secret": secretOf(who) });
export const due = (tournament) => fixturesOf(tournament).filter(({ outcome }) => !outcome);
export const said = ({ id }, outcome = "first") => ({ id, outcome, faults: [null, null], log: null });
export const namesIn = ({ entries }) => entries.map(({ name }) => name);

/** What people can do with one tournament on one server. */
export function visit(server, code) {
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

export const open = (server, terms = {}, who = "teacher") =>
  server.ask("POST /api/tournaments", { name: "Year 9", preset: "duel", ...terms }, headersOf(who));

export async function hold(location, terms = { isClassroom: false }) {
  const site = await createSite(location);
  const server = await site.serve();
  const held = visit(server, (await open(server, terms)).code);
  const rows = () =>
    Promise.all(TABLES.map((table) => site.database.db.selectFrom(table).selectAll().execute()));
  const me = (who, route, body) => server.ask(route.replace(" ", " /api/me"), body, headersOf(who));
  const link = async (who, to) => me(who, "POST /link", { code: (await me(to, "POST /link-code")).code });
  return { site, server, held, rows, me, link };
}

export async function enterThree(held) {
  await held.enter("Ann", CAREFUL);
  await held.enter("Bo", STRAIGHT);
  return held.enter("Cyrus", BROKEN);
}
