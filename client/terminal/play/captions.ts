// The words around and over the board.

import { isCooperative } from "../../../shared/games/index.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import { nextRingClosesAtMs } from "../../../shared/rules/terrain.ts";
import { teamOf } from "../../board/palette.ts";
import { EFFECT_ICONS } from "../../board/pickup-icons.ts";
import { finaleOf } from "../../games/finale.ts";
import { modeTextOf } from "../../games/text.ts";
import { finalResults, ownFiguresOf, placeOf, standingsOf } from "../../room/state/figures.ts";
import { countdownNumber, describeOutcome, describeWait } from "../../room/wording/events.ts";
import { clockTime, plural } from "../../room/wording/format.ts";
import { describeScore } from "../../room/wording/results.ts";
import { describeRules, gameName, playedForRounds } from "../../room/wording/room.ts";
import type { Session } from "../../session/session.ts";
import { FEATURES } from "../features.ts";
import { LINK_TROUBLE } from "../room/session.ts";

const LISTED_NAMES = 8;
const RULES_TO_A_LINE = 4;

const howToPlay = ({ room }: Session): string =>
  `Arrows or WASD steer. ${room?.settings.boost ? "Space boosts. " : ""}Q quits.`;

function shortList(lines: string[]): string[] {
  const hidden = lines.length - LISTED_NAMES;
  return hidden > 0 ? [...lines.slice(0, LISTED_NAMES), `and ${hidden} more`] : lines;
}

function describeMember({ name, host, bot, ready, away }: MemberInfo): string {
  const marks = [host && "host", bot && "bot", ready && "ready", away && "away"].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join(", ")})` : name;
}

function describeWatching({ member }: Session): string {
  return member?.waiting ? "The room is full. You get the next free seat." : "Watching. Enter takes a seat.";
}

function howToStart(session: Session, { startsInMs }: RoomInfo): string {
  const { member, isPlayer } = session;
  if (!isPlayer) return describeWatching(session);
  const soon = startsInMs === null ? "" : " Starting soon.";
  if (member?.host) return `Press Enter to start.${soon}`;
  return `${member?.ready ? "You are ready." : "Press Enter when you are ready."}${soon}`;
}

function lobby(session: Session, room: RoomInfo): string[] {
  const rules = describeRules(room);
  return [
    `${room.name} · ${room.shelved?.name ?? PRESETS[room.preset]?.name ?? room.preset} · ${room.code}`,
    rules.slice(0, RULES_TO_A_LINE).join(", "),
    rules.slice(RULES_TO_A_LINE).join(", "),
    "",
    ...shortList(room.players.map(describeMember)),
    "",
    howToStart(session, room),
    howToPlay(session),
  ];
}

function results(session: Session, room: RoomInfo, snapshot: Snapshot, ownDeath: string | null): string[] {
  const standings = standingsOf(snapshot, finalResults(session) ?? []);
  const places = standings.snakes.map(({ id, name, score, wins, cutOffs, left }) => {
    const figures = [
      playedForRounds(room.settings) && plural(wins, "round"),
      hasPoints(room.settings) && !isCooperative(room.settings) && describeScore(room.settings, score),
      cutOffs > 0 && plural(cutOffs, "cut-off"),
      left && "left",
    ].filter(Boolean);
    const place = placeOf(standings, id)?.place;
    return `${place ? `${place}.` : "-"} ${name}${figures.length > 0 ? `: ${figures.join(", ")}` : ""}`;
  });
  const outcome = describeOutcome(snapshot, session.playerId);
  const totals = hasPoints(room.settings)
    ? standings.teams.map(({ score }, team) => `${teamOf(team).name} ${score}`).join(", ")
    : "";
  return [
    outcome,
    ...[totals, ownDeath ?? ""].filter(Boolean),
    "",
    ...shortList(places),
    "",
    howToStart(session, room),
  ];
}

/** Lines for the middle of the screen, whenever the snakes are not moving. */
export function panelLines(session: Session, ownDeath: string | null): string[] {
  const { room, snapshot, status } = session;
  const trouble = LINK_TROUBLE[status];
  if (trouble || !room || !snapshot) return [trouble ?? "", "Q quits."];
  const panel = FEATURES.map((feature) => feature.panel?.(session)).find(Boolean);
  if (panel) return panel;
  if (snapshot.phase === "lobby") return lobby(session, room);
  if (snapshot.phase === "results") return results(session, room, snapshot, ownDeath);
  if (snapshot.phase === "paused") return ["Paused. P resumes."];
  return snapshot.outcome
    ? [describeOutcome(snapshot, session.playerId), ...(ownDeath ? [ownDeath] : [])]
    : [];
}

/** One line for the top row, while no panel covers the board. */
export function hintLine(session: Session, snapshot: Snapshot, ownDeath: string | null): string {
  const { snake, isPlayer } = session;
  const count = countdownNumber(snapshot);
  if (!isPlayer) return describeWatching(session);
  if (!snake)
    return (
      FEATURES.map((feature) => feature.sittingOut?.(session)).find(Boolean) ?? "You join in the next round."
    );
  if (count !== null) return `Starting in ${count}. ${howToPlay(session)}`;
  if (snake.alive) return snake.direction === null ? howToPlay(session) : "";
  const friendsPlayOn = snake.lives === 0 && snapshot.snakes.some(({ alive, bot }) => alive && !bot);
  return describeWait(snake, ownDeath) + (friendsPlayOn ? " Cheer with 1 to 6." : "");
}

/** Goes under the hint: a game's own goal in the countdown, the start of its finale, and a fast-forward. */
export function newsLine({ room }: Session, snapshot: Snapshot): string | undefined {
  if (!room) return undefined;
  if (room.fastForward) return "Fast-forwarding…";
  const finale = finaleOf(snapshot, room.settings);
  if (finale?.isFresh) return `${finale.title} ${finale.rule}`;
  return countdownNumber(snapshot) === null ? undefined : modeTextOf(room.settings)?.goal(gameName(room));
}

/** The figures for the last row. The most needed come first, since a narrow terminal cuts off the rest. */
export function statsLine(session: Session): string {
  const { room, snapshot, snake, segments } = session;
  if (!room || !snapshot || snapshot.phase === "lobby") return "";
  const { settings } = room;
  const wallsInMs = nextRingClosesAtMs(settings, snapshot.closedRings) - snapshot.elapsedMs;
  const { elapsedMs } = snapshot;
  const seconds = (untilMs: number): string => `${Math.max(0, Math.ceil((untilMs - elapsedMs) / 1000))}s`;
  const text = modeTextOf(settings);
  const { first = [], later = [] } = text?.terminalFigures?.(snapshot, snake) ?? {};
  const ownFigures = ownFiguresOf(session)?.map(({ label, value }) => `${label} ${value}`);
  const together = isCooperative(settings);
  const time = settings.roundMs !== null && `Time ${clockTime(settings.roundMs - elapsedMs)}`;
  return [
    // In a game with a finale, the clock must never be cut off.
    text?.finale && time,
    ...FEATURES.map((feature) => feature.figure?.(session)),
    ...first,
    snake && !together && hasPoints(settings) && `${text?.score?.heading() ?? "Score"} ${snake.score}`,
    ...(snake?.effects ?? []).map(({ kind, untilMs }) => `${EFFECT_ICONS[kind].name} ${seconds(untilMs)}`),
    ...later,
    ...(ownFigures ?? [snake && `${settings.showLevel ? "Level" : "Segments"} ${segments}`]),
    snake && !together && (settings.lives ?? 1) > 1 && `Lives ${snake.lives}`,
    snake && snake.health !== null && `Health ${snake.health}`,
    settings.roundsToWin > 1 && `Round ${snapshot.round}`,
    !text?.finale && time,
    wallsInMs < Infinity && `Walls in ${clockTime(wallsInMs)}`,
    snake && snake.cutOffs > 0 && `Cut-offs ${snake.cutOffs}`,
    snake?.boosting && "Boost",
  ]
    .filter(Boolean)
    .join("  ");
}
