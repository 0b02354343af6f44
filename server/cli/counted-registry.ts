import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { Registry } from "../rooms/registry.ts";
import type { Room } from "../rooms/room.ts";

/** A registry that can also name its unlisted rooms, for the metrics. */
export class CountedRegistry extends Registry {
  #rooms: Room[] = [];

  get open(): Room[] {
    return this.#rooms.filter((room) => this.find(room.code) === room);
  }

  override create(request: RoomSetup): Room {
    const room = super.create(request);
    this.#rooms = [...this.open, room];
    return room;
  }
}
