import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import type { RoomAtDoor, RoomInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { withTimeout } from "../lib/async.ts";
import { hashSecret, newRoomCode, newToken } from "../lib/secrets.ts";
import { LIMITS } from "../limits.ts";
import { draftRoom, featureInfoOf } from "../rooms/directors.ts";
import type { JoinableRoom, RoomServices } from "../rooms/interfaces.ts";
import { KICKED_MESSAGE, keepsOut, knows } from "../rooms/members/admission.ts";
import type { TokenHolder } from "../rooms/members/members.ts";
import type { RoomState, SavedRoom } from "../rooms/saved.ts";
import { type Change, DEFAULT_SETUP } from "../rooms/setup.ts";
import { unavailable } from "../store/bounded-store.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import { roomRow } from "../store/room-write.ts";
import type { AddressBudget } from "../workload/workload.ts";
import type { ClusterNode, RoomLocation } from "./cluster-node.ts";

type Services = Pick<RoomServices, "links" | "features" | "names" | "hooks" | "workload" | "wallTime">;

export function noSuchRoom(): Refusal {
  return new Refusal("room-not-found", msg("There is no room with that code."));
}

export function roomMoved(): Refusal {
  return new Refusal("room-moved", "This room is not open on this node. Ask for its socketUrl again.");
}

const PUBLIC_ROOM: RoomSetup = { name: "Public pit", listed: true, attended: true };

const crowdOf = ({ players, spectators }: RoomState): number => players.length + spectators.length;

/** Every room, whether it is open here, open on another node, or only stored. */
export class Directory {
  readonly #node: ClusterNode;
  readonly #services: Services;
  #creatingPublic: Promise<RoomInfo> | null = null;

  constructor(node: ClusterNode, services: Services) {
    this.#node = node;
    this.#services = services;
  }

  async create(
    request: Change,
    budget: AddressBudget | null,
    creator?: TokenHolder,
  ): Promise<RoomInfo & { hostToken: string }> {
    const { workload } = this.#services;
    workload.requireCredit(budget);
    const hostToken = newToken();
    const draft = workload.chargeAddress(budget, () => ({
      ...draftRoom(this.#services, request, hashSecret(hostToken)),
      creator: creator?.player,
      hostDevice: creator,
    }));
    const info = (await this.#placeElsewhere(draft, budget)) ?? (await this.#createHere(draft, budget));
    return { ...info, hostToken };
  }

  /**
   * The public room that a lone player should join: the busiest with a free seat, or else a new one, which `authorize`
   * may refuse. People who ask together get the same room.
   */
  async findPublic(authorize: () => void, budget: AddressBudget | null): Promise<RoomInfo> {
    const open = await this.#findOpenPublic();
    if (open) return open;
    if (!this.#creatingPublic) {
      authorize();
      this.#creatingPublic = this.#findOpenPublic()
        .then(
          (room) => room ?? this.create(PUBLIC_ROOM, budget).then(({ hostToken: _, ...created }) => created),
        )
        .finally(() => {
          this.#creatingPublic = null;
        });
    }
    return this.#creatingPublic;
  }

  /** Opens the room here if no node has it open. An `asker` whom the room has removed is refused, and any other learns if it knows them. */
  async describe(
    typedCode: string,
    budget: AddressBudget | null = null,
    asker: string | null = null,
  ): Promise<RoomAtDoor> {
    const found = await this.#locate(typedCode, budget);
    const info =
      found.status === "here" ? found.room.describe() : this.#describeAt(found.room.info, found.url);
    if (!asker) return info;
    const saved = found.status === "here" ? found.room.save() : found.room;
    if (keepsOut(saved, asker, this.#services.wallTime())) throw new Refusal("kicked", KICKED_MESSAGE);
    return { known: knows(saved, saved.identities, asker), ...info };
  }

  /** The room for a socket, which must have come to the right node. */
  async reach(typedCode: string, budget: AddressBudget | null = null): Promise<JoinableRoom> {
    const found = await this.#locate(typedCode, budget);
    if (found.status === "here") return found.room;
    throw roomMoved();
  }

  /** Describes a room without opening it, for a link's preview. */
  async peek(typedCode: string): Promise<RoomState | undefined> {
    const node = this.#node;
    const code = readRoomCode(typedCode);
    if (!code) return undefined;
    const open = node.registry.find(code);
    if (open) return open.describe();
    const stored = await node.store.query("readRoom", code);
    return stored ? this.#services.names.showRoom(stored.info) : undefined;
  }

  /** The listed rooms, busiest first. While the database is away, only this node's are known. */
  async listed(): Promise<RoomInfo[]> {
    const node = this.#node;
    const { lease, registry } = node;
    const stored = lease.isFresh
      ? await node.store.query("listedElsewhere", lease.nodeId, LIMITS.listedRooms).catch(() => [])
      : [];
    const elsewhere = stored.flatMap(({ room, url }) =>
      url && !registry.find(room.info.code) ? this.#describeAt(room.info, url) : [],
    );
    const here = registry.rooms
      .filter(({ setup }) => setup.listed)
      .sort((a, b) => b.members.all.length - a.members.all.length)
      .slice(0, LIMITS.listedRooms)
      .map((room) => room.describe());
    return [...here, ...elsewhere].sort((a, b) => crowdOf(b) - crowdOf(a)).slice(0, LIMITS.listedRooms);
  }

  /** An empty room will do only if it starts a ranked match of the default game at once. */
  async #findOpenPublic(): Promise<RoomInfo | undefined> {
    return (await this.listed()).find(({ locked, players, queue, preset, settings, challenge, ranked }) => {
      if (challenge) return false;
      const isUsual = preset === DEFAULT_SETUP.preset && settings.autoStart && ranked;
      const isLively = players.some(({ away }) => !away);
      return !locked && players.length + queue.length < settings.maxPlayers && (isLively || isUsual);
    });
  }

  async #placeElsewhere(saved: SavedRoom, budget: AddressBudget | null): Promise<RoomInfo | null> {
    const node = this.#node;
    const peer = node.lease.pickLighter(node.registry.rooms.length + node.registry.players);
    const row = { ...roomRow(saved), payer: budget?.id };
    const placed = peer && (await node.store.query("placeRoom", peer.id, row).catch(() => false));
    return placed ? this.#describeAt(saved.info, peer.url) : null;
  }

  /** If the database is failing, the room is played in all the same, and stored when it can be. */
  async #createHere(draft: SavedRoom, budget: AddressBudget | null): Promise<RoomInfo> {
    const node = this.#node;
    const { workload } = this.#services;
    for (;;) {
      const code = newRoomCode();
      const saved = { ...draft, info: { ...draft.info, code } };
      node.requireSpace();
      const objection = workload.objection(budget);
      if (objection) throw objection;
      if (node.writer.pending.has(code)) continue;
      const room = workload.chargeAddress(budget, () => node.openNew({ room: saved, running: null }, budget));
      await node.writer.settle();
      // If a stored room had this code already, the write has dropped the new one.
      if (node.registry.find(code) === room) return room.describe();
    }
  }

  async #locate(
    typedCode: string,
    budget: AddressBudget | null,
  ): Promise<Extract<RoomLocation, { room: unknown }>> {
    const node = this.#node;
    const code = readRoomCode(typedCode);
    if (!code) throw noSuchRoom();
    if (node.lease.isInDoubt) await withTimeout(node.clock, STORE_LIMITS.waitForWriteMs, node.renew());
    const room = node.registry.find(code);
    const found: RoomLocation = room
      ? { status: "here", room }
      : await node.store.run(() => node.claim(code, budget));
    if (found.status === "unknown") throw noSuchRoom();
    if (found.status === "waiting") throw unavailable();
    return found;
  }

  #describeAt(info: RoomState, nodeUrl: string | null): RoomInfo {
    const { links, features, names, hooks } = this.#services;
    if (nodeUrl !== null)
      return {
        ...names.showRoom({ ...featureInfoOf(hooks, info), ...info }),
        ...links(info.code, nodeUrl),
        startsInMs: null,
        heldBy: null,
        pickerId: null,
        fastForward: false,
        ...features,
      };
    throw new Refusal(
      "unavailable",
      msg(
        "This room is open on another server that shares this one's database. Use that server's address, or give each a --node-url.",
      ),
    );
  }
}
