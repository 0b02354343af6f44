import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { LIMITS } from "./limits.ts";
import { Room } from "./room.ts";
import type { Reopening } from "./saved.ts";
import type { RoomServices } from "./services.ts";

export function noSuchRoom(): Refusal {
  return new Refusal("room-not-found", "There is no room with that code.");
}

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

  /** `inMemory` also counts rooms that are opening, or that have closed and wait to be saved. */
  requireSpace(inMemory: number): void {
    if (inMemory < LIMITS.rooms) return;
    throw new Refusal(
      "server-full",
      "This server has as many rooms as it can hold. Try again in a few minutes.",
    );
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

  get(typedCode: string): Room {
    const room = this.find(typedCode);
    if (!room) throw noSuchRoom();
    return room;
  }

  closeAll(): void {
    for (const room of this.#rooms.values()) room.close(CLOSE_CODES.serverStopping, "server stopping");
  }

  get #spectators(): number {
    return this.rooms.reduce((sum, { seats }) => sum + seats.members.length - seats.players.length, 0);
  }
}
