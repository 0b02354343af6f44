import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { LIMITS } from "../limits.ts";
import type { RoomServices } from "./interfaces.ts";
import { Room } from "./room.ts";
import type { StoredRoom } from "./saved.ts";

/** The rooms that are open on this server, by code. */
export class Registry {
  readonly #rooms = new Map<string, Room>();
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
    const room = new Room(stored, this.#services, () => this.#spectators < LIMITS.spectators);
    this.#rooms.set(room.code, room);
    room.events.on("closed", () => this.#rooms.delete(room.code));
    return room;
  }

  find(typedCode: string): Room | undefined {
    return this.#rooms.get(readRoomCode(typedCode) ?? "");
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close(CLOSE_CODES.serverStopping, "server stopping");
  }

  get #spectators(): number {
    return this.rooms.reduce((sum, { members }) => sum + members.length, 0) - this.players;
  }
}
