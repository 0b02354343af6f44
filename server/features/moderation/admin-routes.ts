import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { AdminRooms } from "../../../shared/features/moderation/admin.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { readRoomCode } from "../../../shared/protocol/room-code.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import { noSuchRoom } from "../../cluster/directory.ts";
import { isFromTrustedProxy, isPrivate, isRelayed } from "../../guards/visitor.ts";
import type { AdminRoutes } from "../../http/admin.ts";
import { hashSecret } from "../../lib/secrets.ts";
import { cleanText } from "../../lib/text.ts";
import type { Players } from "../../players/players.ts";
import type { Site } from "../../site/site.ts";
import { type Bans, type Person, PROXY_ADDRESS } from "./bans.ts";
import type { Orders } from "./orders.ts";

interface ModerationParts {
  node: ClusterNode;
  players: Players;
  orders: Orders;
  bans: Bans;
  isClassroom: boolean;
}

const YEAR_MINUTES = 365 * 24 * 60;
const id = z.string().regex(/^[\w-]{1,40}$/);
const term = { minutes: z.int().min(1).max(YEAR_MINUTES), wholeAddress: z.boolean().default(false) };
const SCHEMAS = {
  room: z.object({ code: id }),
  person: z.object({ code: id, id }),
  row: z.object({ id }),
  banPerson: z.object({ code: id, id, ...term }),
  banReported: z.object({ id, ...term }),
  search: z.object({
    name: z.string().trim().max(100).default(""),
    page: z.coerce.number().int().min(1).default(1),
  }),
  join: z
    .object({ id, to: id })
    .refine((pair) => pair.id !== pair.to, "A player cannot be joined to themselves."),
  removal: z.object({
    name: z.string().trim().min(1).max(200).optional(),
    match: z
      .string()
      .max(400)
      .regex(/^\P{Cc}*$/u, "must be an id or a link")
      .optional(),
  }),
  announcement: z.object({
    minutes: z
      .int()
      .min(1)
      .max(24 * 60),
    text: z.string().max(2000).default(""),
  }),
};

function found<T>(value: T | false | null | undefined, what: string): T {
  if (value) return value;
  throw new Refusal("not-found", `There is no such ${what} any more.`);
}

/** Refuses to ban an address that is not known, or that every player has. */
function checkAddress({ address }: Person, admin: FastifyRequest, site: Site): void {
  if (!address)
    throw new Refusal(
      "not-allowed",
      "Their address is not known, because they have not been back since a restart.",
    );
  // The admin's own request can show a proxy that a player's does not, such as a container's published port.
  const adminIsRelayed =
    isPrivate(admin.address) || (isRelayed(admin.raw, site) && !isFromTrustedProxy(admin.raw, site));
  const shared = ["127.0.0.1", ...(adminIsRelayed ? [admin.address] : [])].map((each) => hashSecret(each));
  if ([PROXY_ADDRESS, ...shared].includes(address))
    throw new Refusal(
      "not-allowed",
      "Their address is a proxy's or this computer's, so banning it would ban every player. Ban them without their address, or have the proxy set X-Forwarded-For and start Snakepit with --trust-proxy.",
    );
}

export function addModerationRoutes(
  { app, site, action }: AdminRoutes,
  { node, players, orders, bans, isClassroom }: ModerationParts,
): void {
  async function ban(
    person: Person,
    { minutes, wholeAddress }: { minutes: number; wholeAddress: boolean },
    request: FastifyRequest,
  ): Promise<object> {
    if (wholeAddress) checkAddress(person, request, site);
    const banId = await bans.add(person, minutes, wholeAddress);
    return { id: banId, silentNodes: (await orders.give("enforceBans")).silentNodes };
  }

  app.get("/rooms", async (): Promise<AdminRooms> => {
    const { answers, silentNodes } = await orders.give("listRooms");
    return { rooms: answers.flat().sort((a, b) => b.load - a.load), silentNodes };
  });
  app.get("/bans", async () => ({ bans: await bans.list() }));
  app.get("/reports", async () => ({
    reports: await node.store.query("readReports", Date.now()),
  }));
  app.get("/reports/newest", async () => ({ at: await node.store.query("newestReportAt", Date.now()) }));
  app.get("/players", ({ query }) => {
    const { name, page } = parseOrRefuse(SCHEMAS.search, query, "bad-request");
    return node.store.queryAfterMatches("findPlayers", name, page, Date.now(), isClassroom);
  });

  action("join two players", "POST /players/:id/join", SCHEMAS.join, ({ id, to }) =>
    players.change(() => node.store.queryAfterMatches("joinListed", id, to, Date.now(), isClassroom)),
  );

  action("close a room", "DELETE /rooms/:code", SCHEMAS.room, async ({ code }) => {
    const { answers } = await orders.give("closeRoom", code);
    const wasStored = await node.store.query("deleteRow", "rooms", readRoomCode(code) ?? "");
    if (answers.length === 0 && !wasStored) throw noSuchRoom();
    return {};
  });

  action("watch a room", "POST /rooms/:code/pass", SCHEMAS.room, async ({ code }) => ({
    token: found((await orders.give("issuePass", code)).answers[0], "open room"),
  }));

  action("remove a person", "DELETE /rooms/:code/people/:id", SCHEMAS.person, async ({ code, id }) => {
    found((await orders.give("removePerson", code, id)).answers[0], "person");
    return {};
  });

  action("ban a person", "POST /rooms/:code/people/:id/ban", SCHEMAS.banPerson, async (input, request) => {
    const person = found((await orders.give("findPerson", input.code, input.id)).answers[0], "person");
    return ban(person, input, request);
  });

  action("ban a reported person", "POST /reports/:id/ban", SCHEMAS.banReported, async (input, request) => {
    const row = found(await node.store.query("readReport", input.id), "report");
    return ban({ ...row, name: JSON.parse(row.report).about.name }, input, request);
  });

  action("lift a ban", "DELETE /bans/:id", SCHEMAS.row, async ({ id }) => {
    found(await node.store.query("liftBan", id), "ban");
    return { silentNodes: (await orders.give("enforceBans")).silentNodes };
  });

  action("dismiss a report", "DELETE /reports/:id", SCHEMAS.row, async ({ id }) => {
    found(await node.store.query("deleteRow", "reports", id), "report");
    return {};
  });

  action("remove a name or score", "POST /removals", SCHEMAS.removal, async ({ name, match }) => {
    await node.writer.settle();
    if (match) return { changed: { scores: await node.store.queryPatiently("removeScore", match, name) } };
    if (!name) throw new Refusal("bad-request", "Say what to remove, with a name or a match.");
    const removal = await node.store.queryPatiently("removeName", name);
    // This node learns now, and not at its next renewal, which of its rooms must open again without the name.
    await node.renew();
    await orders.give("enforceRulings");
    return removal;
  });

  action("announce a restart", "POST /announcements", SCHEMAS.announcement, async ({ minutes, text }) => ({
    silentNodes: (await orders.give("announceRestart", minutes * 60_000, cleanText(text, MAX_CHAT_LETTERS)))
      .silentNodes,
  }));
}
