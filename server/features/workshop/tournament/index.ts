import type { FastifyInstance, FastifyRequest } from "fastify";
import type { z } from "zod";
import { fixturesOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { nameOfSide } from "../../../../shared/features/workshop/tournament/play.ts";
import type {
  PlayedGame,
  Tournament,
  TournamentSummary,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { parseOrRefuse } from "../../../../shared/protocol/client-messages.ts";
import { readRoomCode } from "../../../../shared/protocol/room-code.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { renameInLog } from "../../../../shared/replay/read-file.ts";
import { msg } from "../../../../shared/words.ts";
import { playerOf, requireAsker } from "../../../http/parts.ts";
import { addTableRoute, type FindTable } from "../../../http/tables.ts";
import type { Feature, FeatureParts } from "../../feature.ts";
import { csvOf } from "./csv.ts";
import { BODY_BYTES, SCHEMAS } from "./requests.ts";
import { isTrusted, previewOf, readableBy, tournamentFor } from "./shown.ts";
import { type Asker, noSuchTournament, requireTeacher, type Standpoint } from "./state.ts";

type Request = FastifyRequest<{ Params: Record<string, string> }>;

const bodyOf = <T>({ body = {} }: FastifyRequest, schema: z.ZodType<T>): T =>
  parseOrRefuse(schema, body, "bad-request");

const ownerOnly = (): Refusal =>
  new Refusal(
    "not-allowed",
    msg("In a classroom, only whoever runs the server can hold a tournament. Open the owner’s link first."),
  );

export function tournamentFeature(parts: FeatureParts): Feature {
  const { node, players, guards, names } = parts;
  const show = (standpoint: Standpoint): Tournament => tournamentFor(names, standpoint);

  /** Every route that takes a code starts here, so that none is a way to guess codes. */
  async function find({ params, address }: Request, player: string | null): Promise<Standpoint> {
    const code = readRoomCode(params.code ?? "");
    const read = (known: string) => node.store.query("readTournament", known, player, Date.now());
    const found = code && (await guards.lookUp(address, code, () => read(code)));
    if (!found) throw noSuchTournament();
    return found;
  }

  const findAsReader = async (request: Request): Promise<Standpoint> =>
    find(request, await playerOf(players, request.headers));

  async function askerOf({ headers, address }: FastifyRequest): Promise<Asker & { player: string }> {
    const identity = await requireAsker(players, headers);
    return { ...identity, payer: guards.budgetOf(address)?.id, now: Date.now() };
  }

  /** For a change that takes something away, which even a banned player may make. */
  async function findToRemove(request: Request) {
    const asker = await askerOf(request);
    const standpoint = await find(request, asker.player);
    return { ...standpoint, code: standpoint.state.code, asker };
  }

  async function findToChange(request: Request) {
    const found = await findToRemove(request);
    parts.admit(request.address, found.asker.player);
    if (!isTrusted(names, found.state)) throw ownerOnly();
    return found;
  }

  async function open(request: FastifyRequest, isOwners: boolean): Promise<Tournament> {
    const asker = await askerOf(request);
    const { name, preset, isClassroom, password } = bodyOf(request, SCHEMAS.tournament);
    if (!isOwners) {
      if (names.isClassroom) throw ownerOnly();
      parts.admit(request.address, asker.player);
      guards.admitRoom(request.address, password);
      guards.spend(request.address, "newTournaments");
    }
    const terms = { name, preset, isOwners, isClassroom: isClassroom || names.isClassroom };
    return show(await node.store.query("openTournament", asker, terms));
  }

  async function enter(request: Request, isOwn: boolean): Promise<Tournament> {
    const { code, asker } = await findToChange(request);
    guards.spend(request.address, "playerChanges");
    const { name, ...program } = bodyOf(request, SCHEMAS.entry);
    const dealtName = isOwn ? await names.deal(asker.player, asker.payer) : null;
    const handedIn = { program, isOwn, typedName: name, dealtName };
    return show(await node.store.query("enterTournament", code, asker, handedIn));
  }

  async function list({ headers }: Request): Promise<{ tournaments: TournamentSummary[] }> {
    const listed = await node.store.query("listTournaments", (await requireAsker(players, headers)).player);
    const tournaments = listed.map((each) => {
      const { code, name, preset, phase, openedAt, isTeacher, entries } = show({ ...each, own: [] });
      return { code, name, preset, phase, openedAt, isTeacher, entries: entries.length };
    });
    return { tournaments };
  }

  async function readGame(request: Request): Promise<PlayedGame> {
    const standpoint = await findAsReader(request);
    const { code, entries } = show(standpoint);
    const game = fixturesOf(standpoint.state).find(({ id }) => id === request.params.id);
    if (!game?.outcome) throw new Refusal("not-found", msg("That game has not been played."));
    const { id, sides } = game;
    const readable = readableBy(names, standpoint).filter((entry) => sides.includes(entry));
    const { replay, faults } = await node.store.query("readTournamentGame", code, id, readable);
    const named = new Map(
      sides.map((side, index) => [nameOfSide(index), entries.find((entry) => entry.id === side)]),
    );
    const withNames = (log: Uint8Array) => renameInLog(log, (side) => named.get(side)?.name ?? side) ?? log;
    return {
      faults: [faults[sides[0]] ?? null, faults[sides[1]] ?? null],
      replay: replay && { ...replay, log: [...withNames(replay.log)] },
    };
  }

  const findTable: FindTable = async (request) => {
    const tournament = show(await findAsReader(request));
    const fileName = `snakepit-tournament-${tournament.code}`;
    return { fileName, write: (...format) => csvOf(tournament, ...format) };
  };

  async function addRoutes(app: FastifyInstance): Promise<void> {
    // The same address answers each player differently.
    app.addHook("onRequest", async (_, reply) => void reply.header("cache-control", "no-store"));

    app.get("/", list);
    app.post("/", (request) => open(request, false));
    app.get("/:code", async (request: Request) => show(await findAsReader(request)));

    app.delete("/:code", async (request: Request) => {
      const { code, asker } = await findToRemove(request);
      await node.store.query("deleteTournament", code, asker.player);
      return {};
    });

    app.put("/:code/phase", async (request: Request) => {
      const { code, asker } = await findToChange(request);
      guards.spend(request.address, "playerChanges");
      return show(
        await node.store.query("setTournamentPhase", code, asker, bodyOf(request, SCHEMAS.phase).phase),
      );
    });

    app.post("/:code/again", async (request: Request) => {
      const { code, asker, isTeacher } = await findToChange(request);
      requireTeacher({ isTeacher });
      guards.spend(request.address, "newTournaments");
      const next = await node.store.query("holdTournamentAgain", code, asker);
      const opened = await node.store.query("readTournament", next, asker.player, asker.now);
      if (!opened) throw noSuchTournament();
      return show(opened);
    });

    app.put("/:code/entry", { bodyLimit: BODY_BYTES.entry }, (request: Request) => enter(request, true));
    app.post("/:code/entries", { bodyLimit: BODY_BYTES.entry }, (request: Request) => enter(request, false));

    app.delete("/:code/entries/:id", async (request: Request) => {
      const { code, asker } = await findToRemove(request);
      guards.spend(request.address, "playerChanges");
      return show(await node.store.query("removeTournamentEntry", code, asker, Number(request.params.id)));
    });

    app.get("/:code/programs", async (request: Request) => {
      const standpoint = await findAsReader(request);
      const readable = readableBy(names, standpoint);
      return { programs: await node.store.query("readTournamentPrograms", standpoint.state.code, readable) };
    });

    app.post("/:code/games", { bodyLimit: BODY_BYTES.games }, async (request: Request) => {
      const { code, asker, isTeacher } = await findToChange(request);
      requireTeacher({ isTeacher });
      const { games } = bodyOf(request, SCHEMAS.games);
      return show(await node.store.query("reportTournamentGames", code, asker, games));
    });

    app.get("/:code/games/:id", readGame);
    addTableRoute(app, "/:code", findTable);
  }

  return {
    pages: [
      { path: "/tournament" },
      { path: "/tournament/:code", preview: async (request) => previewOf(show(await find(request, null))) },
    ],
    addRoutes: (app) => void app.register(addRoutes, { prefix: "/api/tournaments" }),
    addAdminRoutes({ app, action }) {
      const logged = SCHEMAS.tournament.pick({ preset: true });
      action("open a tournament", "POST /tournaments", logged, (_, request) => open(request, true));
      addTableRoute(app, "/tournaments/:code", findTable, () => names.readLabels());
    },
  };
}
