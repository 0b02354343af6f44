// A snake that joins a room from outside the browser. Change `move`, and leave the rest.
//
//   npm install ws
//   node bot.mjs LINK [NAME]
import WebSocket from "ws";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** Takes the free cell that is nearest to food. Cells are [x, y], and a body starts at its head. */
function move(game, you) {
  const [x, y] = you.body[0];
  const taken = new Set(game.snakes.flatMap((snake) => snake.body.map(String)));
  let best = "up";
  let shortest = Infinity;
  for (const [direction, [across, down]] of Object.entries(STEPS)) {
    const [nextX, nextY] = [x + across, y + down];
    const isOnBoard = nextX >= 0 && nextX < game.width && nextY >= 0 && nextY < game.height;
    if (!isOnBoard || taken.has(`${nextX},${nextY}`)) continue;
    const steps = Math.min(999, ...game.food.map(([a, b]) => Math.abs(a - nextX) + Math.abs(b - nextY)));
    if (steps < shortest) [best, shortest] = [direction, steps];
  }
  return best;
}

function quit(reason) {
  console.error(reason);
  process.exit(1);
}

/** Asks the server where the room's socket is. */
async function findSocket(link) {
  const api = link.replace("/r/", "/api/rooms/");
  const response = await fetch(api).catch(() => quit(`Nothing answers at ${link}`));
  const room = await response.json().catch(() => quit(`${link} is not a room's link.`));
  if (room.error) quit(`Error: ${room.error.message}`);
  return new URL(room.socketUrl, api);
}

const [link, name = "JavaScript bot"] = process.argv.slice(2);
if (!link?.includes("/r/")) quit("Give a room's link: node bot.mjs http://localhost:3000/r/CODE");

const socket = new WebSocket(await findSocket(link));
const send = (message) => socket.send(JSON.stringify(message));
let myId = null;

function onSnapshot(game) {
  if (game.phase === "lobby" || game.phase === "results") send({ type: "ready", ready: true });
  for (const { type, id, cause, cell } of game.events)
    if (type === "death" && id === myId) console.log(`Died at [${cell.join(", ")}]: ${cause}`);
  const you = game.snakes.find((snake) => snake.id === myId);
  if (you?.alive && game.tick + 1 >= game.startTick) send({ type: "turn", direction: move(game, you) });
}

socket.on("open", () => send({ type: "join", protocol: 1, name, bot: true }));
socket.on("message", (data) => {
  const message = JSON.parse(data);
  if (message.type === "welcome") {
    myId = message.playerId;
    // The server may give it another name, as in a classroom.
    const { players, spectators } = message.room;
    console.log(`Joined as ${[...players, ...spectators].find(({ id }) => id === myId).name}`);
  }
  if (message.type === "error") console.error(`Error: ${message.message}`);
  if (message.type === "snapshot") onSnapshot(message);
});
socket.on("error", (error) => quit(`The connection failed: ${error.message}`));
socket.on("close", (code, reason) => quit(`The connection closed: ${reason.toString() || code}`));
