// What a phone feels.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { cutOffsIn, diedIn } from "../../../shared/rules/cut-offs.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { finaleBegins } from "../../games/finale.ts";
import type { Seats } from "./seats.ts";

/** Milliseconds on, off, on and so forth. */
export const BUZZES = {
  eat: [15],
  pickup: [25, 40, 25],
  cutOff: [40, 50, 40],
  crash: [220],
  finale: [120, 80, 120, 80, 120],
  win: [70, 60, 70, 60, 260],
};

/** The buzz for the biggest thing that happened to this snake in this tick, if anything did. */
function buzzFor(
  before: Snapshot | undefined,
  snapshot: Snapshot,
  id: string,
  settings: Settings,
): number[] | null {
  // A tick that is sent again after a reload or a cut is old news.
  if (before?.tick !== snapshot.tick - 1) return null;
  if (finaleBegins(before, snapshot, settings)) return BUZZES.finale;
  if (diedIn(snapshot, id)) return BUZZES.crash;
  if (!before.outcome && snapshot.outcome?.winners.includes(id)) return BUZZES.win;
  if (cutOffsIn(snapshot, settings).includes(id)) return BUZZES.cutOff;
  const had = (type: string): boolean =>
    snapshot.events.some((event) => event.type === type && event.id === id);
  if (had("pickup") || had("spared")) return BUZZES.pickup;
  return had("eat") ? BUZZES.eat : null;
}

export function buzzAlong(
  { main, onEvent }: Seats,
  vibrate: (pattern: number[]) => void,
  wanted = Object.values(BUZZES),
): void {
  let before: Snapshot | undefined;
  onEvent((event, seat) => {
    const { room, playerId } = seat.session;
    if (event.type !== "snapshot" || seat !== main || !room || !playerId) return;
    const pattern = buzzFor(before, event, playerId, room.settings);
    before = event;
    if (pattern && wanted.includes(pattern)) vibrate(pattern);
  });
}
