import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { directionTo, type Point, type Size, toCell, toPoint } from "../../../shared/rules/geometry.ts";
import { nextCell } from "../../../shared/rules/portals.ts";
import { PORTAL, type Terrain } from "../../../shared/rules/terrain.ts";
import { finaleOf } from "../../games/finale.ts";
import { modeTextOf } from "../../games/text.ts";
import type { Session } from "../../session/session.ts";
import { cellsOf, drawBoard, inkOf, viewportFor } from "./board.ts";
import { hintLine, newsLine, panelLines, statsLine } from "./captions.ts";
import { columnsOf, Grid } from "./grid.ts";
import type { MessageLine } from "./message-line.ts";

/** The player's snake as predicted: ahead of the snapshot, where the next key will turn it. */
function ownSnake(session: Session, terrain: Terrain): SnakeSnapshot | undefined {
  const drawn = session.ownSnake();
  if (!drawn) return session.snake;
  const body = cellsOf(terrain, drawn);
  const [head, neck] = body.slice(0, 2).map((point) => toCell(terrain, point));
  if (head !== undefined && neck !== undefined && terrain.ground[head] === PORTAL) {
    // A head that is gliding into a portal makes its next turn beyond the twin.
    const move = directionTo(terrain, neck, head);
    if (move) body[0] = toPoint(terrain, nextCell(terrain, neck, move));
  }
  return { ...drawn.snake, body, direction: drawn.facing };
}

/**
 * The cell to keep in sight: the player's head, where they died while they wait to respawn, or else the leader's
 * head.
 */
function focusOf(snapshot: Snapshot, own: SnakeSnapshot | undefined, diedAt: Point | null): Point {
  const waitingAt = own?.lives === 0 ? null : diedAt;
  const leader = snapshot.snakes
    .filter(({ alive }) => alive)
    .sort((a, b) => b.wins - a.wins || b.score - a.score)[0];
  return own?.body[0] ?? waitingAt ?? leader?.body[0] ?? [snapshot.width >> 1, snapshot.height >> 1];
}

function drawBox(grid: Grid, top: number, lines: string[]): void {
  const width = Math.max(...lines.map((line) => columnsOf(line).length)) + 2;
  const left = Math.max(-1, (grid.width - width) >> 1);
  lines.forEach((line, index) => {
    grid.write(left, top + index, " ".repeat(width));
    grid.write(left + 1, top + index, line, { bold: index === 0 });
  });
}

function drawLastRow(grid: Grid, session: Session, extra: string): void {
  const y = grid.height - 1;
  const owner = session.snake ?? session.member;
  grid.write(0, y, " ".repeat(grid.width));
  const x = owner ? grid.write(0, y, owner.name, { ...inkOf(owner), bold: true }) : 0;
  grid.write(x, y, `  ${statsLine(session)}  ${extra}`);
}

export function composeFrame(size: Size, session: Session, messages: MessageLine, now: number): Grid {
  const grid = new Grid(size);
  const { room, snapshot, terrain } = session;
  const playing = snapshot && terrain && snapshot.phase !== "lobby";
  // Messages have a row of their own, unless the board or its border needs that row to fit.
  const spareRows = playing ? size.height - 1 - terrain.height : Infinity;
  const messagesHaveRow = spareRows < 0 || spareRows > 2;
  const area = { width: size.width, height: size.height - (messagesHaveRow ? 2 : 1) };

  const finale = room && finaleOf(snapshot, room.settings);
  const message = messages.lineAt(now) || (finale?.rule ?? "");
  const panel = panelLines(session, messages.ownDeath);
  if (playing) {
    const own = ownSnake(session, terrain);
    const marks = (room && modeTextOf(room.settings)?.ground?.(snapshot, own ? [own.id] : [])) ?? [];
    drawBoard(
      grid,
      viewportFor(area, terrain, focusOf(snapshot, own, messages.diedAt)),
      terrain,
      snapshot,
      own,
      { marks, isFinale: !!finale },
    );
    const hint = panel.length === 0 && hintLine(session, snapshot, messages.ownDeath);
    const lines = [hint, panel.length === 0 && newsLine(session, snapshot)].filter(
      (line): line is string => !!line,
    );
    if (lines.length > 0) drawBox(grid, 0, lines);
  }
  if (panel.length > 0) drawBox(grid, Math.max(0, (area.height - panel.length) >> 1), panel);
  if (messagesHaveRow) grid.write(0, area.height, message);
  drawLastRow(grid, session, messagesHaveRow ? "" : message);
  return grid;
}
