// What holds for any game, between any two ticks.
import { blocksAt } from "../../shared/rules/collisions.ts";
import { hasEffects } from "../../shared/rules/effects.ts";
import { moveBetween } from "../../shared/rules/portals.ts";

/** Whether a living head has just entered a body that should have stopped it. */
function hasDrivenThrough(snake, game) {
  const { body, stride, rest, waited } = snake;
  const hasMoved = rest === stride - 1 && waited === 0 && body.hasNeck;
  const isOn = (other) => other.body.cells().includes(body.head, other === snake ? 1 : 0);
  return (
    hasMoved &&
    game.snakes.some((other) => other.body && isOn(other) && blocksAt(game, body.head, other, snake))
  );
}

/** Each rule that the position breaks. */
export function faultsOf(game) {
  const { snakes, board } = game;
  const faults = [];
  const owners = new Uint8Array(board.terrain.ground.length);
  const mayCross = hasEffects(game) || !!game.mode?.passesThrough;
  for (const snake of snakes.filter(({ body }) => body)) {
    const { id, body, slot, score } = snake;
    if (hasDrivenThrough(snake, game)) faults.push(`${id} has driven through a body`);
    if (score < 0) faults.push(`${id} has a score of ${score}`);
    body.cells().forEach((cell, index, cells) => {
      const stacked = cell === cells[index - 1];
      const isRestingTail = stacked && cell === body.tail;
      if (stacked ? !isRestingTail : owners[cell] !== 0 && !mayCross)
        faults.push(`${id} overlaps at ${cell}`);
      if (index > 0 && !stacked && !moveBetween(board.terrain, cell, cells[index - 1]))
        faults.push(`${id} has a gap at ${cell}`);
      if (board.hasFood(cell)) faults.push(`food on ${id}`);
      if (board.terrain.ground[cell] !== 0) faults.push(`${id} is off the floor`);
      if (!board.isUnder(cell, slot)) faults.push(`the board has lost ${id} at ${cell}`);
      owners[cell] = Math.min(owners[cell] || slot, slot);
    });
  }
  for (const cell of board.food) if (board.hazardAt(cell)) faults.push("food on a wall");
  for (const { cell } of board.items)
    if (board.hazardAt(cell) || board.hasFood(cell) || owners[cell])
      faults.push("a pickup is not on bare floor");
  for (let cell = 0; cell < owners.length; cell++)
    if (board.ownerOf(cell) !== owners[cell]) faults.push(`the board is wrong about ${cell}`);
  return faults;
}

/** Everything about a game, read without `saveGame`. */
export function inspect({ board, snakes, events: _, deeds: __, ...rest }) {
  return JSON.stringify([
    rest,
    snakes.map((snake) => ({ ...snake, body: snake.body?.cells() })),
    Array.from(board.terrain.ground, (_, cell) => [
      board.isFree(cell),
      board.ownerOf(cell),
      board.hasDropping(cell),
    ]).join(),
    [...board.food],
    board.closedRings,
    board.items,
  ]);
}
