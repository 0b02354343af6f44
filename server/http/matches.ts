// Finished matches and their replays, with their names as this server shows them.
import type { FastifyInstance } from "fastify";
import type { MatchSummary } from "../../shared/protocol/records.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import { noSuchRoom } from "../cluster/directory.ts";
import { RECORD_ID, type RouteParts } from "./parts.ts";

/** Matches count as public unless their room is known never to have been listed. */
export async function arePublic({ store, registry }: ClusterNode, matchIds: string[]): Promise<boolean> {
  const stored = await store.query("roomOfMatches", matchIds);
  // An open room may have been listed since it was stored.
  return !stored || (registry.find(stored.code)?.setup ?? stored).wasListed;
}

export async function findMatches({ node, names }: RouteParts, typedCode: string): Promise<MatchSummary[]> {
  const code = readRoomCode(typedCode);
  const matches = code && (await node.store.queryAfterMatches("listMatches", code));
  if (!matches && !node.registry.find(typedCode)) throw noSuchRoom();
  if (!matches) return [];
  const ids = matches.map(({ id }) => id);
  return names.show(matches, await arePublic(node, ids));
}

/** A private room's replay is public too while a score board links to it. */
export async function findReplay({ node, names }: RouteParts, id: string): Promise<Uint8Array> {
  const { store } = node;
  const file = RECORD_ID.test(id) && (await store.queryAfterMatches("readReplayFile", id));
  if (!file)
    throw new Refusal("match-not-found", msg("There is no match with that id. Old ones are cleared away."));
  const isPublic = (await arePublic(node, [id])) || (await store.query("isOnBoard", id));
  if (!names.screens(isPublic)) return file;
  const typed = await store.query("namesInReplay", id, file);
  const shown = new Map(typed.map((name) => [name, names.showName(name, isPublic)]));
  return typed.every((name) => shown.get(name) === name) ? file : store.query("renamedReplay", file, shown);
}

export function addMatchRoutes(app: FastifyInstance, parts: RouteParts): void {
  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code/matches",
    async ({ params: { code }, address }) => ({
      matches: await parts.guards.lookUp(address, code, () => findMatches(parts, code)),
    }),
  );

  app.get<{ Params: { id: string } }>("/api/matches/:id/replay", async ({ params: { id } }, reply) => {
    const file = await findReplay(parts, id);
    return reply
      .type("application/octet-stream")
      .header("content-disposition", `attachment; filename="${id}.snakepit"`)
      .send(file);
  });
}
