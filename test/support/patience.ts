import { LIMITS } from "../../server/rooms/limits.ts";

/**
 * For this file's own servers. A client that a busy machine holds up for a second would count as away, and get a
 * pause or a stand-in in the middle of a test. The real limit is tested on a manual clock.
 */
export function bearWithSlowClients(): void {
  Object.assign(LIMITS, { silenceMs: 10_000 });
}
