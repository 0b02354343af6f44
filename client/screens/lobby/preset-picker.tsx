import type { JSX } from "preact";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import { Choice } from "../parts/choice.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { Thumbnail } from "./thumbnails.tsx";

export function PresetPicker({ actions, room }: RoomProps): JSX.Element {
  const { map } = room.settings;
  const pickedMap = map === PRESETS[room.preset].settings.map ? null : map;
  // A new preset keeps a map that the host picked. It also turns `autoStart` off, so that the host says when to
  // start.
  const settings = { autoStart: false, ...(pickedMap && { map: pickedMap }) };
  return (
    <Choice
      legend="Game"
      class="presets"
      options={PRESET_IDS}
      value={room.preset}
      onPick={(preset) => actions.choosePreset(preset, settings)}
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
