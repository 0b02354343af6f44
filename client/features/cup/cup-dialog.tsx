import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RoomDialog } from "../../room/panels/panel-dialog.tsx";
import type { DialogProps } from "../../room/room-props.ts";
import { withFullStop } from "../../room/wording/format.ts";
import { t } from "../../words/t.ts";
import { HostControls } from "./host-controls.tsx";
import { describeGameNumber } from "./progress.ts";
import { CupTable } from "./table.tsx";

/** Behind the toolbar's trophy: the table at any step, and the host's controls. */
export function CupDialog(props: DialogProps): JSX.Element | null {
  const {
    room: { cup },
    onClose,
  } = props;
  useLayoutEffect(() => {
    if (!cup) onClose();
  }, [cup]);
  if (!cup) return null;
  return (
    <RoomDialog {...props} label={t("The cup")}>
      <p class="quiet">
        {withFullStop(describeGameNumber(cup))} {t("Points go by place, and later games count for more.")}
      </p>
      {props.state.isHost.value && <HostControls {...props} cup={cup} onDone={onClose} />}
      <CupTable {...props} cup={cup} />
    </RoomDialog>
  );
}
