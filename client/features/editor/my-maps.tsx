// The editor's list of the player's maps: saving the one that is drawn, and opening or deleting another.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedMap } from "../../../shared/features/editor/maps.ts";
import { unformatMap } from "../../../shared/rules/game-map.ts";
import { isClassroom, randomName } from "../../platform/preferences.ts";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { NameForm } from "../../ui/name-form.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { deleteMap, loadMaps, saveMap } from "./saved-maps.ts";

function Thumbnail({ map }: { map: string }): JSX.Element {
  const { width, height } = unformatMap(map);
  const walls = map
    .split("\n")
    .flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`));
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path d={walls.join("")} />
    </svg>
  );
}

interface MyMapsProps {
  /** The map in the editor. */
  text: string;
  onOpen(map: string): void;
}

export function MyMaps({ text, onOpen }: MyMapsProps): JSX.Element {
  const loaded = useLoaded(loadMaps);
  const [changed, setChanged] = useState<SavedMap[]>();
  const [problem, setProblem] = useState<Error>();
  const [typed, setTyped] = useState(isClassroom ? randomName : undefined);
  const [isOpen, setOpen] = useState(false);
  const maps = changed ?? loaded.value ?? [];
  const present = maps.find(({ map }) => map === text);

  const change = (done: Promise<SavedMap[]>): void => {
    setProblem(undefined);
    done.then(setChanged, setProblem);
  };
  const open = ({ name, map }: SavedMap): void => {
    onOpen(map);
    setTyped(name);
    setOpen(false);
  };
  const name = typed ?? present?.name ?? "";

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t("My maps")}
      </button>
      {isOpen && (
        <Dialog label={t("My maps")} onClose={() => setOpen(false)}>
          <NameForm
            name={name}
            onInput={setTyped}
            taken={maps.flatMap((each) => (each.map === text ? [] : each.name))}
            action={t("Save this map")}
            onSave={(name, replace) => change(saveMap(name, text, replace))}
          >
            {isClassroom && (
              <button type="button" onClick={() => setTyped(randomName())}>
                {t("Another name")}
              </button>
            )}
          </NameForm>
          <p class="quiet small" role="status">
            {present
              ? t("This map is saved as “{name}”, on all your devices.", { name: shownName(present.name) })
              : t("This map is not saved yet.")}
          </p>
          <Problem error={problem ?? (changed ? undefined : loaded.error)} />
          <ul class="my-maps">
            {maps.map((saved) => (
              <li key={saved.id} class="row">
                <button type="button" class="grow" onClick={() => open(saved)}>
                  <Thumbnail map={saved.map} />
                  <bdi>{shownName(saved.name)}</bdi>
                </button>
                <ConfirmButton
                  icon="close"
                  label={t("Remove “{name}”", { name: shownName(saved.name) })}
                  heading={t("Remove “{name}”?", { name: shownName(saved.name) })}
                  question={t("The map goes for good, from all your devices.")}
                  answer={t("Yes, remove it")}
                  onConfirm={() => change(deleteMap(saved.id))}
                />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
