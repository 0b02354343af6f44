import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { readDraft } from "../../platform/storage.ts";
import { Modal } from "../../ui/dialog.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";

export function MapPicker({ actions, room, features }: RoomProps): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { name: game, settings: usual } = PRESETS[room.preset];
  const draft = readDraft();
  const maps: Record<string, string | null> = {
    [t("Open floor")]: null,
    ...Object.fromEntries(Object.entries(MAPS).map(([name, map]) => [t(name), map])),
    ...(usual.map &&
      !Object.values(MAPS).includes(usual.map) && { [t("{game}’s own", { game: t(game) })]: usual.map }),
    ...(draft && { [t("My map")]: draft }),
  };
  const chosen = Object.keys(maps).find((name) => maps[name] === room.settings.map);
  // A map brings its own size, so going without one brings back the preset's.
  const choose = (map: string | null): void =>
    actions.changeSettings(map ? { map } : { map, width: usual.width, height: usual.height });
  const MapEditor = features.find((feature) => feature.MapEditor)?.MapEditor;
  const close = (): void => setEditing(false);

  return (
    <div class="map-picker row">
      <label class="labelled">
        <span>{t("Map")}</span>
        <select value={chosen ?? ""} onChange={(event) => choose(maps[event.currentTarget.value] ?? null)}>
          {Object.keys(maps).map((name) => (
            <option key={name}>{name}</option>
          ))}
          {!chosen && (
            <option value="" disabled>
              {t("Custom")}
            </option>
          )}
        </select>
      </label>
      {MapEditor && (
        <button type="button" onClick={() => setEditing(true)}>
          {t("Draw or open…")}
        </button>
      )}
      {MapEditor && editing && (
        <Modal label={t("Map editor")} onClose={close}>
          <MapEditor
            onClose={close}
            onUse={(map) => {
              choose(map);
              close();
            }}
          />
        </Modal>
      )}
    </div>
  );
}
