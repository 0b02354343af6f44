import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Club, EveningsPage, MatchesPage } from "../../../shared/features/club/club.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { readRoomCode } from "../../../shared/protocol/room-code.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { noSuchRoom } from "../../cluster/directory.ts";
import { RECORD_ID, type RouteParts } from "../../http/parts.ts";
import type { SavedRoom } from "../../rooms/saved.ts";
import type { Seated } from "./lookup.ts";

const eveningNumber = z.coerce.number().int().min(1).max(1e9);
const eveningsSchema = z.object({ before: eveningNumber.optional() });
const matchesSchema = z.object({ number: eveningNumber, before: z.string().regex(RECORD_ID).optional() });

/** The standings come first. Without a row there, a person has the id of their seat, or else of their last visit. */
function seatedIn({ info, identities, seats, visitors = [] }: SavedRoom): Seated {
  const members = [...info.players, ...info.spectators];
  const identityOf = (id: string): string | undefined =>
    identities[id] ?? seats.find((seat) => seat.id === id)?.identity;
  const people = [...info.standings, ...members].flatMap(({ id, name, bot }) => {
    const player = identityOf(id);
    return player && !bot ? { id, name, player } : [];
  });
  const visits = visitors.map(({ id, identity }) => ({ id, player: identity }));
  return { code: info.code, people: [...people, ...visits] };
}

/** Does not open the room. Whoever has just seen a match or a season end expects to find it counted. */
async function findRoom({ node }: RouteParts, typedCode: string): Promise<SavedRoom> {
  const code = readRoomCode(typedCode);
  if (code && node.writer.pending.get(code)?.hasResults) await node.writer.settle();
  const room = code && (node.registry.find(code)?.save() ?? (await node.store.query("readRoom", code)));
  if (!room) throw noSuchRoom();
  return room;
}

export async function findClub(parts: RouteParts, typedCode: string): Promise<Club> {
  const room = await findRoom(parts, typedCode);
  const club = await parts.node.store.query("readClub", seatedIn(room), Date.now());
  return parts.names.showNamed({ name: room.info.name, ...club }, room.info.wasListed);
}

async function findEvenings(parts: RouteParts, typedCode: string, query: unknown): Promise<EveningsPage> {
  const { before } = parseOrRefuse(eveningsSchema, query, "bad-request");
  const room = await findRoom(parts, typedCode);
  const page = await parts.node.store.query("readClubEvenings", seatedIn(room), before);
  return parts.names.show(page, room.info.wasListed);
}

async function findMatches(parts: RouteParts, typedCode: string, query: unknown): Promise<MatchesPage> {
  const { number, before } = parseOrRefuse(matchesSchema, query, "bad-request");
  const room = await findRoom(parts, typedCode);
  const page = await parts.node.store.query("readClubMatches", seatedIn(room), number, before);
  if (!page) throw new Refusal("not-found", "This club has no evening with that number.");
  return parts.names.show(page, room.info.wasListed);
}

export function addClubRoutes(app: FastifyInstance, parts: RouteParts): void {
  const routes = {
    "/api/rooms/:code/club": findClub,
    "/api/rooms/:code/club/evenings": findEvenings,
    "/api/rooms/:code/club/evenings/:number/matches": findMatches,
  };
  for (const [path, find] of Object.entries(routes))
    app.get<{ Params: { code: string } }>(path, ({ params, query, address }) =>
      parts.guards.lookUp<unknown>(address, params.code, () =>
        find(parts, params.code, { ...(query as object), ...params }),
      ),
    );
}
