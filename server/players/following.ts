// How rooms learn what has become of their players: open ones at once, and stored ones as they open.
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import type { RoomServices } from "../rooms/interfaces.ts";
import type { PlayerChanges } from "../rooms/people.ts";
import type { PlayerChange } from "./identity.ts";
import type { Players } from "./players.ts";

function asChanges(change: PlayerChange): PlayerChanges {
  if (change.type === "withdrawn") return { moved: {}, withdrawn: [change.device] };
  return {
    moved: change.type === "joined" ? { [change.from]: change.to } : { [change.player]: null },
    withdrawn: [],
  };
}

/** An erased player's names must not wait in a stored room for someone to open it, so each is opened and saved again. */
async function reopenRoomsOf(node: ClusterNode, keys: readonly string[]): Promise<void> {
  await node.writer.settle();
  for (const code of await node.store.query("storedRoomsNaming", keys)) {
    if (node.registry.find(code)) continue;
    // A room that cannot be opened now catches up when it can.
    const found = await node.claim(code).catch(() => null);
    if (found?.status === "here" && !found.room.members.anyoneConnected)
      found.room.close(CLOSE_CODES.roomMoved, "room closed");
  }
}

export function keepRoomsFollowing(node: ClusterNode, players: Players, { log }: RoomServices): void {
  let reopening = Promise.resolve();
  players.events.on("changed", (change) => {
    const changes = asChanges(change);
    for (const room of node.registry.rooms) room.follow(changes);
    if (change.type !== "erased") return;
    reopening = reopening
      .then(() => reopenRoomsOf(node, [change.player, ...change.formerKeys]))
      .catch((err) => log.error({ err }, "an erased player stays in stored rooms until they open"));
  });
}
