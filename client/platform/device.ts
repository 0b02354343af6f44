import { fetchReplay } from "./api.ts";
import { reducedMotion } from "./appearance.ts";
import { preferences } from "./preferences.ts";

/** What the results and a controller need from the browser. */
export interface Device {
  fetchReplay(matchId: string): Promise<Uint8Array>;
  reducedMotion(): boolean;
  vibrate(pattern: number[]): void;
}

export const browserDevice: Device = {
  fetchReplay: async (matchId) => new Uint8Array(await (await fetchReplay(matchId)).arrayBuffer()),
  reducedMotion,
  // Safari cannot vibrate.
  vibrate: (pattern) => preferences.peek().vibration && navigator.vibrate?.(pattern),
};
