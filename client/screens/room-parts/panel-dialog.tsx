import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LazyCrashCoach } from "../game/later.ts";
import { Dialog } from "../parts/dialog.tsx";
import { OptionsDialog } from "../parts/options.tsx";
import { Chat } from "./chat.tsx";
import { Invite } from "./invite.tsx";
import { ConfirmLeave } from "./leave.tsx";
import { Toasts } from "./messages.tsx";
import { PastMatches } from "./past-matches.tsx";
import { People } from "./people.tsx";
import type { CupPanel, Panel, RoomProps } from "./room-props.ts";
import { ResetStandings, Totals } from "./totals.tsx";
import { usePauseBehindDialog } from "./use-pause.ts";

function PeopleAndMatches(props: RoomProps): JSX.Element {
  const { state, room } = props;
  // A party's lobby has no place for the standings.
  const showsTotals = state.mode !== "normal" && !room.cup && room.standings.length > 0;
  return (
    <>
      <People {...props} />
      {showsTotals && <Totals {...props} />}
      {showsTotals && <ResetStandings {...props} />}
      <PastMatches {...props} />
    </>
  );
}

/** Closes itself when a snake here is back in play, or the next match has begun. */
function LastCrash({ onClose, ...props }: RoomProps & { onClose(): void }): JSX.Element {
  const isInTheWay = props.state.mustSeeBoard.value || !props.state.crash.value;
  useLayoutEffect(() => {
    if (isInTheWay) onClose();
  }, [isInTheWay]);
  return <LazyCrashCoach {...props} />;
}

export function PanelDialog({
  panel,
  onClose,
  ...props
}: RoomProps & { panel: Exclude<Panel, CupPanel>; onClose(): void }): JSX.Element {
  usePauseBehindDialog(props);
  if (panel === "options") return <OptionsDialog onClose={onClose} />;
  const [title, Contents] = (
    {
      invite: ["Invite friends", Invite],
      people: ["Room", PeopleAndMatches],
      chat: ["Chat", Chat],
      crash: ["Why did I die?", LastCrash],
      leave: ["Leave the match?", ConfirmLeave],
    } as const
  )[panel];
  return (
    <Dialog label={title} onClose={onClose}>
      <Contents {...props} onClose={onClose} />
      <Toasts state={props.state} />
    </Dialog>
  );
}
