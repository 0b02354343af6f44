import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { LIMITS } from "../limits.ts";
import type { RoomServices } from "./interfaces.ts";
import { Room } from "./room.ts";
import type { StoredRoom } from "./saved.ts";

/** The rooms that are open on this server, by code. */
export class Registry {
  readonly #rooms = new Map<string, Room>();
  readonly #openedAt = new WeakMap<Room, number>();
  readonly #services: RoomServices;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  get rooms(): Room[] {
    return [...this.#rooms.values()];
  }

  get players(): number {
    return this.rooms.reduce((sum, { players }) => sum + players.length, 0);
  }

  open(stored: StoredRoom): Room {
    if (this.#rooms.size >= LIMITS.roomsBeforeEviction) this.#evict();
    const room = new Room(stored, this.#services, () => this.#spectators < LIMITS.spectators);
    this.#rooms.set(room.code, room);
    this.#openedAt.set(room, this.#services.clock.now());
    room.events.on("closed", () => this.#rooms.delete(room.code));
    return room;
  }

  find(typedCode: string): Room | undefined {
    return this.#rooms.get(readRoomCode(typedCode) ?? "");
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close(CLOSE_CODES.serverStopping, "server stopping");
  }

  /** Closes the oldest room that nobody is in or on the way to. It is stored, and opens again when it is asked for. */
  #evict(): void {
    const room = this.rooms.find(({ members }) => !members.anyoneConnected);
    if (room && this.#services.clock.now() - (this.#openedAt.get(room) ?? 0) >= LIMITS.joinMs)
      room.close(CLOSE_CODES.roomMoved, "room closed");
  }

  get #spectators(): number {
    return this.rooms.reduce((sum, { members }) => sum + members.all.length, 0) - this.players;
  }
}
