import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { readDraft } from "../../platform/storage.ts";
import { Modal } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";

export function MapPicker({ actions, room, features }: RoomProps): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { name: game, settings: usual } = PRESETS[room.preset];
  const loadMaps = features.find((feature) => feature.loadMaps)?.loadMaps;
  // The editor may have changed them.
  const own =
    useLoaded(useCallback(async () => (editing ? [] : loadMaps?.()), [loadMaps, editing])).value ?? [];
  const draft = readDraft();
  const maps: { name: string; map: string | null }[] = [
    { name: t("Open floor"), map: null },
    ...Object.entries(MAPS).map(([name, map]) => ({ name: t(name), map })),
  ];
  if (!maps.some(({ map }) => map === usual.map))
    maps.push({ name: t("{game}’s own", { game: t(game) }), map: usual.map });
  const firstOwn = maps.length;
  maps.push(...own.map(({ name, map }) => ({ name: shownName(name), map })));
  if (draft && !own.some(({ map }) => map === draft)) maps.push({ name: t("Last drawn"), map: draft });
  const chosen = maps.findIndex(({ map }) => map === room.settings.map);
  const options = maps.map(({ name }, index) => (
    <option key={index} value={index}>
      {name}
    </option>
  ));
  // A map brings its own size, so going without one brings back the preset's.
  const choose = (map: string | null): void =>
    actions.changeSettings(map ? { map } : { map, width: usual.width, height: usual.height });
  const MapEditor = features.find((feature) => feature.MapEditor)?.MapEditor;
  const close = (): void => setEditing(false);

  return (
    <div class="map-picker row">
      <label class="labelled">
        <span>{t("Map")}</span>
        <select
          value={chosen}
          onChange={(event) => choose(maps[Number(event.currentTarget.value)]?.map ?? null)}
        >
          {options.slice(0, firstOwn)}
          {maps.length > firstOwn && <optgroup label={t("My maps")}>{options.slice(firstOwn)}</optgroup>}
          {chosen < 0 && (
            <option value={chosen} disabled>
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
