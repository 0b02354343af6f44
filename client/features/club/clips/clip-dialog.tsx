import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { theme } from "../../../platform/appearance.ts";
import { clockTime } from "../../../room/wording/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { dataUrlOf, ShareOrSave } from "../../../ui/save-file.tsx";
import { languageTag, t } from "../../../words/t.ts";
import { joinUnits } from "../../../words/units.ts";
import { makeClip } from "./make-clip.ts";
import { type Choice, CLIP_SECONDS, USUAL_CLIP_MS } from "./stretch.ts";
import "./clips.css";

const START_STEP_MS = 250;
/** A slider that is moved by keys changes many times, and only where it rests is worth a clip. */
const SETTLE_MS = 150;

export interface ClipDialogProps {
  replay: Replay;
  durationMs: number;
  /** The file's name, without its ending. */
  name: string;
  /** Where the clip starts at first, and whom it follows. */
  opening: Omit<Choice, "lengthMs">;
  onClose(): void;
}

const inUnits = (amount: number, unit: string): string =>
  joinUnits(amount.toLocaleString(languageTag(), { style: "unit", unit, maximumFractionDigits: 1 }));

/** Makes a GIF and shows it, before it is shared or saved. Another choice, or closing, stops the work. */
export function ClipDialog({ replay, durationMs, name, opening, onClose }: ClipDialogProps): JSX.Element {
  const [choice, setChoice] = useState<Choice>({ ...opening, lengthMs: USUAL_CLIP_MS });
  const [startMs, setStartMs] = useState(opening.fromMs ?? 0);
  const [made, setMade] = useState<{ file?: File; url?: string; error?: Error }>({});
  const canvas = useRef<HTMLCanvasElement>(null);
  const progress = useRef<HTMLProgressElement>(null);

  useEffect(() => {
    const making = new AbortController();
    const { signal } = making;
    function onFrame(image: ImageData, done: number): void {
      if (!canvas.current || !progress.current) return;
      const { width, height } = image;
      Object.assign(canvas.current, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
      progress.current.value = done;
    }
    async function make(): Promise<typeof made> {
      const onStretch = ({ fromMs }: { fromMs: number }): unknown => choice.fromMs ?? setStartMs(fromMs);
      const gif = await makeClip(replay, choice, { theme: theme.peek(), signal, onStretch, onFrame });
      const file = new File([gif], `${name}.gif`, { type: gif.type });
      return { file, url: await dataUrlOf(file) };
    }
    const show = (result: typeof made): unknown => signal.aborted || setMade(result);
    setMade({});
    const timer = setTimeout(() => make().then(show, (error) => show({ error })), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      making.abort();
    };
  }, [replay, choice, name]);

  const { file, url, error } = made;
  const isHighlight = choice.fromMs === undefined;
  return (
    <Dialog label={t("Make a GIF")} onClose={onClose}>
      <div class="clip">
        <div class="clip-screen">
          {url ? <img src={url} alt={t("The GIF")} /> : <canvas ref={canvas} />}
          {!file && !error && <progress ref={progress} aria-label={t("Making the GIF…")} />}
        </div>
        <label class="row">
          {t("Starts at")}
          <input
            type="range"
            max={durationMs}
            step={START_STEP_MS}
            value={startMs}
            aria-valuetext={clockTime(startMs)}
            onInput={(event) => setStartMs(event.currentTarget.valueAsNumber)}
            onChange={(event) => setChoice({ ...choice, fromMs: event.currentTarget.valueAsNumber })}
          />
          <span translate={false} aria-hidden="true">
            {clockTime(startMs)}
          </span>
        </label>
        <div class="row">
          <select
            aria-label={t("Length of the GIF")}
            value={choice.lengthMs}
            onChange={(event) => setChoice({ ...choice, lengthMs: Number(event.currentTarget.value) })}
          >
            {CLIP_SECONDS.map((seconds) => (
              <option key={seconds} value={1000 * seconds}>
                {inUnits(seconds, "second")}
              </option>
            ))}
          </select>
          <button
            type="button"
            aria-pressed={isHighlight}
            onClick={() => isHighlight || setChoice({ lengthMs: choice.lengthMs })}
          >
            {t("Best moment")}
          </button>
        </div>
        {error && <Problem error={error} />}
        <div class="row">
          <span class="quiet" role="status">
            {file ? inUnits(Math.max(0.1, file.size / 1e6), "megabyte") : !error && t("Making the GIF…")}
          </span>
          {file ? (
            <ShareOrSave file={file} label={t("Save the GIF")} />
          ) : (
            <button type="button" onClick={onClose}>
              {t("Cancel")}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
