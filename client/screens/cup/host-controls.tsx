import type { JSX } from "preact";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import type { CupProps } from "./cup-props.ts";

const SKIP_LABELS = { card: "Skip this game", playing: "Skip this game", table: "Skip the next game" };

/** What the host can do at this stage. `onDone` follows each press. */
export function HostControls({
  actions,
  openPanel,
  cup: { stage, paused },
  onDone,
}: CupProps & { onDone?(): void }): JSX.Element {
  const button = (label: string, act: () => void, isPrimary = false): JSX.Element => (
    <button
      type="button"
      class={isPrimary ? "primary" : ""}
      onClick={() => {
        onDone?.();
        act();
      }}
    >
      {label}
    </button>
  );
  if (stage === "ceremony") {
    return (
      <div class="host-controls">
        {button("Another cup", () => openPanel("new-cup"), true)}
        {button("Back to the lobby", actions.returnToLobby)}
      </div>
    );
  }
  const pauseLabel = stage === "playing" ? "Pause after this game" : "Pause";
  const end = (): void => {
    onDone?.();
    actions.controlCup("end");
  };
  return (
    <div class="host-controls">
      {stage !== "playing" && button("Go on now", actions.startOrToggleReady)}
      {button(paused ? "Resume" : pauseLabel, () => actions.controlCup(paused ? "resume" : "pause"), paused)}
      {button(SKIP_LABELS[stage], () => actions.controlCup("skip"))}
      <ConfirmButton
        label="End the cup"
        question="No more games are played. Whoever heads the table now is the champion."
        onConfirm={end}
      />
    </div>
  );
}
