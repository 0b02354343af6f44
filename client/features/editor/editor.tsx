import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  centreMap,
  formatMap,
  type GameMap,
  PORTAL_TILES,
  withoutLonePortals,
} from "../../../shared/rules/game-map.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { RANGES } from "../../../shared/rules/setting-values.ts";
import { createTerrain, POCKET } from "../../../shared/rules/terrain.ts";
import { msg } from "../../../shared/words.ts";
import { readDraft, writeDraft } from "../../platform/storage.ts";
import { FileButton } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { t, tError } from "../../words/t.ts";
import {
  blankMap,
  change,
  drawLine,
  type History,
  MIRRORS,
  type Mirror,
  redo,
  type Seats,
  seatsFor,
  undo,
} from "./drawing.ts";
import type { OpenedMap } from "./import-map.ts";
import { MapCanvas, type MapCanvasProps } from "./map-canvas.tsx";
import { openMapFile, saveMapFile } from "./map-files.ts";
import { MyMaps } from "./my-maps.tsx";
import { loneEnds, lostPortals, placePortal } from "./portal-pen.ts";
import "./editor.css";

export interface EditorProps {
  /** The buttons that use the map, by label (marked with `msg`); the first is the main one. `seats` is for a new room on it. */
  uses: Record<string, (text: string, seats: Seats) => Promise<void> | void>;
  onClose(): void;
}

const LINE_PENS = { wall: "#", floor: ".", start: "S" } as const;
const PENS = ["wall", "floor", "start", "portal"] as const;
type Pen = (typeof PENS)[number];

const PEN_NAMES: Record<Pen, string> = {
  wall: msg("wall"),
  floor: msg("floor"),
  start: msg("start point"),
  portal: msg("portal"),
};

const MIRROR_NAMES: Record<Mirror, string> = {
  off: msg("off"),
  sideways: msg("sideways"),
  "up-down": msg("up-down"),
  both: msg("both"),
};

const SIDE_NAMES = { width: msg("Width"), height: msg("Height") };

function firstMap(): GameMap {
  try {
    return parseMap(readDraft() ?? "");
  } catch {
    return blankMap(PRESETS.arena.settings.width, PRESETS.arena.settings.height);
  }
}

export function Editor({ uses, onClose }: EditorProps): JSX.Element {
  const [history, setHistory] = useState<History>(() => ({ past: [], map: firstMap(), future: [] }));
  const [pen, setPen] = useState<Pen>("wall");
  const [mirror, setMirror] = useState<Mirror>("off");
  const [problem, setProblem] = useState("");
  const [noted, setNoted] = useState<OpenedMap | null>(null);
  const [busy, setBusy] = useState(false);
  const { map } = history;
  const text = useMemo(() => formatMap({ ...map, tiles: withoutLonePortals(map.tiles) }), [map]);
  const lone = useMemo(() => loneEnds(map), [map]);
  const { width, height } = map;
  const terrain = useMemo(
    () => createTerrain({ width, height, edges: "solid", wallRing: false, map: text }),
    [width, height, text],
  );
  const pockets = terrain.ground.filter((ground) => ground === POCKET).length;
  const replace = (next: GameMap): void => setHistory((before) => change(before, next));

  useLayoutEffect(() => {
    setProblem("");
    if (history.past.length + history.future.length > 0) writeDraft(text);
  }, [history, text]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if ((event.target as HTMLInputElement).type === "text") return;
      const letter = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (letter !== "z" && letter !== "y")) return;
      // Otherwise the browser would also undo the last thing typed into a size field.
      event.preventDefault();
      setHistory(letter === "y" || event.shiftKey ? redo : undo);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const attempt = async (action: () => Promise<void> | void): Promise<void> => {
    setBusy(true);
    try {
      await action();
    } catch (error) {
      setProblem(tError(error as Error));
    }
    setBusy(false);
  };
  const open = (file: File): Promise<void> =>
    attempt(async () => {
      const next = await openMapFile(file);
      setNoted(next);
      replace(next.map);
    });
  const resize = (next: GameMap): void => {
    const notes = lostPortals(map, next).map((tile) =>
      t("Portal {number} was removed, since it needs both ends on the map.", { number: tile }),
    );
    setNoted({ map: next, notes: notes.length > 0 ? [...notes, t("Undo goes back.")] : [] });
    replace(next);
  };
  const addPortal = (at: Point): void => {
    const next = placePortal(map, at, mirror);
    if (next) replace(next);
    else
      setProblem(t("A map can have {most} portals. Erase one to make room.", { most: PORTAL_TILES.length }));
  };
  const draw: MapCanvasProps["onDraw"] = (from, to, { continues, erases }) => {
    const used = erases ? "floor" : pen;
    if (used !== "portal")
      setHistory((before) => {
        const drawn = drawLine(before.map, from, to, LINE_PENS[used], mirror);
        return continues ? { ...before, map: drawn } : change(before, drawn);
      });
    else if (!continues) addPortal(to);
  };

  return (
    <main class="editor">
      <header class="row spread">
        <h1 class="grow">{t("Map editor")}</h1>
        <MyMaps text={text} onOpen={(saved) => replace(parseMap(saved))} />
        <IconButton icon="close" label={t("Close the editor")} onClick={onClose} />
      </header>
      <MapCanvas terrain={terrain} loneEnds={lone} onDraw={draw} />
      <div class="panel">
        <p class="problem" role="alert">
          {problem}
        </p>
        <p class="small" role="status">
          {!problem && noted?.map === map && noted.notes.join(" ")}
          {lone[0] &&
            t("Place the other end of portal {number}. Until then, it counts as floor.", {
              number: lone[0].tile,
            })}
        </p>
        <div class="card stack tools">
          <Choice
            legend={t("Draw with")}
            show={(each) => t(PEN_NAMES[each])}
            options={PENS}
            value={pen}
            onPick={setPen}
          />
          <Choice
            legend={t("Mirror")}
            show={(each) => t(MIRROR_NAMES[each])}
            options={MIRRORS}
            value={mirror}
            onPick={setMirror}
          />
          <div class="tiles">
            <button type="button" disabled={history.past.length === 0} onClick={() => setHistory(undo)}>
              {t("Undo")}
            </button>
            <button type="button" disabled={history.future.length === 0} onClick={() => setHistory(redo)}>
              {t("Redo")}
            </button>
            <button type="button" onClick={() => replace(blankMap(width, height))}>
              {t("Clear")}
            </button>
          </div>
          <div class="row">
            {(["width", "height"] as const).map((side) => (
              <label key={side} class="labelled">
                <span>{t(SIDE_NAMES[side])}</span>
                <NumberInput
                  value={map[side]}
                  range={RANGES[side]}
                  onCommit={(cells) => resize(centreMap(map, { width, height, [side]: cells }))}
                />
              </label>
            ))}
            <label class="labelled grow">
              <span>{t("Start from")}</span>
              <select value="" onChange={({ currentTarget }) => replace(parseMap(currentTarget.value))}>
                <option value="" disabled>
                  {t("a map…")}
                </option>
                {Object.entries(MAPS).map(([name, builtIn]) => (
                  <option key={name} value={builtIn}>
                    {t(name)}
                  </option>
                ))}
              </select>
            </label>
          </div>
          <p class="quiet small">
            {t(
              "{starts, plural, =0 {No starts: snakes will be spread evenly.} one {# start.} other {# starts.}}",
              { starts: terrain.starts.length },
            )}{" "}
            {pockets > 0 &&
              t(
                "{cells, plural, one {# dotted cell} other {# dotted cells}} cannot be reached, so no food lands there.",
                { cells: pockets },
              )}
          </p>
          <div class="tiles">
            <button type="button" onClick={() => saveMapFile(text)}>
              {t("Save as text")}
            </button>
            <FileButton onFile={open}>{t("Open a file")}</FileButton>
          </div>
        </div>
        <div class="uses">
          {Object.entries(uses).map(([label, use], index) => (
            <button
              key={label}
              type="button"
              class={index === 0 ? "primary" : ""}
              disabled={busy}
              onClick={() => attempt(() => use(text, seatsFor(terrain)))}
            >
              {t(label)}
            </button>
          ))}
        </div>
      </div>
    </main>
  );
}
