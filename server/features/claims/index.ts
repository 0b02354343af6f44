import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import {
  CLAIM_LIMITS,
  type Claim,
  type OwnClaim,
  type Regulars,
} from "../../../shared/features/claims/claims.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { noSuchRoom } from "../../cluster/directory.ts";
import type { AdminRoutes } from "../../http/admin.ts";
import { deviceKindOf } from "../../http/me.ts";
import { RECORD_ID, requireAsker } from "../../http/parts.ts";
import { newId } from "../../lib/secrets.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import type { ClaimRow } from "./queries.ts";
import { type Roll, readRoll } from "./roll.ts";

type InRoom = { Params: { code: string } };

const idSchema = z.object({ id: z.string().regex(RECORD_ID) });
/** A computer snake's id has another form, and is refused for what it is. */
const pickSchema = z.object({ id: z.string().max(100) });

const noSuchClaim = (): Refusal => new Refusal("not-found", msg("That request is not waiting any more."));

/** Three digits. They come from the id, so that an asker cannot choose them. */
const markOf = (id: string): string => String(100 + (Number.parseInt(id.slice(0, 8), 16) % 900));

function ownClaim({ id, state, seen_at }: ClaimRow): OwnClaim {
  return { id, mark: markOf(id), state, isOwnerAway: Date.now() - seen_at > CLAIM_LIMITS.ownerAwayMs };
}

/** Addresses take turns, so that a flood from one pushes nobody else's claim out of sight. */
function inTurns(rows: ClaimRow[]): ClaimRow[] {
  const taken = new Map<ClaimRow["payer"], number>();
  const turns = rows.map((row) => {
    const turn = taken.get(row.payer) ?? 0;
    taken.set(row.payer, turn + 1);
    return { row, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ row }) => row);
}

function addAskersRoutes(app: FastifyInstance, parts: FeatureParts): void {
  const { node, players, guards, directory, admit } = parts;

  /** Refuses whom the room's own page would: the banned, the removed, and those who guess at codes. */
  async function visit({
    params,
    address,
    headers,
  }: FastifyRequest<InRoom>): Promise<Roll & { asker: string }> {
    const { player: asker } = await requireAsker(players, headers);
    admit(address, asker);
    const { code } = await guards.lookUp(address, params.code, () =>
      directory.describe(params.code, guards.budgetOf(address), asker),
    );
    const roll = await readRoll(parts, code);
    if (!roll) throw noSuchRoom();
    return { ...roll, asker };
  }

  app.get<InRoom>("/api/rooms/:code/regulars", async (request): Promise<Regulars> => {
    const { regulars, asker } = await visit(request);
    const others = regulars.filter(({ player }) => player !== asker).map(({ regular }) => regular);
    return {
      regulars: others.sort((a, b) => Number(a.isHere) - Number(b.isHere) || a.name.localeCompare(b.name)),
      isRegular: others.length < regulars.length,
    };
  });

  app.post<InRoom>("/api/rooms/:code/claims", async (request, reply) => {
    const { address, body, headers } = request;
    const { id } = parseOrRefuse(pickSchema, body, "bad-request");
    const { room, regulars, asker } = await visit(request);
    const picked = regulars.find(({ regular }) => regular.id === id);
    if (!picked) throw new Refusal("not-found", msg("That is no person in this room’s standings."));
    guards.spend(address, "claims");
    const now = Date.now();
    const { browser, system } = deviceKindOf(headers["user-agent"]);
    const row: ClaimRow = {
      id: newId(),
      player: asker,
      regular: picked.player,
      code: room.code,
      device: [browser, system].filter(Boolean).join(", "),
      state: picked.player === asker ? "approved" : "waiting",
      at: now,
      seen_at: now,
      payer: guards.budgetOf(address)?.id ?? room.code,
    };
    await node.store.query("addClaim", row);
    return reply.code(201).send(ownClaim(row));
  });

  // Only its asker and the owner know a claim's id.
  app.get("/api/claims/:id", async ({ params }) => {
    const row = await node.store.query(
      "readClaim",
      parseOrRefuse(idSchema, params, "bad-request").id,
      Date.now(),
    );
    if (!row) throw noSuchClaim();
    return ownClaim(row);
  });

  app.delete("/api/claims/:id", async ({ params }) => {
    await node.store.query("takeBackClaim", parseOrRefuse(idSchema, params, "bad-request").id);
    return {};
  });
}

function addOwnersRoutes({ app, action }: AdminRoutes, parts: FeatureParts): void {
  const { node, players } = parts;

  app.get("/claims", async () => {
    const waiting = await node.store.query("showClaims", Date.now());
    const rolls = new Map<string, Roll | null>();
    const claims: Claim[] = [];
    for (const { id, player, regular: key, code, device } of inTurns(waiting).slice(0, CLAIM_LIMITS.listed)) {
      if (!rolls.has(code)) rolls.set(code, await readRoll(parts, code));
      const roll = rolls.get(code);
      const regular = roll?.regulars.find((each) => each.player === key)?.regular;
      if (roll && regular) {
        const rivals = waiting.filter((other) => other.regular === key).length - 1;
        const playsAs = roll.present.get(player) ?? null;
        claims.push({ id, mark: markOf(id), room: roll.room, regular, playsAs, device, rivals });
      } else {
        // Its room or its row has gone, so there is nothing that the owner could judge it by.
        await node.store.query("declineClaims", id);
      }
    }
    return { claims };
  });

  action("approve a claim", "POST /claims/:id", idSchema, async ({ id }) => {
    const claim = await node.store.query("readClaim", id, Date.now());
    const roll = claim && (await readRoll(parts, claim.code));
    const name = roll?.regulars.find(({ player }) => player === claim?.regular)?.typedName;
    const approve = (): Promise<boolean> =>
      node.store.queryAfterMatches("approveClaim", id, Date.now(), name);
    if (!(await players.change(approve))) throw noSuchClaim();
    return {};
  });

  action("decline a claim", "DELETE /claims/:id", idSchema, async ({ id }) => {
    if ((await node.store.query("declineClaims", id)) === 0) throw noSuchClaim();
    return {};
  });

  action("decline all claims", "DELETE /claims", z.object({}), async () => ({
    declined: await node.store.query("declineClaims"),
  }));
}

/** "That's me": only the server's owner can vouch, since anyone can host a room. */
export const claimsFeature = (parts: FeatureParts): Feature => ({
  addRoutes: (app) => addAskersRoutes(app, parts),
  addAdminRoutes: (admin) => addOwnersRoutes(admin, parts),
});
