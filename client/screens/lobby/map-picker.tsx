import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { readDraft } from "../../platform/map-draft.ts";
import { LazyEditor } from "../editor/lazy-editor.ts";
import { Modal } from "../parts/dialog.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";

export function MapPicker({ actions, room }: RoomProps): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { name: game, settings: usual } = PRESETS[room.preset];
  const draft = readDraft();
  const maps: Record<string, string | null> = {
    "Open floor": null,
    ...MAPS,
    ...(usual.map && !Object.values(MAPS).includes(usual.map) && { [`${game}’s own`]: usual.map }),
    ...(draft && { "My map": draft }),
  };
  const chosen = Object.keys(maps).find((name) => maps[name] === room.settings.map);
  // A map brings its own size, so going without one brings back the preset's.
  const choose = (map: string | null): void =>
    actions.changeSettings(map ? { map } : { map, width: usual.width, height: usual.height });
  const close = (): void => setEditing(false);

  return (
    <div class="map-picker row">
      <label class="labelled">
        <span>Map</span>
        <select value={chosen ?? ""} onChange={(event) => choose(maps[event.currentTarget.value] ?? null)}>
          {Object.keys(maps).map((name) => (
            <option key={name}>{name}</option>
          ))}
          {!chosen && (
            <option value="" disabled>
              Custom
            </option>
          )}
        </select>
      </label>
      <button type="button" onClick={() => setEditing(true)}>
        Draw or open…
      </button>
      {editing && (
        <Modal label="Map editor" onClose={close}>
          <LazyEditor
            onClose={close}
            uses={{
              "Use in this room": (map) => {
                choose(map);
                close();
              },
            }}
          />
        </Modal>
      )}
    </div>
  );
}
