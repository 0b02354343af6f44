import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { helpFor } from "../../../shared/rules/help.ts";
import { OptionsDialog } from "../../menu/options.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../words/t.ts";
import type { CupPanel, Panel, RoomProps } from "../room-props.ts";
import { isLastChance, pausesLeft } from "../wording/results.ts";
import { Chat } from "./chat.tsx";
import { Invite } from "./invite.tsx";
import { leaveForHome } from "./leave.tsx";
import { Toasts } from "./messages.tsx";
import { PastMatches } from "./past-matches.tsx";
import { People } from "./people.tsx";
import { ResetStandings, Totals } from "./totals.tsx";
import { usePauseBehindDialog } from "./use-pause.ts";

export interface PanelProps extends RoomProps {
  /** Explains the last crash. It belongs to the game's screen, which builds on this folder. */
  CrashCoach: FunctionComponent<RoomProps>;
  onClose(): void;
}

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
function LastCrash({ CrashCoach, onClose, ...props }: PanelProps): JSX.Element {
  const isInTheWay = props.state.mustSeeBoard.value || !props.state.crash.value;
  useLayoutEffect(() => {
    if (isInTheWay) onClose();
  }, [isInTheWay]);
  return <CrashCoach {...props} />;
}

export function PanelDialog({
  panel,
  onClose,
  ...props
}: PanelProps & { panel: Exclude<Panel, CupPanel> }): JSX.Element {
  usePauseBehindDialog(props);
  if (panel === "options") return <OptionsDialog onClose={onClose} />;
  const [title, Contents] = (
    {
      invite: [t("Invite friends"), Invite],
      people: [t("Room"), PeopleAndMatches],
      chat: [t("Chat"), Chat],
      crash: [t("Why did I die?"), LastCrash],
      leave: [t("Leave the match?"), ConfirmLeave],
    } as const
  )[panel];
  return (
    <Dialog label={title} onClose={onClose}>
      <Contents {...props} onClose={onClose} />
      <Toasts state={props.state} />
    </Dialog>
  );
}

/** What leaving does to the player's place, stars and score. */
function costsOfLeaving({ state, room }: RoomProps): string[] {
  if (room.challenge?.kind === "stage") return [t("An attempt that you leave earns no stars.")];
  const hasCompany = room.players.length > state.ownIds.value.length;
  const isHelped = state.ownIds.value.some((id) => helpFor(room.settings, id));
  const ranks = !isHelped && (isLastChance(room) || (pausesLeft(room) ?? -1) >= 0);
  return [
    hasCompany && t("You are placed after everyone who stays."),
    ranks && t("The points that you have so far still count for the score board."),
    ranks && isLastChance(room) && t("If you play on after this pause, this score will not rank."),
  ].filter((line) => line !== false);
}

function ConfirmLeave(props: PanelProps): JSX.Element {
  const { actions, onClose } = props;
  return (
    <>
      <p>{[t("Your snake leaves the game."), ...costsOfLeaving(props)].join(" ")}</p>
      <div class="tiles">
        <button type="button" class="primary" autofocus onClick={onClose}>
          {t("Keep playing")}
        </button>
        <button type="button" onClick={() => leaveForHome(actions)}>
          {t("Leave")}
        </button>
      </div>
    </>
  );
}
