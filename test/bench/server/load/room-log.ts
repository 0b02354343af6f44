import { SETTINGS } from "../scenario.js";
import type { View } from "./dialect.ts";

/** What one room's clients saw during a measurement. */
export class RoomLog {
  /** For each tick, its arrival less its number of tick lengths: constant if ticks are punctual. */
  readonly offsetsMs: number[] = [];
  /** The same for the first tick's due time, on the server's clock. */
  dueOffsetMs: number | null = null;
  eats = 0;
  deaths = 0;
  livingSnakes = 0;
  segments = 0;

  record(before: View, { tick, time, snakes = [] }: View, now: number): void {
    const scheduledMs = tick * SETTINGS.tickMs;
    this.offsetsMs.push(now - scheduledMs);
    if (time !== undefined) this.dueOffsetMs ??= time - scheduledMs;
    snakes.forEach(({ body, score }, index) => {
      const earlier = before.snakes?.[index];
      if (earlier && score > earlier.score) this.eats++;
      if (earlier?.body.length && body.length === 0) this.deaths++;
      if (body.length > 0) this.livingSnakes++;
      this.segments += body.length;
    });
  }
}
