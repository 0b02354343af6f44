import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LazyCrashCoach } from "../game/later.ts";
import { Dialog } from "../parts/dialog.tsx";
import { OptionsDialog } from "../parts/options.tsx";
import { Chat } from "../room-parts/chat.tsx";
import { Invite } from "../room-parts/invite.tsx";
import { ConfirmLeave } from "../room-parts/leave.tsx";
import { PastMatches } from "../room-parts/past-matches.tsx";
import { People } from "../room-parts/people.tsx";
import type { Panel, RoomProps } from "../room-parts/room-props.ts";
import { Toasts } from "./messages.tsx";

function PeopleAndMatches(props: RoomProps): JSX.Element {
  return (
    <>
      <People {...props} />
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
}: RoomProps & { panel: Panel; onClose(): void }): JSX.Element {
  const { state, actions } = props;
  // Someone who plays alone should not crash while a dialog hides the board, so the dialog pauses the game.
  useLayoutEffect(() => {
    if (!state.canPause.peek() || state.room.peek()?.phase === "paused") return undefined;
    actions.setPaused(true);
    return () => state.canPause.peek() && actions.setPaused(false);
  }, [state, actions]);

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
      <Toasts state={state} />
    </Dialog>
  );
}
