import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { SocketWire } from "../../../server/socket/outbox.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 5 });

async function connect() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, request]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = [];
  client.on("message", (data, isBinary) => received.push(isBinary ? data : String(data)));
  return { wire: new SocketWire(socket, request.socket), stream: request.socket, client, received };
}

test("short, long and text messages arrive whole and in order", async () => {
  const { wire, received } = await connect();
  const messages = [Buffer.alloc(125, 1), "two", Buffer.alloc(126, 3), Buffer.alloc(1, 4)];
  for (const message of messages) wire.send(message);
  await until(() => received.length === messages.length);
  expect(received).toEqual(messages);
});

test("sockets that are sent the same delta share one frame", async () => {
  const sockets = [await connect(), await connect()];
  const writes = sockets.map(({ stream }) => vi.spyOn(stream, "write"));
  const delta = Uint8Array.of(1, 2, 3);
  for (const { wire } of sockets) wire.send(delta);
  expect(writes[1].mock.calls[0][0]).toBe(writes[0].mock.calls[0][0]);
});

test("nothing follows the closing frame", async () => {
  const { wire, stream, client, received } = await connect();
  wire.send(Buffer.of(1));
  wire.close(1000, "");
  const write = vi.spyOn(stream, "write");
  wire.send(Buffer.of(2));
  await once(client, "close");
  expect(received).toEqual([Buffer.of(1)]);
  expect(write).not.toHaveBeenCalled();
});

test("what a client does not read counts as buffered, and arrives once it reads again", async () => {
  const { wire, client, received } = await connect();
  client.pause();
  let sent = 0;
  for (; wire.bufferedAmount < 1000 && sent < 1000; sent++) wire.send(Buffer.alloc(100_000));
  const before = wire.bufferedAmount;
  wire.send(Buffer.of(7));
  expect(wire.bufferedAmount).toBe(before + 3);
  client.resume();
  await until(() => received.length === sent + 1);
  expect(received.at(-1)).toEqual(Buffer.of(7));
});
