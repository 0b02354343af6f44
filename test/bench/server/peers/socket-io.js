// Socket.IO as its tuning guide advises: WebSockets alone, bufferutil, and the first request let go.
import { createServer } from "node:http";
import { Server } from "socket.io";
import { HOST } from "../scenario.js";
import { everyTick } from "../scheduler.js";
import { Arena } from "./arena.js";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
const arenas = new Map();

/** Only what drawing needs, with a cell as one number: far less than Snakepit's JSON snapshot. */
function snapshotOf({ tick, game }) {
  const snakes = game.snakes.map(({ id, direction, score, body }) => ({
    name: id,
    direction,
    score,
    body: body?.cells() ?? [],
  }));
  return { tick, snakes, food: game.board.food };
}

function openArena(room) {
  const arena = new Arena();
  arenas.set(room, arena);
  everyTick(() => {
    arena.advance();
    io.to(room).emit("snapshot", snapshotOf(arena));
  });
  return arena;
}

io.engine.on("connection", (connection) => {
  connection.request = null;
});
io.on("connection", (socket) => {
  const { room, name } = socket.handshake.auth;
  socket.join(room);
  socket.on("turn", (arenas.get(room) ?? openArena(room)).join(name));
  socket.on("probe", ({ id }) => socket.emit("pong", [id, Math.round(performance.now())]));
});
http.listen(0, HOST, () => console.log(`http://${HOST}:${http.address().port}`));
