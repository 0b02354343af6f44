import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { createSketch } from "../../board/sketch.ts";
import { BoardCanvas } from "../parts/board-canvas.tsx";
import { Choice } from "../parts/choice.tsx";
import type { RoomProps } from "../room/room-props.ts";

export function Thumbnail({ settings }: { settings: Settings }): JSX.Element {
  // Every message from the room brings a new object for the same settings.
  const json = JSON.stringify(settings);
  const pictureAt = useMemo(() => createSketch(JSON.parse(json)), [json]);
  return (
    <span class="thumbnail">
      <BoardCanvas pictureAt={pictureAt} frozen />
    </span>
  );
}

export function PresetPicker({ table, room }: RoomProps): JSX.Element {
  return (
    <Choice
      legend="Game"
      class="presets"
      options={PRESET_IDS}
      value={room.preset}
      // A host who is in the lobby will say when to start.
      onPick={(preset) => table.main.send({ type: "configure", preset, settings: { autoStart: false } })}
      show={(id) => (
        <>
          <Thumbnail settings={PRESETS[id].settings} />
          <b>{PRESETS[id].name}</b>
          <span class="quiet small">{PRESETS[id].summary}</span>
        </>
      )}
    />
  );
}
