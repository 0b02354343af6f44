// A bout's board, painted as in the game.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import type { Mark } from "../../../../shared/features/workshop/program.ts";
import type { Point, Size } from "../../../../shared/rules/geometry.ts";
import { BoardCanvas } from "../../../board/board-canvas.tsx";
import type { Projection } from "../../../board/camera.ts";
import type { Picture } from "../../../board/picture.ts";
import { theme } from "../../../platform/appearance.ts";
import { t } from "../../../words/t.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import { type Annotations, annotate, cellAt } from "./annotations.ts";

interface BoutBoardProps {
  player: ReplayPlayer;
  /** The viewer's own snake, which is outlined and followed. */
  ownId: string | null;
  /** Without this, the board has no coordinates and no marks. */
  notes?: { marks: readonly Mark[]; writeCell(cell: Point): string } | undefined;
  route?: readonly Point[] | undefined;
  onEnded?: (() => void) | undefined;
}

type NotesProps = NonNullable<BoutBoardProps["notes"]> & Pick<Annotations, "projection" | "board">;

function Notes({ projection, board, marks, writeCell }: NotesProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useSignal<Point | null>(null);
  const pointed = pointer.value && cellAt(projection, board, pointer.value);
  const label = pointed && marks.findLast(({ cell }) => String(cell) === String(pointed))?.label;
  useLayoutEffect(
    () => annotate(canvas.current as HTMLCanvasElement, { projection, board, marks, pointed }),
    [projection, marks, String(pointed), theme.value],
  );
  const point = ({ offsetX, offsetY }: PointerEvent): void => {
    pointer.value = [offsetX, offsetY];
  };
  // A finger leaves as soon as it is lifted, and only then can the cell be seen.
  const leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType === "mouse") pointer.value = null;
  };
  return (
    <>
      <canvas
        ref={canvas}
        class="bout-notes"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={leave}
      />
      {pointed && (
        <code class={`bout-pointed ${pointed[1] < board.height / 2 ? "low" : ""}`}>
          {writeCell(pointed)} {label}
        </code>
      )}
    </>
  );
}

export function BoutBoard(props: BoutBoardProps): JSX.Element {
  const { player, notes } = props;
  const latest = useRef(props);
  latest.current = props;
  const painted = useSignal<{ key: string; projection: Projection; board: Size } | null>(null);

  const pictureAt = useCallback((): Picture | null => {
    const { ownId, notes, route, onEnded } = latest.current;
    const wasPlaying = player.playing.peek();
    const view = player.update();
    if (wasPlaying && !player.playing.peek()) onEnded?.();
    if (!view) return null;
    const { snakes, events } = view.snapshot;
    const { settings, preset } = player.playback.replay;
    const ownDeath = events.find(({ type, id }) => type === "death" && id === ownId);
    const isStudied = !!notes && !player.playing.peek() && view.snapshot.tick > 1;
    return {
      view,
      settings,
      preset,
      terrain: player.terrainAt(view.snapshot),
      own: new Map(snakes.filter(({ id }) => id === ownId).map(({ id }) => [id, t("You")])),
      emoji: new Map(),
      crash: ownDeath?.cell ?? player.finalCrash,
      busy: player.busy || player.playing.peek(),
      route,
      // Names would cover the cells beside a head, which are the ones to look at.
      untagged: !!route || !!notes?.marks.length || isStudied,
      underlay({ projection, board, context: { canvas } }) {
        const key = JSON.stringify([projection, board.width, board.height, canvas.width, canvas.height]);
        if (key !== painted.peek()?.key) painted.value = { key, projection, board };
      },
    };
  }, [player, painted]);

  const { width, height } = player.snapshot.value ?? player.playback.replay.settings;
  return (
    <div class={`bout-board ${notes ? "ruled" : ""}`} style={{ "--shape": width / height }}>
      <div class="bout-frame">
        <BoardCanvas pictureAt={pictureAt} label={t("The board")} />
        {notes && painted.value && (
          <Notes {...notes} projection={painted.value.projection} board={painted.value.board} />
        )}
      </div>
    </div>
  );
}
