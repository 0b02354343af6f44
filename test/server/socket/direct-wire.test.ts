import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { DirectWire } from "../../../server/socket/direct-wire.ts";
import { until } from "../../support/commands.ts";

async function connect(hideDescriptor = false) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, { socket: stream }]] = await Promise.all([
    once(server, "connection"),
    once(client, "open"),
  ]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = [];
  client.on("message", (data, isBinary) => received.push(isBinary ? data.readUint32LE() : String(data)));
  const traffic = { directBytes: 0 };
  const shown = hideDescriptor ? { writableLength: 0 } : stream;
  return { wire: new DirectWire(socket, shown, traffic), client, socket, received, traffic };
}

const numbered = (number, bytes = 124) => new Uint8Array(new Uint32Array(bytes / 4).fill(number).buffer);

test.each([false, true])(
  "short, long and text messages arrive in order (descriptor hidden: %s)",
  async (hidden) => {
    const { wire, received, traffic } = await connect(hidden);
    for (const message of [numbered(1), "two", numbered(3, 128), numbered(4, 4)]) wire.send(message);
    await until(() => received.length === 4);
    expect([received, traffic.directBytes]).toEqual([
      [1, "two", 3, 4],
      hidden || process.platform === "win32" ? 0 : 132,
    ]);
  },
);

test("nothing is lost or reordered when the kernel's buffer fills", async () => {
  const { wire, client, received } = await connect();
  client.pause();
  let sent = 0;
  while (wire.bufferedAmount < 1000 && sent < 1_000_000) wire.send(numbered(sent++));
  expect(wire.bufferedAmount).toBeGreaterThanOrEqual(1000);
  client.resume();
  await until(() => wire.bufferedAmount === 0);
  wire.send(numbered(sent++));
  await until(() => received.length === sent);
  expect(received.findIndex((number, index) => number !== index)).toBe(-1);
});

test.each([
  ["the server cuts", ({ wire }) => wire.terminate()],
  ["the client closes", ({ client }) => client.close()],
  ["the client ends without a word", ({ client }) => client.terminate()],
  ["the client resets", ({ client }) => client._socket.resetAndDestroy()],
])("when %s a socket, its frames never reach the next one to get its descriptor", async (_, end) => {
  const old = await connect();
  old.wire.send(numbered(0));
  await until(() => old.received.length > 0);
  const sentBefore = old.traffic.directBytes;
  end(old);
  await once(old.socket, "close");
  const next = await connect();
  old.wire.send(numbered(1));
  next.wire.send(numbered(2));
  await until(() => next.received.length > 0);
  expect([next.received, old.traffic.directBytes]).toEqual([[2], sentBefore]);
});
