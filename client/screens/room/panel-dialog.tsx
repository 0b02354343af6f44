import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { OptionsDialog } from "../parts/options.tsx";
import { Chat } from "./chat.tsx";
import { Invite } from "./invite.tsx";
import { PastMatches } from "./past-matches.tsx";
import { People } from "./people.tsx";
import type { Panel, RoomProps } from "./room-props.ts";

function PeopleAndMatches(props: RoomProps): JSX.Element {
  return (
    <>
      <People {...props} />
      <PastMatches {...props} />
    </>
  );
}

export function PanelDialog({
  panel,
  onClose,
  ...props
}: RoomProps & { panel: Panel; onClose(): void }): JSX.Element {
  const { table } = props;
  // Someone alone should not crash while a dialog hides the board.
  useLayoutEffect(() => {
    if (!table.canPause || table.main.room?.phase === "paused") return undefined;
    table.main.send({ type: "pause", paused: true });
    return () => table.canPause && table.main.send({ type: "pause", paused: false });
  }, [table]);

  if (panel === "options") return <OptionsDialog onClose={onClose} />;
  const [title, Contents] = (
    { invite: ["Invite friends", Invite], people: ["Room", PeopleAndMatches], chat: ["Chat", Chat] } as const
  )[panel];
  return (
    <Dialog label={title} onClose={onClose}>
      <Contents {...props} />
    </Dialog>
  );
}
