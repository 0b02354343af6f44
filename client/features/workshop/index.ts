import { h } from "preact";
import { msg } from "../../../shared/words.ts";
import { readStored } from "../../platform/storage.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy } from "../../ui/lazy.tsx";

const inRoom = () => import("./seat/in-room.tsx");

const Workshop = lazy(async () => (await import("./workshop.tsx")).Workshop);
const TournamentPage = lazy(async () => (await import("./tournament/tournament-page.tsx")).TournamentPage);
const SeatedProgram = lazy(async () => (await inRoom()).SeatedProgram);

/** A room fetches none of the workshop unless this tab has brought a program. */
const hasProgram = (): boolean => "program" in readStored("sessionStorage", "seating");

export const workshop: Feature = {
  pages: {
    workshop: { title: msg("Workshop"), Page: Workshop },
    tournament: { title: msg("Tournament"), Page: TournamentPage },
  },
  homeLink: { icon: "code", label: msg("Program a snake"), path: "/workshop" },
  slots: { people: () => (hasProgram() ? h(SeatedProgram, null) : null) },
  listen(state, actions) {
    if (hasProgram()) void inRoom().then(({ seatProgram }) => seatProgram(state, actions));
  },
};
