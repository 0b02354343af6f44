import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { msg } from "../../../shared/words.ts";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { t } from "../../words/t.ts";
import type { CupProps } from "./parts.tsx";
import { nextIsFinal } from "./progress.ts";

const SKIP_LABELS = {
  card: msg("Skip this game"),
  playing: msg("Skip this game"),
  table: msg("Skip the next game"),
};
const DOUBLE_CLICK_MS = 600;

/** Whether the host has just moved the cup on. The room can show its next step before a double click has ended. */
const justMoved = signal(false);

/** What the host can do at this step. `onDone` follows each press. */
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
    // The room ignores this if the cup has already left that step.
    actions.sendAsHost({ type: "cup-control", action, at: { game, stage } });
  };
  if (stage === "ceremony") {
    return (
      <div class="host-controls">
        {button(t("Another cup"), () => openPanel("new-cup"), true)}
        {button(t("Back to the lobby"), actions.returnToLobby)}
      </div>
    );
  }
  const pauseLabel = stage === "playing" ? t("Pause after this game") : t("Pause");
  return (
    <div class="host-controls">
      {stage !== "playing" && button(cup.waitingFor ? t("Stop waiting") : t("Go on now"), move("go-on"))}
      {button(
        paused ? t("Resume") : pauseLabel,
        () => actions.sendAsHost({ type: "cup-control", action: paused ? "resume" : "pause" }),
        paused,
      )}
      {nextIsFinal(cup) ? (
        <ConfirmButton
          label={t("Skip the final")}
          heading={t("Skip the final?")}
          answer={t("Yes, skip the final")}
          question={t("The cup ends without one. Whoever heads the table now is the champion.")}
          onConfirm={press(move("skip"))}
        />
      ) : (
        button(t(SKIP_LABELS[stage]), move("skip"))
      )}
      <ConfirmButton
        label={t("End the cup")}
        heading={t("End the cup?")}
        answer={t("Yes, end the cup")}
        question={t("No more games are played. Whoever heads the table now is the champion.")}
        onConfirm={press(() => actions.sendAsHost({ type: "cup-control", action: "end" }))}
      />
    </div>
  );
}
