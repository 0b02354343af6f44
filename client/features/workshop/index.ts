import { type FunctionComponent, h } from "preact";
import { msg } from "../../../shared/words.ts";
import { readStored } from "../../platform/storage.ts";
import type { Feature } from "../../room/feature.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { lazy } from "../../ui/lazy.tsx";

const inRoom = () => import("./seat/in-room.tsx");

const Workshop = lazy(async () => (await import("./workshop.tsx")).Workshop);
const TournamentPage = lazy(async () => (await import("./tournament/tournament-page.tsx")).TournamentPage);

/** A room fetches none of the workshop unless this tab has brought a program. */
const hasProgram = (): boolean => "program" in readStored("sessionStorage", "seating");

function withProgram(
  name: "SeatedProgram" | "StartingProgram" | "WorkshopButton",
): FunctionComponent<RoomProps> {
  const Part = lazy(async () => (await inRoom())[name]);
  return (props) => (hasProgram() ? h(Part, props) : null);
}

export const workshop: Feature = {
  pages: {
    workshop: { title: msg("Workshop"), Page: Workshop },
    tournament: { title: msg("Tournament"), Page: TournamentPage },
  },
  homeLink: { icon: "code", label: msg("Program a snake"), path: "/workshop" },
  slots: {
    people: withProgram("SeatedProgram"),
    stakes: withProgram("StartingProgram"),
    whatNext: withProgram("WorkshopButton"),
  },
  listen(state, actions) {
    if (hasProgram()) void inRoom().then(({ seatProgram }) => seatProgram(state, actions));
  },
};
