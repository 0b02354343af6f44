// Runs the tab's program for as long as its author is in the room, and tells them how it is doing.
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { heldTicket } from "../../../platform/tickets.ts";
import { leaveFor } from "../../../room/panels/toolbar.tsx";
import type { RoomProps } from "../../../room/room-props.ts";
import type { RoomActions } from "../../../room/state/actions.ts";
import type { RoomState } from "../../../room/state/state.ts";
import { isEnding } from "../../../session/link.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { t, tError } from "../../../words/t.ts";
import { describeFault, lineOf } from "../wording/fault-words.ts";
import { ProgramSeat } from "./program-seat.ts";
import { clearSeating, readSeating } from "./seating.ts";

const NOTICE_MS = 6000;

const present = signal<ProgramSeat | null>(null);

export function seatProgram(state: RoomState, actions: RoomActions): void {
  const { code, program, secret } = readSeating();
  if (!program || !secret || !code || code !== heldTicket()?.code || isEnding(state.status.peek())) return;
  const seat = new ProgramSeat({ code, program, secret });
  present.value = seat;
  const failed = t("Your program failed, so its snake goes straight on.");
  seat.fault.subscribe((fault) => fault && actions.showNotice(failed, NOTICE_MS));
  seat.problem.subscribe((problem) => problem && actions.showNotice(tError(problem), NOTICE_MS));
  const stopWatching = effect(() => {
    if (!isEnding(state.status.value)) return;
    seat.leave();
    present.value = null;
    stopWatching();
  });
}

/** Stands above Start, since a match that starts now is played without the program. */
export function StartingProgram(): JSX.Element | null {
  if (present.value?.state.value !== "loading") return null;
  return <p role="status">{t("Your program is starting…")}</p>;
}

export function WorkshopButton({ actions }: RoomProps): JSX.Element | null {
  if (!present.value) return null;
  return (
    <button type="button" onClick={() => leaveFor("/workshop", actions)}>
      {t("Back to the workshop")}
    </button>
  );
}

export function SeatedProgram(props: RoomProps): JSX.Element | null {
  const seat = present.value;
  if (!seat) return null;
  const wayBack = !props.state.hasStake.value && <WorkshopButton {...props} />;
  if (seat.state.value === "ended")
    return (
      <>
        <Problem error={seat.problem.value} />
        {wayBack}
      </>
    );
  const fault = seat.fault.value;
  const line = fault && lineOf(fault);
  const takeOut = (): void => {
    clearSeating();
    seat.leave();
  };
  return (
    <>
      <p class="quiet" role="status">
        {seat.state.value === "seated" && t("Your program plays for as long as you stay in this room.")}
      </p>
      {fault && (
        <p class="problem">
          {describeFault(fault)} {line && t("See line {line}.", { line })}
        </p>
      )}
      <div class="row">
        <button type="button" onClick={takeOut}>
          {t("Take my program out")}
        </button>
        {wayBack}
      </div>
    </>
  );
}
