// The routes under /api/me. Each is about the player whose secret is in the header.

import Bowser from "bowser";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import { MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import {
  type LinkCode,
  linkSchema,
  type Me,
  type PlayerData,
  type PlayerProfile,
  type PrivateKey,
  profileSchema,
} from "../../shared/protocol/players.ts";
import { tidyCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { hashSecret, newCode } from "../lib/secrets.ts";
import { cleanText } from "../lib/text.ts";
import {
  type DeviceKind,
  deviceId,
  type Identity,
  PLAYER_LIMITS,
  type Proof,
  type Sighting,
} from "../players/identity.ts";
import { type RouteParts, requireAsker } from "./parts.ts";

/** How long an erasure's answer waits for the player's name to leave their finished matches. */
const ERASE_NAMES_MS = 2000;

interface MeParts extends RouteParts {
  /** Throws a `Refusal` for someone who is banned. */
  admit(address: string, identity: string | null): void;
}

/** Of 20 characters each: 35 bits for a code, which is soon gone, and 104 for a key, which lasts. */
const LINK_CODE_LENGTH = 8;
const KEY_LENGTH = 24;

/** Longer than any browser's. It bounds the parser's work. */
const USER_AGENT_LENGTH = 300;
const BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

/** Enough to tell devices apart. Only known names pass, since the owner reads them beside a claim. */
export function deviceKindOf(userAgent?: string): DeviceKind {
  if (!userAgent) return { browser: null, system: null };
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, USER_AGENT_LENGTH));
  return {
    browser: browser.name && BROWSERS.has(browser.name) ? browser.name : null,
    system: (os.name === "iOS" ? platform.model : os.name) ?? null,
  };
}

const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, "$&-");

export function addMeRoutes(app: FastifyInstance, { node, players, guards, names, admit }: MeParts): void {
  const { store } = node;
  const payerOf = ({ address }: FastifyRequest): string | undefined => guards.budgetOf(address)?.id;

  /** Notes that the asker was here, after what rooms have learnt so far. */
  async function meet(request: FastifyRequest, news: Partial<Sighting> = {}): Promise<Identity> {
    const asker = await requireAsker(players, request.headers);
    const sighting = {
      ...asker,
      kind: deviceKindOf(request.headers["user-agent"]),
      payer: payerOf(request),
      ...news,
    };
    await players.sightings.flush();
    await store.query("noteSightings", [sighting], Date.now());
    return asker;
  }

  /** The same before a change, for which the asker needs a record. */
  function record(request: FastifyRequest, news: Partial<Sighting> = { chosen: {} }): Promise<Identity> {
    guards.spend(request.address, "playerChanges");
    return meet(request, news);
  }

  /** A banned player's devices stay as they are, or withdrawing one would shed the ban. */
  async function recordUnlessBanned(request: FastifyRequest): Promise<Identity> {
    const asker = await record(request);
    admit("", asker.player);
    return asker;
  }

  function isBanned(player: string): boolean {
    try {
      admit("", player);
      return false;
    } catch (error) {
      if (error instanceof Refusal) return true;
      throw error;
    }
  }

  /** In a classroom, the name that was dealt takes the place of the player's own, which is kept for other days. */
  async function named<T extends PlayerProfile>(
    profile: T,
    player: string,
    request: FastifyRequest,
  ): Promise<T> {
    return { ...profile, name: (await names.deal(player, payerOf(request))) ?? profile.name };
  }

  const show = async (asker: Identity, request: FastifyRequest): Promise<Me> =>
    named(await store.query("readMe", asker, Date.now()), asker.player, request);
  const showAnew = async (request: FastifyRequest): Promise<Me> =>
    show(await requireAsker(players, request.headers), request);

  /** Tries what was typed, within the limits on guessing. */
  async function tryProof<T>(
    request: FastifyRequest,
    use: (proof: Proof) => Promise<T>,
  ): Promise<NonNullable<T>> {
    const typed = parseOrRefuse(linkSchema, request.body ?? {}, "bad-request").code.trim();
    const tidy = tidyCode(typed);
    const found = await guards.guess(request.address, "wrongLinkCodes", () =>
      tidy.length === LINK_CODE_LENGTH
        ? players.guessCode(hashSecret(tidy), payerOf(request), use)
        : use({ devices: [hashSecret(tidy), hashSecret(typed)] }),
    );
    if (found) return found;
    throw new Refusal(
      "code-not-found",
      msg("That code or key is not right. A code works once, for ten minutes."),
    );
  }

  app.get("/api/me", async (request) => show(await meet(request), request));

  app.patch("/api/me", async (request) => {
    const chosen = parseOrRefuse(profileSchema, request.body ?? {}, "bad-request");
    if (chosen.name !== undefined) {
      chosen.name = cleanText(chosen.name, MAX_NAME_LETTERS);
      if (!chosen.name) throw new Refusal("bad-request", "name: must have something in it that shows");
      names.checkRename(chosen.name);
    }
    return show(await record(request, { chosen, settles: true }), request);
  });

  app.delete("/api/me", async (request) => {
    // The tighter limit, because every stored room is searched for the player.
    guards.spend(request.address, "progressChanges");
    const { player, device } = await record(request);
    await players.change(() => store.queryAfterMatches("erasePlayer", device, isBanned(player), Date.now()));
    // Upkeep does whatever is left.
    await store.query("finishErasures", ERASE_NAMES_MS).catch(() => {});
    return showAnew(request);
  });

  app.get("/api/me/data", async (request): Promise<PlayerData> => {
    const asker = await meet(request);
    return {
      ...(await show(asker, request)),
      kept: await store.queryAfterMatches("describePlayer", asker.player),
    };
  });

  app.post("/api/me/link-code", async (request): Promise<LinkCode> => {
    const { device } = await recordUnlessBanned(request);
    const code = newCode(LINK_CODE_LENGTH);
    await store.query("addLinkCode", device, hashSecret(code), Date.now(), payerOf(request));
    return { code: inGroups(code), expiresInMs: PLAYER_LIMITS.codeMs };
  });

  app.post("/api/me/keys", async (request): Promise<PrivateKey> => {
    const { device } = await recordUnlessBanned(request);
    const key = newCode(KEY_LENGTH);
    await players.change(() => store.query("addKey", device, hashSecret(key), Date.now()));
    return { id: deviceId(hashSecret(key)), key: inGroups(key) };
  });

  app.post("/api/me/link/preview", async (request) => {
    const { player, shown } = await tryProof(request, (proof) =>
      store.query("previewLink", proof, Date.now()),
    );
    return named(shown, player, request);
  });

  app.post("/api/me/link", async (request) => {
    const { device } = await recordUnlessBanned(request);
    await tryProof(request, (proof) =>
      players.change(() => store.queryAfterMatches("link", device, proof, Date.now())),
    );
    return showAnew(request);
  });

  app.delete<{ Params: { id: string } }>("/api/me/devices/:id", async (request) => {
    const { device } = await recordUnlessBanned(request);
    if (!(await players.change(() => store.query("withdrawDevice", device, request.params.id, Date.now()))))
      throw new Refusal("not-found", msg("That is not one of your devices."));
    return showAnew(request);
  });
}
