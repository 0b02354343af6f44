// "Why did I die?": the last crash in slow motion, with the move that would have avoided it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Feature } from "../../room/feature.tsx";
import { RoomDialog } from "../../room/panels/panel-dialog.tsx";
import type { DialogProps, RoomProps } from "../../room/room-props.ts";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { lastCrash, recordCrashes } from "./recorder.ts";
import "./coach.css";

const CrashCoach = lazy(async () => (await import("./crash-coach.tsx")).CrashCoach);

/** Opens the dialog about the latest crash, unless that would hide a snake whose game cannot be paused. */
function WhyButton({ state, openPanel, class: name }: RoomProps & { class?: string }): JSX.Element | null {
  if (!lastCrash.value) return null;
  return (
    <button type="button" class={name} disabled={state.mustSeeBoard.value} onClick={() => openPanel("crash")}>
      {t("Why did I die?")}
    </button>
  );
}

/** The screens on which game.css leaves space for a panel beside the board. */
const roomyQuery = matchMedia("(min-width: 801px) and (min-height: 481px)");
const isRoomy = signal(roomyQuery.matches);
roomyQuery.addEventListener("change", ({ matches }) => {
  isRoomy.value = matches;
});

/**
 * Explains the latest death at this screen while the match runs: in a panel beside the board, which never takes
 * the focus, or on a phone behind a button. The results have a button of their own.
 */
function WhyDidIDie(props: RoomProps): JSX.Element | null {
  const { state } = props;
  const [open, setOpen] = useState(true);
  if (!lastCrash.value || !state.inMatch.value) return null;
  if (!isRoomy.value) return <WhyButton {...props} class="why" />;
  return (
    <section class={`why ${open ? "open" : ""}`} aria-label={t("Your last crash")}>
      <button type="button" class="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("Why did I die?")}
      </button>
      {open && <CrashCoach {...props} />}
    </section>
  );
}

/** Closes itself when a snake here is back in play, or the next match has begun. */
function CrashDialog(props: DialogProps): JSX.Element {
  const isInTheWay = props.state.mustSeeBoard.value || !lastCrash.value;
  useLayoutEffect(() => {
    if (isInTheWay) props.onClose();
  }, [isInTheWay]);
  return (
    <RoomDialog {...props} label={t("Why did I die?")}>
      <CrashCoach {...props} />
    </RoomDialog>
  );
}

export const coach: Feature = {
  listen: recordCrashes,
  slots: { side: WhyDidIDie, whatNext: WhyButton },
  dialogs: { crash: CrashDialog },
  fetchAhead: [CrashCoach],
};
