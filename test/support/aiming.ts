// A player who turns at random moments, and what became of each turn.
import { gap, offset } from "../../client/session/view.ts";
import { DIRECTIONS, rotate, toCell, toPoint, VECTORS } from "../../shared/rules/geometry.ts";
import { MAPS } from "../../shared/rules/maps.ts";
import { nextCell } from "../../shared/rules/portals.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { createPit, OPEN_FIELD } from "./pit.ts";
import { simulatedPlayer } from "./simulated-link.ts";

const FRAME_MS = 1000 / 60;

function ownSnake({ session }) {
  return session.view().snakes.find(({ snake }) => snake.id === session.playerId);
}

/** The cell that the head is sliding into, read off the drawing. */
function cellSeen(terrain, { points: [head, neck] }) {
  const { width, height } = terrain;
  const cellOf = ([x, y]) => [(Math.round(x) + width) % width, (Math.round(y) + height) % height];
  const isOutOfPortal = gap(terrain, neck, head) > 1.5;
  if (isOutOfPortal) return cellOf(head);
  const [dx, dy] = offset(terrain, neck, head);
  const step = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  const direction = DIRECTIONS.find((each) => String(VECTORS[each]) === String(step));
  return direction && toPoint(terrain, nextCell(terrain, toCell(terrain, cellOf(neck)), direction));
}

/** Many portals and no walls. Fruit keeps the boost going, and the snake stays too short to run into itself. */
export const BOOSTS_AND_PORTALS = {
  map: MAPS.Wormholes.replaceAll("#", "."),
  boost: true,
  foodCount: 150,
  maxLength: 4,
};

function startGame(conditions, settings = {}) {
  const pit = createPit(conditions.seed);
  const room = pit.registry.create({ settings: { ...OPEN_FIELD, tickMs: 100, ...settings } });
  const player = simulatedPlayer(pit, room, conditions);
  pit.until(room, "playing");
  pit.clock.advance(500);
  return { pit, room, player };
}

/** About two turns a second. Where there is a boost, it is pressed or released between every two. */
export function measureAiming(conditions, turns, settings = {}) {
  const { pit, room, player } = startGame(conditions, settings);
  const watcher = pit.join(room, { role: "spectator" });
  const random = createRandom(conditions.seed ?? 1);
  const pressed = [];
  let { direction } = watcher.snapshot.snakes[0];
  let leadMs = 0;
  let slowestFrames = 0;

  while (pressed.length < turns) {
    direction = rotate(direction, nextBelow(random, 2) ? 1 : 3);
    pressed.push({ direction, cell: cellSeen(player.session.terrain, ownSnake(player)) });
    leadMs += (player.session.aimTime() - pit.clock.now() - conditions.roundTripMs / 2) / turns;
    player.session.steer(direction);
    const nextKeyAt = pit.clock.now() + 150 + nextBelow(random, 700);
    let frames = 0;
    do pit.clock.advance(FRAME_MS);
    while (++frames < 60 && ownSnake(player).facing !== direction);
    slowestFrames = Math.max(slowestFrames, frames);
    if (settings.boost) {
      pit.clock.advance(nextBelow(random, Math.max(1, nextKeyAt - pit.clock.now())));
      player.session.boost(pressed.length % 2 === 1);
    }
    pit.clock.advance(Math.max(0, nextKeyAt - pit.clock.now()));
  }
  pit.clock.advance(2000);

  const path = watcher.all("snapshot").map(({ snakes }) => snakes[0]);
  const made = path.filter((snake, index) => index > 0 && snake.direction !== path[index - 1].direction);
  const landed = pressed.filter(({ cell }, index) => String(made[index]?.body[1]) === String(cell)).length;
  const inOrder =
    String(made.map((snake) => snake.direction)) === String(pressed.map((key) => key.direction));
  const boosted = made.filter(({ boosting }) => boosting).length / turns;
  const moves = path.filter(({ rest, stride }) => rest === stride - 1);
  const portals = moves.filter(({ body }) => gap(room.setup.settings, body[0], body[1]) > 1).length;
  return { landed: landed / turns, inOrder, leadMs, slowestFrames, boosted, portals };
}

/** Each life of a snake: when it began, and each turn with the cell that it was made on. */
function livesOf(id, snapshots) {
  const lives = [];
  let before = null;
  for (const { snakes, time } of snapshots) {
    const snake = snakes.find((each) => each.id === id && each.alive);
    if (snake && !before) lives.push({ bornAt: time, made: [] });
    else if (snake && snake.direction !== before.direction)
      lives.at(-1).made.push({ direction: snake.direction, cell: before.body[0] });
    before = snake;
  }
  return lives;
}

/** For each turn that was made in one match among computer snakes, whether it was on the cell seen. */
function aimInMatch(conditions, preset) {
  const pit = createPit(conditions.seed);
  const room = pit.registry.create({ preset });
  const player = simulatedPlayer(pit, room, conditions);
  const { session } = player;
  pit.until(room, "playing");
  const watcher = pit.join(room, { role: "spectator" });
  const random = createRandom(conditions.seed);
  const pressed = [];
  pit.clock.advance(500);
  while (room.phase === "playing") {
    const drawn = session.snake?.alive && ownSnake(player);
    // A snake that has only just appeared is one point, with no way that it is seen to slide.
    const own = drawn?.points?.length > 1 && drawn;
    const cell = own && cellSeen(session.terrain, own);
    const direction = own && rotate(own.facing, nextBelow(random, 2) ? 1 : 3);
    if (own && session.steer(direction)) pressed.push({ direction, cell, at: pit.clock.now() });
    const gapMs = 150 + nextBelow(random, 700);
    const boostAfterMs = nextBelow(random, gapMs);
    pit.clock.advance(boostAfterMs);
    if (room.setup.settings.boost) session.boost(pressed.length % 2 === 1);
    pit.clock.advance(gapMs - boostAfterMs);
  }
  const lives = livesOf(session.playerId, watcher.all("snapshot"));
  return lives.flatMap((life) => {
    const keys = pressed.filter(({ at }) => lives.findLast(({ bornAt }) => bornAt <= at) === life);
    return life.made.map(
      ({ direction, cell }, index) =>
        direction === keys[index]?.direction && String(cell) === String(keys[index].cell),
    );
  });
}

/** The share of turns on the cell seen, over whole matches of a preset. A turn that a crash forestalls is not counted. */
export function measureAimingIn(preset, conditions, turns) {
  const landed = [];
  for (let seed = 100_000; landed.length < turns; seed++)
    landed.push(...aimInMatch({ ...conditions, seed }, preset));
  return landed.filter(Boolean).length / landed.length;
}

/** Milliseconds from the end of a 5 s cut until a key steers the same snake again. */
export function measureRecovery(conditions) {
  const { pit, room, player } = startGame(conditions);
  pit.join(room);
  const { session, link } = player;
  const { playerId } = session;
  pit.clock.advance(((conditions.seed ?? 0) * 137) % 1000);
  link.cut();
  pit.clock.advance(5000);
  link.restore();
  const tookMs = pit.clock.advanceUntil(
    () => session.steer(rotate(session.snake?.direction ?? "up", 1)),
    30_000,
  );
  pit.clock.advanceUntil(() => player.events.some(({ type }) => type === "ack"), 2000);
  if (session.playerId !== playerId) throw new Error("The player came back as someone else.");
  return tookMs;
}

/** How far behind rivals are drawn, and how often drawing them straight ahead by that much would be false. */
export function measureRivals(conditions) {
  const { pit, room, player } = startGame(conditions, { edges: "solid", bots: 3, foodCount: 8, tickMs: 120 });
  const watcher = pit.join(room, { role: "spectator" });
  const gaps = [];
  for (let sample = 0; sample < 500; sample++) {
    pit.clock.advance(110);
    if (player.session.ownSnake()) gaps.push(player.session.view().unseenMoves);
  }
  const unseenMoves = gaps.reduce((sum, moves) => sum + moves, 0) / gaps.length;
  const ahead = Math.round(unseenMoves);
  const ticks = watcher.all("snapshot").map(({ snakes }) => snakes.filter(({ bot }) => bot));
  const wrong = ticks
    .slice(ahead)
    .flatMap((_, tick) =>
      ticks[tick].flatMap(({ alive, direction }, index) =>
        alive
          ? [ticks.slice(tick, tick + ahead + 1).some((later) => later[index].direction !== direction)]
          : [],
      ),
    );
  return { unseenMoves, wrong: wrong.filter(Boolean).length / wrong.length };
}
