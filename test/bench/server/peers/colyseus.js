// Colyseus with schema state in the narrowest types. Only what changed is touched, and each tick is one patch.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { DIRECTIONS } from "../../../../dist/shared/rules/geometry.js";
import { HOST, PRESET, SETTINGS } from "../scenario.js";
import { Arena } from "./arena.js";
import { ArenaState, MESSAGE_TYPES, SnakeState } from "./colyseus-protocol.js";

/** Returns a function that copies a tick's changes from a snake of the rules to its state. */
function mirrorSnake(snake, state) {
  let shownBody = null;
  return () => {
    const { body } = snake;
    const cells = state.body;
    state.direction = DIRECTIONS.indexOf(snake.direction) & 3;
    state.score = snake.score;
    if (body !== shownBody) {
      cells.clear();
      if (body) cells.push(...body.cells().reverse());
      shownBody = body;
    } else if (body && body.head !== cells.at(-1)) {
      if (body.length > cells.length) cells[0] = body.tail;
      else cells.shift();
      cells.push(body.head);
    }
  };
}

function mirrorFood(food, cells) {
  for (let index = cells.length - 1; index >= 0; index--)
    if (!food.includes(cells[index])) cells.splice(index, 1);
  for (const cell of food) if (!cells.includes(cell)) cells.push(cell);
}

class ArenaRoom extends Room {
  maxClients = SETTINGS.maxPlayers;
  state = new ArenaState();
  #arena = new Arena();
  #mirrors = [];

  onCreate() {
    this.onMessage(MESSAGE_TYPES.turn, (client, turn) => client.userData.turn(turn));
    this.onMessage(MESSAGE_TYPES.probe, (client, { id }) =>
      client.send(MESSAGE_TYPES.pong, [id, Math.round(performance.now())]),
    );
    // Not the fixed timestep: at this rate its accumulator would now and then skip a frame and make up two moves.
    this.setTimestep(() => this.#tick(), SETTINGS.tickMs);
    // After the timestep: a room with neither keeps a 60 Hz timer for its clock.
    this.patchRate = null;
  }

  onJoin(client, { name }) {
    client.userData = { turn: this.#arena.join(name) };
    const state = new SnakeState({ name });
    const snake = this.#arena.game.snakes.find(({ id }) => id === name);
    this.state.snakes.push(state);
    this.#mirrors.push(mirrorSnake(snake, state));
  }

  #tick() {
    this.#arena.advance();
    const { game, tick } = this.#arena;
    this.state.tick = tick;
    for (const mirror of this.#mirrors) mirror();
    if (game.events.length > 0 || this.state.food.length === 0) mirrorFood(game.board.food, this.state.food);
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define(PRESET, ArenaRoom);
await server.listen(0, HOST);
console.log(`http://${HOST}:${transport.server.address().port}`);
