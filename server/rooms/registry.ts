import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { LIMITS } from "./limits.ts";
import { Room, type RoomServices } from "./room.ts";
import { newRoomCode } from "./secrets.ts";
import { changeSetup, DEFAULT_SETUP } from "./setup.ts";

/** Every open room, by code. */
export class Registry {
  readonly #rooms = new Map<string, Room>();
  readonly #services: RoomServices;

  constructor(services: RoomServices) {
    this.#services = services;
  }

  create(request: RoomSetup): Room {
    if (this.#rooms.size >= LIMITS.rooms) {
      throw new Refusal(
        "server-full",
        "This server has as many rooms as it can hold. Try again in a few minutes.",
      );
    }
    const setup = changeSetup(DEFAULT_SETUP, request);
    let code = newRoomCode();
    while (this.#rooms.has(code)) code = newRoomCode();
    const room = new Room(code, setup, this.#services, () => this.#rooms.delete(code));
    this.#rooms.set(code, room);
    return room;
  }

  find(typedCode: string): Room | undefined {
    return this.#rooms.get(readRoomCode(typedCode) ?? "");
  }

  get(typedCode: string): Room {
    const room = this.find(typedCode);
    if (!room) throw new Refusal("room-not-found", "There is no room with that code. It may have closed.");
    return room;
  }

  /** The busiest first. */
  listed(): Room[] {
    return [...this.#rooms.values()]
      .filter(({ setup }) => setup.listed)
      .sort((a, b) => b.seats.members.length - a.seats.members.length);
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close(CLOSE_CODES.serverStopping, "server stopping");
  }
}
