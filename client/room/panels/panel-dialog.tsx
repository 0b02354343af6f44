import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { msg } from "../../../shared/words.ts";
import { OptionsDialog } from "../../menu/options.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import type { DialogProps, RoomProps } from "../room-props.ts";
import { canStillRank, isLastChance } from "../wording/results.ts";
import { Chat } from "./chat.tsx";
import { Invite } from "./invite.tsx";
import { Toasts } from "./messages.tsx";
import { leaveFor } from "./toolbar.tsx";

/** It comes with the lobby, which every room fetches ahead. */
const PeopleAndMatches = lazy(async () => (await import("./people.tsx")).PeopleAndMatches);

/** What leaving does to the player's place and score. */
function costsOfLeaving({ state, room, director }: RoomProps): string[] {
  if (director?.words?.leaving) return [director.words.leaving];
  const hasCompany = room.players.length > state.ownIds.value.length;
  const ranks = state.ownIds.value.every((id) => canStillRank(room, id));
  return [
    hasCompany && t("You are placed after everyone who stays."),
    ranks && t("The points that you have so far still count for the score board."),
    ranks && isLastChance(room) && t("If you play on after this pause, this score will not rank."),
  ].filter((line) => line !== false);
}

function ConfirmLeave(props: DialogProps): JSX.Element {
  const { actions, onClose } = props;
  return (
    <>
      <p>{[t("Your snake leaves the game."), ...costsOfLeaving(props)].join(" ")}</p>
      <div class="tiles">
        <button type="button" class="primary" autofocus onClick={onClose}>
          {t("Keep playing")}
        </button>
        <button type="button" onClick={() => leaveFor("/", actions)}>
          {t("Leave")}
        </button>
      </div>
    </>
  );
}

/** A dialog hides all that is outside it, so it shows the room's toasts itself. */
export function RoomDialog({
  state,
  onClose,
  label,
  children,
}: DialogProps & { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <Dialog label={label} onClose={onClose}>
      {children}
      <Toasts state={state} />
    </Dialog>
  );
}

const titled =
  (title: string, Contents: FunctionComponent<DialogProps>) =>
  (props: DialogProps): JSX.Element => (
    <RoomDialog {...props} label={t(title)}>
      <Contents {...props} />
    </RoomDialog>
  );

const DIALOGS: Record<string, FunctionComponent<DialogProps>> = {
  options: OptionsDialog,
  invite: titled(msg("Invite friends"), Invite),
  people: titled(msg("Room"), PeopleAndMatches),
  chat: titled(msg("Chat"), Chat),
  leave: titled(msg("Leave the match?"), ConfirmLeave),
};

/** Pauses the game of someone who plays alone, so that they do not crash while a dialog hides the board. */
function usePauseBehindDialog({ state, actions }: RoomProps): void {
  useLayoutEffect(() => {
    if (!state.canPause.peek() || state.room.peek()?.phase === "paused") return undefined;
    actions.setPaused(true);
    return () => state.canPause.peek() && actions.setPaused(false);
  }, [state, actions]);
}

/** The dialog that `openPanel` named. */
export function PanelDialog({ panel, ...props }: DialogProps & { panel: string }): JSX.Element | null {
  usePauseBehindDialog(props);
  const Named = DIALOGS[panel] ?? props.features.map(({ dialogs }) => dialogs?.[panel]).find(Boolean);
  return Named ? <Named {...props} /> : null;
}
