import type { CupWait } from "../../shared/protocol/cup.ts";

export const WAITS: Record<CupWait, string> = {
  screen: "Waiting for the big screen",
  finalist: "Waiting for a finalist",
};

export const cupPath = (id: string): string => `/cup/${encodeURIComponent(id)}`;
