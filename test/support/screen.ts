import { createRoomActions } from "../../client/room/state/actions.ts";
import { LocalPlayers } from "../../client/room/state/local-players.ts";
import { createRoomState } from "../../client/room/state/state.ts";
import { createPit } from "./pit.ts";
import { simulatedLink } from "./simulated-link.ts";

export const SECRETS = ["first", "second"].map((word) => word.padEnd(16, "-"));

/** Ann's screen in a real room, on a manual clock. */
export function openScreen(setup, options = {}) {
  const pit = createPit();
  const room = pit.registry.create(setup);
  const saved = [];
  const local = new LocalPlayers({
    mode: "normal",
    seats: [{ name: "Ann" }],
    secrets: SECRETS,
    network: simulatedLink(pit, room, { roundTripMs: 40 }),
    clock: pit.clock,
    saveSeats: (seats) => saved.push(seats),
    saveMutes: () => {},
    ...options,
  });
  const state = createRoomState(local);
  const until = (condition) => pit.clock.advanceUntil(condition, 20_000);
  until(() => state.progress.value);
  return { pit, room, local, state, actions: createRoomActions(local), saved, until };
}
