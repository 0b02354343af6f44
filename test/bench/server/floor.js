// Plain ws with no game: one small write a tick to each socket. What arrives is read and dropped.
import { WebSocketServer } from "ws";
import { HOST } from "./scenario.js";
import { everyTick } from "./scheduler.js";

const FRAME = Buffer.alloc(10);
const rooms = new Map();

function openRoom(path) {
  const sockets = [];
  rooms.set(path, sockets);
  everyTick(() => {
    for (const socket of sockets) socket.send(FRAME);
  });
  return sockets;
}

const server = new WebSocketServer({ host: HOST, port: 0 });
server.on("connection", (socket, { url }) => (rooms.get(url) ?? openRoom(url)).push(socket));
server.on("listening", () => console.log(`http://${HOST}:${server.address().port}`));
