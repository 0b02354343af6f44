import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Settings } from "../../../shared/rules/settings.ts";
import { createThumbnail } from "../../board/demo.ts";
import { BoardCanvas } from "../parts/board-canvas.tsx";

export function Thumbnail({ settings }: { settings: Settings }): JSX.Element {
  // Every message from the room brings a new object for the same settings.
  const json = JSON.stringify(settings);
  const pictureAt = useMemo(() => createThumbnail(JSON.parse(json)), [json]);
  return (
    <span class="thumbnail">
      <BoardCanvas pictureAt={pictureAt} frozen />
    </span>
  );
}

/** The whole board, with its obstacles. */
export function MapPreview({ settings: { width, height, map } }: { settings: Settings }): JSX.Element {
  const walls = useMemo(() => {
    const runs = (row: string, y: number): string[] =>
      Array.from(
        row.matchAll(/#+/g),
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
      );
    return (map ?? "").split("\n").flatMap(runs).join("");
  }, [map]);
  return (
    <svg
      class="map-preview"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`A board of ${width} by ${height}`}
    >
      <rect width={width} height={height} />
      <path d={walls} />
    </svg>
  );
}
