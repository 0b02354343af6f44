import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { fetchPrograms } from "./api.ts";
import type { Venue } from "./games.ts";

/** What the teacher's browser needs to play a tournament's games. */
export const venueOf = async ({ code, preset }: Tournament, stopped: AbortSignal): Promise<Venue> => ({
  preset,
  programs: await fetchPrograms(code),
  createRunner: (language) => new Sandbox(language),
  stopped,
});
