import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Toasts } from "../../room/panels/messages.tsx";
import { usePauseBehindDialog } from "../../room/panels/use-pause.ts";
import type { CupPanel, RoomProps } from "../../room/room-props.ts";
import { withFullStop } from "../../room/wording/format.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../words/t.ts";
import { HostControls } from "./host-controls.tsx";
import { NewCup } from "./new-cup.tsx";
import { describeGameNumber } from "./progress.ts";
import { CupTable } from "./table.tsx";

/** Behind the toolbar's trophy: the table at any stage, and the host's controls. */
function Overview({ onClose, ...props }: RoomProps & { onClose(): void }): JSX.Element | null {
  const { cup } = props.room;
  useLayoutEffect(() => {
    if (!cup) onClose();
  }, [cup]);
  if (!cup) return null;
  return (
    <>
      <p class="quiet">
        {withFullStop(describeGameNumber(cup))} {t("Points go by place, and later games count for more.")}
      </p>
      {props.state.isHost.value && <HostControls {...props} cup={cup} onDone={onClose} />}
      <CupTable {...props} cup={cup} />
    </>
  );
}

export function CupDialog({
  panel,
  ...props
}: RoomProps & { panel: CupPanel; onClose(): void }): JSX.Element {
  usePauseBehindDialog(props);
  if (panel === "new-cup") return <NewCup {...props} />;
  return (
    <Dialog label={t("The cup")} onClose={props.onClose}>
      <Overview {...props} />
      <Toasts state={props.state} />
    </Dialog>
  );
}
