import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { nextIsFinal } from "../../room/cup-progress.ts";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import type { CupProps } from "./cup-props.ts";

const SKIP_LABELS = { card: "Skip this game", playing: "Skip this game", table: "Skip the next game" };
const DOUBLE_CLICK_MS = 600;

/** Whether the host has just moved the cup on. The room can show its next step before a double click has ended. */
const justMoved = signal(false);

/** What the host can do at this stage. `onDone` follows each press. */
export function HostControls({
  actions,
  openPanel,
  cup,
  onDone,
}: CupProps & { onDone?(): void }): JSX.Element {
  const { game, stage, paused } = cup;
  const press = (act: () => void) => (): void => {
    onDone?.();
    act();
  };
  const button = (label: string, act: () => void, isPrimary = false): JSX.Element => (
    <button type="button" class={isPrimary ? "primary" : ""} disabled={justMoved.value} onClick={press(act)}>
      {label}
    </button>
  );
  const move = (action: "go-on" | "skip") => (): void => {
    justMoved.value = true;
    setTimeout(() => {
      justMoved.value = false;
    }, DOUBLE_CLICK_MS);
    actions.controlCup(action, { game, stage });
  };
  if (stage === "ceremony") {
    return (
      <div class="host-controls">
        {button("Another cup", () => openPanel("new-cup"), true)}
        {button("Back to the lobby", actions.returnToLobby)}
      </div>
    );
  }
  const pauseLabel = stage === "playing" ? "Pause after this game" : "Pause";
  return (
    <div class="host-controls">
      {stage !== "playing" && button(cup.waitingFor ? "Stop waiting" : "Go on now", move("go-on"))}
      {button(paused ? "Resume" : pauseLabel, () => actions.controlCup(paused ? "resume" : "pause"), paused)}
      {nextIsFinal(cup) ? (
        <ConfirmButton
          label="Skip the final"
          question="The cup ends without one. Whoever heads the table now is the champion."
          onConfirm={press(move("skip"))}
        />
      ) : (
        button(SKIP_LABELS[stage], move("skip"))
      )}
      <ConfirmButton
        label="End the cup"
        question="No more games are played. Whoever heads the table now is the champion."
        onConfirm={press(() => actions.controlCup("end"))}
      />
    </div>
  );
}
