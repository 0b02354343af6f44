import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Room } from "../rooms/room.ts";
import { newRoom, type RoomState, type SavedRoom } from "../rooms/saved.ts";
import { hashSecret, newRoomCode, newToken } from "../rooms/secrets.ts";
import type { RoomServices } from "../rooms/services.ts";
import { changeSetup, DEFAULT_SETUP } from "../rooms/setup.ts";
import type { Account } from "../rooms/workload.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { Ask } from "../store/queries.ts";
import { roomRow } from "../store/room-write.ts";
import type { Node, Whereabouts } from "./node.ts";
import { within } from "./patience.ts";
import { noSuchRoom, type Reader, unavailable } from "./reader.ts";

interface DirectoryParts {
  node: Node;
  reader: Reader;
  ask: Ask;
  services: Pick<RoomServices, "links" | "chat" | "workload">;
}

export function roomMoved(): Refusal {
  return new Refusal("room-moved", "This room is not open on this node. Ask for its socketUrl again.");
}

const crowdOf = ({ players, spectators }: RoomState): number => players.length + spectators.length;

/** Every room, whether it is open here, open on another node, or only stored. */
export class Directory {
  readonly #parts: DirectoryParts;

  constructor(parts: DirectoryParts) {
    this.#parts = parts;
  }

  async create(request: RoomSetup, account: Account | null): Promise<RoomInfo & { hostToken: string }> {
    const { node } = this.#parts;
    const setup = changeSetup(DEFAULT_SETUP, request, (cells) =>
      account?.payForSetUp(cells, node.clock.now()),
    );
    const hostToken = newToken();
    const draft = (): SavedRoom => newRoom(newRoomCode(), setup, hashSecret(hostToken));
    const info = (await this.#placeElsewhere(draft())) ?? (await this.#createHere(draft, account));
    return { ...info, hostToken };
  }

  /** Opens the room here if no node has it open. */
  async describe(typedCode: string): Promise<RoomInfo> {
    const found = await this.#locate(typedCode);
    return found.status === "here" ? found.room.describe() : this.#describeAt(found.room.info, found.url);
  }

  /** The room for a socket, which must have come to the right node. */
  async reach(typedCode: string): Promise<Room> {
    const found = await this.#locate(typedCode);
    if (found.status === "here") return found.room;
    throw roomMoved();
  }

  /** For a link's preview, which is no reason to open a room. */
  async peek(typedCode: string): Promise<RoomState | undefined> {
    const { node, reader, ask } = this.#parts;
    const code = readRoomCode(typedCode);
    if (!code) return undefined;
    return node.registry.find(code)?.describe() ?? (await reader.read(() => ask("readRoom", code)))?.info;
  }

  /** The busiest first. Without the database, only this node's. */
  async listed(): Promise<RoomInfo[]> {
    const { node, reader, ask } = this.#parts;
    const { lease, registry } = node;
    const stored = lease.isFresh
      ? await reader.read(() => ask("listedElsewhere", lease.nodeId, LIMITS.listedRooms)).catch(() => [])
      : [];
    const elsewhere = stored.flatMap(({ room, url }) =>
      url && !registry.find(room.info.code) ? this.#describeAt(room.info, url) : [],
    );
    const here = registry.rooms
      .filter(({ setup }) => setup.listed)
      .sort((a, b) => b.seats.members.length - a.seats.members.length)
      .slice(0, LIMITS.listedRooms)
      .map((room) => room.describe());
    return [...here, ...elsewhere].sort((a, b) => crowdOf(b) - crowdOf(a)).slice(0, LIMITS.listedRooms);
  }

  async #placeElsewhere(saved: SavedRoom): Promise<RoomInfo | null> {
    const { node, reader, ask } = this.#parts;
    const peer = node.lease.pickLighter(node.registry.rooms.length + node.players);
    const placed =
      peer && (await reader.read(() => ask("placeRoom", peer.id, roomRow(saved))).catch(() => false));
    return placed ? this.#describeAt(saved.info, peer.url) : null;
  }

  /** If the database is failing, the room is played in all the same, and stored when it can be. */
  async #createHere(draft: () => SavedRoom, account: Account | null): Promise<RoomInfo> {
    const { node, reader, services } = this.#parts;
    for (;;) {
      const saved = draft();
      const { code, settings } = saved.info;
      node.requireSpace();
      const objection = services.workload.objection(settings, account);
      if (objection) throw objection;
      if (node.scribe.ledgers.has(code)) continue;
      const room = node.openNew({ room: saved, running: null });
      await reader.afterWrites();
      // It has been dropped if a stored room had the code already.
      if (node.registry.find(code) === room) return room.describe();
    }
  }

  async #locate(typedCode: string): Promise<Extract<Whereabouts, { room: unknown }>> {
    const { node, reader } = this.#parts;
    const code = readRoomCode(typedCode);
    if (!code) throw noSuchRoom();
    if (node.lease.isInDoubt) await within(node.clock, STORE_LIMITS.waitForWriteMs, node.renew());
    const room = node.registry.find(code);
    const found: Whereabouts = room ? { status: "here", room } : await reader.read(() => node.claim(code));
    if (found.status === "unknown") throw noSuchRoom();
    if (found.status === "waiting") throw unavailable();
    return found;
  }

  #describeAt(info: RoomState, nodeUrl: string | null): RoomInfo {
    const { links, chat } = this.#parts.services;
    if (nodeUrl !== null) return { ...info, ...links(info.code, nodeUrl), startsInMs: null, chat };
    throw new Refusal(
      "unavailable",
      "This room is open on another server that shares this one's database. Use that server's address, or give each a --node-url.",
    );
  }
}
