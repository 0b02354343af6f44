import { startVisit } from "../../client/room/state/visit.ts";
import { createPit } from "./pit.ts";
import { simulatedLink } from "./simulated-link.ts";

export const SECRETS = ["first", "second"].map((word) => word.padEnd(16, "-"));

/** Ann's screen in a real room, on a manual clock. */
export function openScreen(setup, options = {}) {
  const pit = createPit();
  const room = pit.registry.create(setup);
  const saved = [];
  const { seats, state, actions } = startVisit({
    mode: "normal",
    seats: [{ name: "Ann" }],
    secrets: SECRETS,
    network: simulatedLink(pit, room, { roundTripMs: 40 }),
    clock: pit.clock,
    saveSeats: (seats) => saved.push(seats),
    saveMutes: () => {},
    ...options,
  });
  const until = (condition) => pit.clock.advanceUntil(condition, 20_000);
  until(() => state.progress.value);
  return { pit, room, seats, state, actions, saved, until };
}
