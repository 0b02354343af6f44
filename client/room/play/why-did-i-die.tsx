import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { LazyCrashCoach } from "./later.ts";
import { WhyButton } from "./why-button.tsx";

/** The screens on which game-phones.css leaves room for a panel beside the board. */
const roomyQuery = matchMedia("(min-width: 801px) and (min-height: 481px)");
const isRoomy = signal(roomyQuery.matches);
roomyQuery.addEventListener("change", ({ matches }) => {
  isRoomy.value = matches;
});

/**
 * Explains the latest death at this screen while the match runs: in a panel beside the board, which never takes
 * the focus, or on a phone behind a button. The results have a button of their own.
 */
export function WhyDidIDie(props: RoomProps): JSX.Element | null {
  const { state } = props;
  const [open, setOpen] = useState(true);
  if (!state.crash.value || !state.inMatch.value) return null;
  if (!isRoomy.value) return <WhyButton {...props} class="why" />;
  return (
    <section class={`why ${open ? "open" : ""}`} aria-label={t("Your last crash")}>
      <button type="button" class="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("Why did I die?")}
      </button>
      {open && <LazyCrashCoach {...props} />}
    </section>
  );
}
