import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { LIMITS } from "./limits.ts";
import { Room } from "./room.ts";
import type { Reopening } from "./saved.ts";
import type { RoomServices } from "./services.ts";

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

  open(saved: Reopening): Room {
    const { code } = saved.room.info;
    const room = new Room(saved, this.#services, {
      closed: () => this.#rooms.delete(code),
      takesSpectator: () => this.#spectators < LIMITS.spectators,
    });
    this.#rooms.set(code, room);
    return room;
  }

  find(typedCode: string): Room | undefined {
    return this.#rooms.get(readRoomCode(typedCode) ?? "");
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close(CLOSE_CODES.serverStopping, "server stopping");
  }

  get #spectators(): number {
    return this.rooms.reduce((sum, { seats }) => sum + seats.members.length - seats.players.length, 0);
  }
}
