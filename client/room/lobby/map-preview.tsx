import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLOURS, type Colour } from "../../../shared/protocol/constants.ts";
import { takeSnapshot } from "../../../shared/protocol/scene.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Badge } from "../../../shared/protocol/snapshot.ts";
import { addSnake, createGame, startRound } from "../../../shared/rules/game.ts";
import { type Cell, type Point, type Size, toPoint } from "../../../shared/rules/geometry.ts";
import type { Portal } from "../../../shared/rules/portals.ts";
import { groundOf } from "../../board/grounds.ts";
import { portalColour, SNAKE_COLOURS, teamOf } from "../../board/palette.ts";
import { modeTextOf } from "../../games/text.ts";
import { theme } from "../../platform/appearance.ts";
import { t } from "../../words/t.ts";

interface Layout extends Size {
  portals: readonly Portal[];
  /** Each is an SVG path through the middles of some cells. */
  walls: string;
  fruit: string;
  snakes: string[];
  /** The game's own ground, such as nests. */
  marks: { path: string; colour: string }[];
}

interface Sample extends Pick<RoomInfo, "settings"> {
  lineUp: (RoomInfo["lineUp"][number] & { colour: Colour })[];
}

const NOBODY: Omit<Badge, "colour"> = { name: "", pattern: "plain", bot: true, standIn: false };

/** Sets up a first round to draw. Unless the settings have a `fruitSeed`, the real round's fruit will lie elsewhere. */
function dealSample({ settings, lineUp }: Sample): Layout {
  const game = createGame(settings, 1);
  const snakes = lineUp.map(({ id, computer, team }) => addSnake(game, { id, bot: computer, team }));
  startRound(game);
  const { board } = game;
  const pathThrough = (points: readonly Point[]): string => points.map(([x, y]) => `M${x} ${y}h.01`).join("");
  const pathOf = (cells: Iterable<Cell>): string =>
    pathThrough(Array.from(cells, (cell) => toPoint(game.settings, cell)));
  const badges = new Map(lineUp.map(({ id, colour }) => [id, { ...NOBODY, colour }]));
  const scene = {
    tick: 0,
    time: 0,
    phase: "countdown",
    startTick: 0,
    settings: game.settings,
    game,
    badges,
  } as const;
  const marks = modeTextOf(settings)?.ground?.(takeSnapshot(scene), []) ?? [];
  const { width, height, portals } = board.terrain;
  return {
    width,
    height,
    portals,
    walls: pathOf([...board.terrain.ground.keys()].filter((cell) => board.hazardAt(cell))),
    fruit: pathOf(board.food),
    snakes: snakes.map(({ body }) => pathOf(body?.cells() ?? [])),
    marks: marks.map(({ cells, colour }) => ({ path: pathThrough(cells), colour })),
  };
}

/** The whole board as a round would start: its walls, each snake's place, and how much fruit there is. */
export function MapPreview({
  room,
}: {
  room: Pick<RoomInfo, "settings" | "lineUp" | "players"> & Partial<Pick<RoomInfo, "preset">>;
}): JSX.Element {
  const { settings, players } = room;
  const spare = COLOURS.filter((colour) => !players.some((player) => player.colour === colour));
  const lineUp = room.lineUp.map((seat, index) => {
    const owner = seat.team === null ? players.find(({ id }) => id === seat.id) : teamOf(seat.team);
    return { ...seat, colour: owner?.colour ?? spare[index % spare.length] ?? "silver" };
  });
  const { edges } = settings;
  // Every message from the room brings new objects for the same settings.
  const json = JSON.stringify({ settings, lineUp });
  const { width, height, portals, walls, fruit, snakes, marks } = useMemo(
    () => dealSample(JSON.parse(json)),
    [json],
  );
  const colours = groundOf(room.preset, theme.value);
  return (
    <svg
      class="map-preview"
      viewBox={`-1.5 -1.5 ${width + 2} ${height + 2}`}
      role="img"
      aria-label={t(
        "A board of {width} by {height}, {edges, select, wrap {with wrapping edges} other {with solid edges}}",
        { width, height, edges },
      )}
      stroke-linecap="round"
    >
      <rect
        x={-1}
        y={-1}
        width={width + 1}
        height={height + 1}
        rx={0.5}
        fill={colours.floor}
        stroke={colours.wallTop}
        stroke-width={edges === "wrap" ? 0.4 : 1}
        stroke-dasharray={edges === "wrap" ? "1 1.5" : undefined}
      />
      {marks.map(({ path, colour }, index) => (
        <path key={index} d={path} stroke={colour} stroke-linecap="square" opacity={0.55} />
      ))}
      <path d={walls} stroke={colours.wallTop} stroke-width={1.05} stroke-linecap="square" />
      <path d={fruit} stroke={colours.food} />
      {portals.map(({ cell, label }) => (
        <g key={cell} transform={`translate(${toPoint({ width, height }, cell)})`}>
          <circle r={1.2} fill="#10202a" stroke={portalColour(label)} stroke-width={0.5} />
          <text y={0.6} font-size={1.7} font-weight={700} text-anchor="middle" fill="#fff">
            {label}
          </text>
        </g>
      ))}
      {lineUp.map(({ id, colour }, index) => (
        <path key={id} d={snakes[index]} stroke={SNAKE_COLOURS[colour]} stroke-width={1.4} />
      ))}
    </svg>
  );
}
